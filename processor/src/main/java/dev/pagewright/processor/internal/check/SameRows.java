package dev.pagewright.processor.internal.check;

import dev.pagewright.annotations.internal.QueryText;
import dev.pagewright.processor.internal.model.Container;
import dev.pagewright.processor.internal.model.Method;
import dev.pagewright.processor.internal.model.MethodAnnotations.Statement;
import dev.pagewright.processor.internal.model.Parameter;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Tells from their annotations and names whether a sibling reads the rows of a tool's method. */
final class SameRows {
  private static final Pattern DERIVED =
      Pattern.compile("[a-z]+(?:Distinct)?((?:First|Top)\\d*)?.*?(?:By(.*?))??(?:OrderBy.*)?");

  /** A condition in a derived query's name that no filter stands for. */
  private static final Pattern FIXED_CONDITION =
      Pattern.compile("(?:First|Top)\\d*|.*(?:True|False|Null|Empty)");

  private SameRows() {}

  /** Returns why the two may differ, with what to do about it, or null. */
  static @Nullable String doubt(Method method, Method sibling) {
    for (String annotation : method.annotations().advice()) {
      if (!sibling.annotations().advice().contains(annotation)) {
        return "it lacks " + annotation + ". Add that";
      }
    }
    for (String annotation : sibling.annotations().advice()) {
      if (!method.annotations().advice().contains(annotation)) {
        return "it alone has " + annotation + ". Put that on both, or on neither";
      }
    }
    Statement statement = method.annotations().statement();
    if (statement != null) {
      return ofStatement(method, statement, sibling);
    }
    if (method.body() != Method.Body.DERIVED) {
      // The method has a body or a named query, of which a derived query knows nothing.
      return sibling.body() == Method.Body.DERIVED
          ? "its name is all that picks its rows. Name a method that has the same conditions"
          : null;
    }
    List<String> conditions = conditionsOf(method);
    boolean same =
        sibling.body() == Method.Body.DERIVED
            ? conditions.equals(conditionsOf(sibling))
            : conditions.stream().noneMatch(FIXED_CONDITION.asMatchPredicate());
    return same ? null : "its name does not have the same conditions. Give it those";
  }

  private static @Nullable String ofStatement(Method method, Statement own, Method sibling) {
    boolean counts = sibling.returns().is(Container.Kind.COUNT);
    Statement other = sibling.annotations().statement();
    QueryText query = queryOf(own, method);
    if (other != null) {
      QueryText otherQuery = queryOf(other, sibling);
      boolean sameColumns =
          query.columns().equals(otherQuery.columns())
              && own.projection().equals(other.projection());
      if (own.text().isEmpty()
          ? own.equals(other)
          : query.restriction().equals(otherQuery.restriction()) && (counts || sameColumns)) {
        return null;
      }
    }
    return (other == null ? "it lacks that method's query" : "its query is not the same")
        + (counts ? ". Give it a count of the rows of " : ". Give it, without any paging, ")
        + own.annotation();
  }

  /** A sibling may take its filters in another order, so {@code ?1} is compared by its name. */
  private static QueryText queryOf(Statement statement, Method method) {
    List<Parameter> parameters = method.parameters();
    return new QueryText(
        Pattern.compile("\\?([1-9]\\d?)")
            .matcher(statement.text())
            .replaceAll(
                number -> {
                  int index = Integer.parseInt(number.group(1)) - 1;
                  return Matcher.quoteReplacement(
                      index < parameters.size()
                          ? ":" + parameters.get(index).name()
                          : number.group());
                }));
  }

  /** Returns {@code [DeletedFalse, Owner]} for {@code findByOwnerIsAndDeletedFalseOrderById}. */
  private static List<String> conditionsOf(Method method) {
    Matcher name = DERIVED.matcher(method.name().replace("_", ""));
    if (!name.matches()) {
      return List.of(method.name());
    }
    return Stream.concat(Stream.ofNullable(name.group(1)), Stream.ofNullable(name.group(2)))
        .flatMap(
            part -> Stream.of(part.split(part.matches(".*Or\\p{Lu}.*") ? "$^" : "And(?=\\p{Lu})")))
        .map(condition -> condition.replaceAll("(?<=.)(Is(?!\\p{Ll})|Equals$)", ""))
        .filter(condition -> !condition.isEmpty())
        .sorted()
        .toList();
  }
}
