package dev.pagewright.query.internal.language;

import static java.util.Objects.requireNonNull;

import dev.pagewright.query.internal.row.Column;
import dev.pagewright.query.internal.row.Columns;
import dev.pagewright.query.internal.row.EnumCells;
import dev.pagewright.query.internal.row.Hop;
import dev.pagewright.query.internal.store.Source;
import dev.pagewright.query.internal.syntax.Node;
import dev.pagewright.query.internal.syntax.Parser;
import dev.pagewright.query.internal.text.InvalidArgumentException;
import dev.pagewright.query.internal.text.Spelling;
import dev.pagewright.runtime.spi.Link;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What paths mean for the rows of one source: its fields and terms, and those of related rows. */
public final class Fields {
  private static final int MAX_CHAIN = 8;

  private final Source source;
  private final String prefix;
  private final int chain;
  private final Map<String, Followed> followed = new HashMap<>();
  private final Map<String, InvalidArgumentException> refused = new HashMap<>();

  /** A relation that a path has named, and what paths mean beyond it. */
  public record Followed(Hop hop, Fields beyond) {}

  public Fields(Source source) {
    this(source, "", 0);
  }

  private Fields(Source source, String prefix, int chain) {
    this.prefix = prefix;
    this.source = source;
    this.chain = chain;
  }

  public Source source() {
    return source;
  }

  /** Returns the column that a path in any letter case means, or null. */
  public @Nullable Column find(String path) {
    Column own = source.columns().find(path);
    Followed relation = own == null ? follow(headOf(path)) : null;
    if (relation == null) {
      return own;
    }
    String rest = restOf(path);
    Column theirs = rest == null ? null : relation.beyond().find(rest);
    return rest == null
        ? relation.hop().row()
        : theirs == null ? null : relation.hop().reach(theirs);
  }

  private static String headOf(String path) {
    int dot = path.indexOf('.');
    return dot < 0 ? path : path.substring(0, dot);
  }

  private static @Nullable String restOf(String path) {
    int dot = path.indexOf('.');
    return dot < 0 ? null : path.substring(dot + 1);
  }

  /** Returns null if there is no such relation, or if it leads to rows that may not be read. */
  private @Nullable Followed follow(String name) {
    Link link = linkNamed(name);
    if (link == null || refused.containsKey(link.name())) {
      return null;
    }
    try {
      return followed.computeIfAbsent(link.name(), unused -> follow(link));
    } catch (InvalidArgumentException refusal) {
      refused.put(link.name(), refusal);
      return null;
    }
  }

  private @Nullable Link linkNamed(String name) {
    for (Link link : source.relations()) {
      if (link.name().equalsIgnoreCase(name)) {
        return link;
      }
    }
    return null;
  }

  private Followed follow(Link link) {
    if (chain == MAX_CHAIN) {
      throw new InvalidArgumentException(
          "a path goes through at most " + MAX_CHAIN + " relations.");
    }
    Source target = source.related(link);
    List<String> from = link.from().isEmpty() ? source.key() : link.from();
    List<String> to = link.to().isEmpty() ? target.key() : link.to();
    return new Followed(
        new Hop(
            link.name(),
            target.name(),
            new Hop.Start(prefix, testOfRow(from), hasKey(from, source)),
            from.stream().map(source::linkedColumn).toList(),
            to.stream().map(target::linkedColumn).toList(),
            link.unique() || hasKey(to, target)),
        new Fields(target, prefix + link.name() + ".", chain + 1));
  }

  private String testOfRow(List<String> from) {
    return Stream.concat(from.stream(), source.key().stream())
        .filter(source.columns()::has)
        .findFirst()
        .map(path -> prefix + path + " is not null")
        .orElseGet(
            () ->
                "%s is null or %1$s is not null"
                    .formatted(prefix + source.columns().flatten(List.of()).get(0).path()));
  }

  private static boolean hasKey(List<String> paths, Source source) {
    return !source.key().isEmpty() && paths.containsAll(source.key());
  }

  /** Returns what paths mean beyond a hop of these rows. */
  public Fields beyond(Hop hop) {
    return requireNonNull(followed.get(hop.name())).beyond();
  }

  /** Returns the relations that may be followed. */
  List<Hop> hops() {
    return source.relations().stream()
        .flatMap(link -> Stream.ofNullable(follow(link.name())))
        .map(Followed::hop)
        .toList();
  }

  /** Returns the paths of the row's own columns that fit. */
  public List<String> reachable(Predicate<Column> fits) {
    return source.columns().reachable(fits);
  }

  /** Returns the names that an error offers. */
  List<String> names() {
    List<String> names = new ArrayList<>(reachable(Column::isSingleValued));
    hops().forEach(hop -> names.add(hop.name()));
    source.terms().keySet().stream().filter(this::isUsable).forEach(names::add);
    return names;
  }

  /** A term that goes through a relation which may not be followed is not spoken of. */
  private boolean isUsable(String term) {
    return !Parser.parse(requireNonNull(source.terms().get(term)))
        .contains(node -> node.isName() && refusalOf(node.text()) != null);
  }

  private @Nullable InvalidArgumentException refusalOf(String path) {
    Link link = linkNamed(headOf(path));
    if (link == null || source.columns().find(path) != null) {
      return null;
    }
    Followed relation = follow(link.name());
    String rest = restOf(path);
    return relation == null
        ? refused.get(link.name())
        : rest == null ? null : relation.beyond().refusalOf(rest);
  }

  /** Returns what is wrong with an unknown path that starts with a relation; null for any other. */
  @Nullable String faultOf(String path) {
    InvalidArgumentException refusal = refusalOf(path);
    return refusal != null ? refusal.reason() : misspelling(path);
  }

  private @Nullable String misspelling(String path) {
    Followed relation = follow(headOf(path));
    String rest = restOf(path);
    if (relation != null && rest != null) {
      return relation.beyond().misspelling(rest);
    }
    return prefix.isEmpty()
        ? null
        : TypeChecker.brief(prefix + path)
            + " is unknown; "
            + Spelling.refusal(prefix + path, names().stream().map(name -> prefix + name).toList());
  }

  /** Returns whether a name is that of a field or a relation, or lies within one. */
  public boolean startsAPath(String name) {
    return source.columns().find(headOf(name)) != null || linkNamed(headOf(name)) != null;
  }

  /** Returns whether a name is a term's, or starts with a relation. */
  public boolean leadsBeyondFields(String name) {
    return linkNamed(headOf(name)) != null || term(name) != null;
  }

  /** Returns the fields that make up a column, as a table shows them. */
  public List<Column> partsOf(Column column) {
    Hop hop = column.hop();
    Columns own = source.columns();
    if (hop == null) {
      return own.flatten(List.of(own.choose(column.path())));
    }
    Column theirs = column.beyondHop();
    Fields beyond = beyond(hop);
    List<Column> parts =
        theirs == null ? beyond.source.columns().flatten(List.of()) : beyond.partsOf(theirs);
    return parts.stream().map(hop::reach).toList();
  }

  EnumCells constantsOf(Column column) {
    Hop hop = column.hop();
    return hop == null
        ? source.columns().constantsOf(column)
        : beyond(hop).constantsOf(requireNonNull(column.beyondHop()));
  }

  /** Returns what a term stands for, in paths from these rows; null if the path is no term's. */
  @Nullable Node term(String path) {
    for (Map.Entry<String, String> term : source.terms().entrySet()) {
      if (term.getKey().equalsIgnoreCase(path)) {
        return Parser.parse(term.getValue());
      }
    }
    String rest = restOf(path);
    Followed relation = rest == null ? null : follow(headOf(path));
    Node theirs = relation == null ? null : relation.beyond().term(requireNonNull(rest));
    return relation == null || theirs == null
        ? null
        : theirs.replace(node -> through(relation, node));
  }

  private @Nullable Node through(Followed relation, Node node) {
    if (node.kind() == Node.Kind.STAR) {
      return Node.name(relation.hop().name());
    } else if (!node.isName()) {
      return null;
    }
    Fields beyond = relation.beyond();
    if (beyond.find(node.text()) != null
        || beyond.startsAPath(node.text())
        || beyond.term(node.text()) != null) {
      return Node.name(relation.hop().name() + "." + node.text());
    }
    // A bare word that is text there must not become a field here.
    return find(node.text()) != null || term(node.text()) != null ? Node.text(node.text()) : node;
  }
}
