package dev.pagewright.processor.internal.read;

import dev.pagewright.annotations.internal.QueryText;
import dev.pagewright.processor.internal.diagnostic.Findings;
import dev.pagewright.processor.internal.diagnostic.Problem;
import dev.pagewright.processor.internal.model.Finder;
import dev.pagewright.processor.internal.model.Method;
import dev.pagewright.processor.internal.model.MethodAnnotations;
import dev.pagewright.processor.internal.model.Names;
import dev.pagewright.processor.internal.model.Origin;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Tells whether a method plainly writes. Names are matched in snake_case. */
final class Writes {
  private static final Pattern DERIVED = Pattern.compile("(delete|remove|save)(_.*)?");

  private static final Pattern VERB =
      Pattern.compile(
          "((batch|bulk|soft|hard)_)?(delete|remove|save|insert|update|upsert|persist|purge|truncate)(_.*)?"
              // These also start nouns, as in mergeRequests and dropShipments.
              + "|(create|merge|drop|clear|replace)(_(all|by|and|or)(_.*)?)?"
              + "|(find|get|fetch)(_all|_one)?_(and|or)_(delete|remove|update|modify|replace|save|create)(_.*)?");

  private static final Pattern NOUN =
      Pattern.compile("(update|delete)_(history|requests|candidates)(_.*)?|update_(logs?|events)");

  /** Why a method is taken to write. Only a name can mislead. */
  private record Sign(String reason, boolean isCertain) {}

  private Writes() {}

  /** Returns whether the method was reported. */
  static boolean report(Method method, Origin origin, Findings findings) {
    int errors = findings.errorCount();
    Sign sign = signOf(method.name(), method.annotations(), method.body() == Method.Body.DERIVED);
    if (sign != null) {
      Problem problem = sign.isCertain() ? Problem.WRITING_METHOD : Problem.WRITING_NAME;
      findings.add(problem, origin, method.name(), sign.reason());
    }
    return findings.errorCount() > errors;
  }

  static boolean seemsToWrite(Finder finder) {
    return signOf(finder.name(), finder.annotations(), false) != null;
  }

  private static @Nullable Sign signOf(
      String method, MethodAnnotations annotations, boolean isDerived) {
    if (annotations.writes() != null) {
      return new Sign("it has " + annotations.writes(), true);
    }
    MethodAnnotations.Statement statement = annotations.statement();
    if (statement != null && !statement.text().isEmpty()) {
      return new QueryText(statement.text()).writes()
          ? new Sign("its query changes data", true)
          : null;
    }
    String name = Names.snakeCase(method);
    if (isDerived && DERIVED.matcher(name).matches()) {
      return new Sign("the repository derives that from its name", true);
    }
    return VERB.matcher(name).matches() && !NOUN.matcher(name).matches()
        ? new Sign("its name says so", false)
        : null;
  }
}
