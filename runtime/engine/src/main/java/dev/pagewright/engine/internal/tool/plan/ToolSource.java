package dev.pagewright.engine.internal.tool.plan;

import static java.util.Objects.requireNonNull;

import dev.pagewright.engine.internal.source.method.RepositoryMethod;
import dev.pagewright.query.internal.row.Column;
import dev.pagewright.query.internal.row.Columns;
import dev.pagewright.query.internal.store.Source;
import dev.pagewright.query.internal.store.Table;
import dev.pagewright.runtime.spi.Link;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A method's rows as the expressions of one call see them. */
record ToolSource(RepositoryMethod<?> method, Others others) implements Source {
  /** The tools that a relation or a subquery may name. */
  interface Others {
    /** Returns the method of a page tool, or throws an {@code InvalidArgumentException}. */
    RepositoryMethod<?> named(String tool, @Nullable Link relation);

    Table<?> tableOf(RepositoryMethod<?> method);
  }

  @Override
  public String name() {
    return method.definition().name();
  }

  @Override
  public Columns columns() {
    return method.type().columns();
  }

  @Override
  public List<String> key() {
    return List.copyOf(method.definition().key().keySet());
  }

  @Override
  public Column linkedColumn(String path) {
    return requireNonNull(method.type().linkedColumn(path), path);
  }

  @Override
  public List<Link> relations() {
    return method.relations();
  }

  @Override
  public Map<String, String> terms() {
    return method.definition().terms();
  }

  @Override
  public Source related(Link relation) {
    return new ToolSource(others.named(relation.tool(), relation), others);
  }

  @Override
  public Source other(String name) {
    return new ToolSource(others.named(name, null), others);
  }

  @Override
  public Table<?> table() {
    return others.tableOf(method);
  }
}
