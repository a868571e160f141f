package dev.pagewright.engine.internal.tool.plan;

import dev.pagewright.engine.internal.source.method.RepositoryMethod;
import dev.pagewright.query.internal.plan.Terms;
import dev.pagewright.query.internal.row.Column;
import dev.pagewright.query.internal.row.Hop;
import dev.pagewright.query.internal.store.Table;
import dev.pagewright.query.internal.text.InvalidArgumentException;
import dev.pagewright.query.internal.text.Quoting;
import dev.pagewright.query.internal.text.Spelling;
import dev.pagewright.runtime.internal.SetupException;
import dev.pagewright.runtime.spi.Filter;
import dev.pagewright.runtime.spi.Link;
import dev.pagewright.runtime.spi.ToolDefinition;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Holds relations and terms against the tools of a server, which may come from several builds. */
public final class RelationCheck implements ToolSource.Others {
  private final Map<String, RepositoryMethod<?>> methods;
  private final boolean isPartial;

  /** The tools that the term which is being checked has reached. */
  private final Set<String> reached = new HashSet<>();

  private RelationCheck(Map<String, RepositoryMethod<?>> methods, boolean isPartial) {
    this.methods = methods;
    this.isPartial = isPartial;
  }

  /**
   * Gives each method its relations, or throws if a declared one or a term could never work.
   *
   * @param isPartial whether a tool that is missing fails only the calls that need it
   */
  public static void run(List<RepositoryMethod<?>> all, boolean isPartial) {
    Map<String, RepositoryMethod<?>> methods = new LinkedHashMap<>();
    all.forEach(method -> methods.put(method.definition().name(), method));
    RelationCheck check = new RelationCheck(methods, isPartial);
    all.forEach(
        method ->
            method.relate(
                method.definition().relations().stream()
                    .filter(relation -> check.holds(method, relation))
                    .toList()));
    all.forEach(check::requireSoundTerms);
  }

  /** Nobody has asked for an association, so one that does not fit this server is left out. */
  private boolean holds(RepositoryMethod<?> method, Link relation) {
    String fault = faultOf(method, relation);
    if (relation.entity() != null) {
      return fault == null
          && named(relation.tool(), relation).type().rowClass() == relation.entity();
    }
    if (fault != null && (!isPartial || methods.containsKey(relation.tool()))) {
      throw new SetupException(
          "The relation "
              + relation.name()
              + " of "
              + method.definition().name()
              + " can't be followed: "
              + fault);
    }
    return true;
  }

  private void requireSoundTerms(RepositoryMethod<?> method) {
    for (String term : method.definition().terms().keySet()) {
      try {
        reached.clear();
        Terms.check(new ToolSource(method, this), term);
        method.noteToolsOf(term, reached);
      } catch (InvalidArgumentException fault) {
        if (isPartial && !methods.keySet().containsAll(reached)) {
          continue;
        }
        throw new SetupException(
            "The term "
                + term
                + " of "
                + method.definition().name()
                + " has a fault: "
                + fault.reason());
      }
    }
  }

  /** Returns why a tool's rows can't be read as a whole, or null if they can. */
  static @Nullable String obstacleOf(ToolDefinition tool) {
    if (tool.aggregate() == null && tool.export() == null) {
      return "it has neither an aggregate nor an export";
    }
    return tool.filters().stream()
        .filter(Filter::isRequired)
        .findFirst()
        .map(filter -> "it needs the filter " + filter.name())
        .orElse(null);
  }

  private @Nullable String faultOf(RepositoryMethod<?> method, Link relation) {
    RepositoryMethod<?> target = methods.get(relation.tool());
    if (target == null) {
      return "this server has no tool "
          + relation.tool()
          + "."
          + Spelling.suggestion(relation.tool(), methods.keySet());
    }
    String obstacle = obstacleOf(target.definition());
    if (obstacle != null) {
      return "it leads to " + relation.tool() + ", and " + obstacle + ".";
    }
    List<String> from = orKey(relation.from(), method);
    List<String> to = orKey(relation.to(), target);
    if (from.isEmpty() || from.size() != to.size()) {
      return "from has the fields " + from + ", and to has " + to + ". Name as many in each.";
    }
    for (int i = 0; i < from.size(); i++) {
      Column own = method.type().linkedColumn(from.get(i));
      Column theirs = target.type().linkedColumn(to.get(i));
      if (own == null || theirs == null) {
        return own == null ? missing(method, from.get(i)) : missing(target, to.get(i));
      }
      if (!Hop.canMatch(own.type(), theirs.type())) {
        return "%s is %s, and %s is %s."
            .formatted(own.path(), own.type().noun(), theirs.path(), theirs.type().noun());
      }
    }
    return null;
  }

  private static List<String> orKey(List<String> paths, RepositoryMethod<?> method) {
    return paths.isEmpty() ? List.copyOf(method.definition().key().keySet()) : paths;
  }

  private static String missing(RepositoryMethod<?> method, String path) {
    return method.definition().name()
        + " has no field "
        + path
        + "."
        + Spelling.suggestion(path, method.type().columns().reachable(Column::isSingleValued))
        + " If it is hidden, compile both tools together.";
  }

  @Override
  public RepositoryMethod<?> named(String tool, @Nullable Link relation) {
    reached.add(tool);
    RepositoryMethod<?> method = methods.get(tool);
    if (method == null) {
      throw new InvalidArgumentException("this server has no tool " + Quoting.show(tool) + ".");
    }
    return method;
  }

  @Override
  public Table<?> tableOf(RepositoryMethod<?> method) {
    throw new IllegalStateException("A check reads no rows");
  }
}
