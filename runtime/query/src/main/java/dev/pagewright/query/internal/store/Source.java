package dev.pagewright.query.internal.store;

import dev.pagewright.query.internal.row.Column;
import dev.pagewright.query.internal.row.Columns;
import dev.pagewright.query.internal.text.InvalidArgumentException;
import dev.pagewright.runtime.spi.Link;
import java.util.List;
import java.util.Map;

/** Rows that expressions can name, and the others that they lead to. */
public interface Source {
  /** Returns the name by which a relation or a subquery reaches it. */
  String name();

  /** Returns the exposed fields. */
  Columns columns();

  /** Returns the paths of the fields of its unique key, exposed or not; none if it has no key. */
  List<String> key();

  /** Returns a field, exposed or not, that its key or a relation names. */
  Column linkedColumn(String path);

  List<Link> relations();

  /** Returns the text of each of its terms, by name. */
  Map<String, String> terms();

  /** Returns the rows that a relation leads to, as {@link #other} does. */
  default Source related(Link relation) {
    return other(relation.tool());
  }

  /** Returns another, or throws an {@link InvalidArgumentException} if it may not be read. */
  Source other(String name);

  /** Returns all its rows. They are asked for only if the plan is to run. */
  Table<?> table();
}
