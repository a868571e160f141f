package dev.pagewright.processor.internal.check;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import dev.pagewright.processor.internal.model.Filter;
import dev.pagewright.processor.internal.model.Method;
import dev.pagewright.processor.internal.model.MethodAnnotations;
import dev.pagewright.processor.internal.model.Names;
import dev.pagewright.processor.internal.model.Tool;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** Tells whether a tool gives all rows of an entity, rather than some of them. */
final class WholeEntity {
  /** A name from which Spring Data or Jakarta Data derives no condition and no limit. */
  private static final Pattern DERIVES_ALL =
      Pattern.compile(
          "(?!.*(First|Top)(?!\\p{Ll}))((?!By(?!\\p{Ll})).)*(By(OrderBy.*)?|OrderBy.*)?");

  private static final Pattern NARROWS =
      Pattern.compile("(?i)\\b(where|join|having|limit|fetch|top|except|intersect)\\b");

  /** The words of a tool's name that choose no rows. */
  private static final Set<String> NEUTRAL =
      Set.of("all", "browse", "find", "get", "list", "page", "query", "read", "search", "stream");

  private WholeEntity() {}

  static boolean isServedBy(Tool tool, TypeName entity) {
    Method method = tool.method();
    if (!tool.hasEntityRows()
        || !(entity instanceof ClassName)
        || !tool.row().type().equals(entity)
        || !tool.attributes().scans()
        || !method.filters().stream().allMatch(Filter::mayBeAbsent)) {
      return false;
    }
    MethodAnnotations.Statement statement = method.annotations().statement();
    String query =
        statement != null
            ? statement.text()
            : method.hasCode() ? null : tool.declared().namedQueries().get(method.name());
    if (query != null && !query.isEmpty()) {
      // A condition may be there just for the optional filters.
      return !NARROWS.matcher(query).find()
          || (!method.filters().isEmpty() && isNamedForAll(tool, entity));
    }
    return statement == null
        && (method.body() == Method.Body.DERIVED
            ? method.filters().isEmpty() && DERIVES_ALL.matcher(method.name()).matches()
            : isNamedForAll(tool, entity));
  }

  /**
   * Code can't be read, so the name has to say: {@code list_invoices}, not {@code late_invoices}.
   */
  private static boolean isNamedForAll(Tool tool, TypeName entity) {
    Set<String> words = new HashSet<>(NEUTRAL);
    for (String word : wordsOf(Names.simpleName(entity))) {
      words.addAll(List.of(word, Names.plural(word), word.replaceFirst("fe?$", "ves")));
    }
    return words.containsAll(wordsOf(tool.name()));
  }

  private static List<String> wordsOf(String name) {
    return List.of(Names.snakeCase(name).split("[-_]+", -1));
  }
}
