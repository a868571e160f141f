package dev.pagewright.processor.internal.check;

import dev.pagewright.annotations.internal.QueryText;
import dev.pagewright.processor.internal.diagnostic.Findings;
import dev.pagewright.processor.internal.diagnostic.Problem;
import dev.pagewright.processor.internal.model.Container;
import dev.pagewright.processor.internal.model.DeclaredTool;
import dev.pagewright.processor.internal.model.Finder;
import dev.pagewright.processor.internal.model.Method;
import dev.pagewright.processor.internal.model.MethodAnnotations;
import dev.pagewright.processor.internal.model.Origin;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds ways round a repository's own guards. A guard stands on a method and is applied by a proxy,
 * so neither a call from inside the repository nor a query that the tool runs itself meets it.
 */
final class GuardChecker {
  private final DeclaredTool tool;
  private final Findings findings;

  GuardChecker(DeclaredTool tool, Findings findings) {
    this.tool = tool;
    this.findings = findings;
  }

  void check(@Nullable Method counter, @Nullable Method streamer) {
    int errors = findings.errorCount();
    check(tool.method(), tool.origin());
    // A sibling has each guard of the tool's method, as SiblingChecker has made sure.
    if (findings.errorCount() == errors && tool.method().annotations().guards().isEmpty()) {
      check(counter, tool.origin().attribute("countWith"));
      check(streamer, tool.origin().attribute("streamWith"));
    }
  }

  private void check(@Nullable Method method, Origin place) {
    if (method == null) {
      return;
    }
    Origin origin = place.or(method.origin());
    if (method.returns().is(Container.Kind.SOURCE)) {
      check(method, origin, "returns a query", finder -> true);
    } else if (method.body() == Method.Body.DEFAULT) {
      check(method, origin, "is a default method", finder -> true);
    } else if (method.body() == Method.Body.CLASS && method.annotations().guards().isEmpty()) {
      check(method, origin, "may call its own object", f -> f.mayBeWrapped() && f.hasOwnGuard());
    }
  }

  private void check(Method method, Origin origin, String how, Predicate<Finder> counts) {
    List<Finder> guarded = guardedBeside(method, counts);
    if (guarded.isEmpty() || guarded.stream().anyMatch(finder -> matches(method, finder))) {
      return;
    }
    Finder finder = guarded.get(0);
    // A check of one result would not work on a query or a page.
    if (isAnnotationEnough(finder) && finder.annotations().postCheck() == null) {
      Set<String> lacking = new TreeSet<>(finder.annotations().guards());
      lacking.removeAll(method.annotations().guards());
      findings.add(
          Problem.BYPASSED_GUARD,
          origin,
          method.name(),
          how,
          finder.signature(),
          String.join(" ", lacking));
    } else {
      findings.add(Problem.BYPASSED_CONDITION, origin, method.name(), how, finder.signature());
    }
  }

  /**
   * Returns the finders of which the method must match one. The guard of {@code findAll} is that of
   * the whole table, so it comes first.
   */
  private List<Finder> guardedBeside(Method method, Predicate<Finder> counts) {
    List<Finder> others =
        tool.finders().get().stream()
            .filter(counts.and(finder -> !finder.signature().equals(method.signature())))
            .toList();
    // The guard of a class holds for each of its methods but the static ones.
    Predicate<Finder> guarded = method.isStatic() ? GuardChecker::hasGuards : Finder::hasOwnGuard;
    Predicate<Finder> readsAll = finder -> finder.name().equals("findAll");
    return Stream.<Predicate<Finder>>of(
            readsAll.and(GuardChecker::restrictsRows),
            readsAll.and(guarded),
            guarded,
            finder -> queryOf(finder).namesCaller())
        .map(kind -> others.stream().filter(kind).toList())
        .filter(finders -> !finders.isEmpty())
        .findFirst()
        .orElse(List.of());
  }

  private static boolean hasGuards(Finder finder) {
    return !finder.annotations().guards().isEmpty();
  }

  private static boolean restrictsRows(Finder finder) {
    return finder.replacesStock() || queryOf(finder).hasCondition();
  }

  private static QueryText queryOf(Finder finder) {
    MethodAnnotations.Statement statement = finder.annotations().statement();
    return new QueryText(statement == null ? "" : statement.text());
  }

  /** No annotation can repeat a condition that is inside a query or a body. */
  private static boolean isAnnotationEnough(Finder finder) {
    return hasGuards(finder)
        && !(finder.name().equals("findAll") && restrictsRows(finder))
        && (finder.hasOwnGuard() || !queryOf(finder).namesCaller());
  }

  private static boolean matches(Method method, Finder finder) {
    return isAnnotationEnough(finder)
        && method.annotations().guards().containsAll(finder.annotations().guards());
  }
}
