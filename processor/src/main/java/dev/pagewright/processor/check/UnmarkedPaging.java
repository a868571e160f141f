package dev.pagewright.processor.check;

import dev.pagewright.processor.diagnostic.Findings;
import dev.pagewright.processor.diagnostic.Problem;
import dev.pagewright.processor.model.Filter;
import dev.pagewright.processor.model.FilterScalar;
import dev.pagewright.processor.model.FilterType;
import dev.pagewright.processor.model.Method;
import dev.pagewright.processor.model.Names;
import dev.pagewright.processor.model.Parameter;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds filters that are really a position or a limit, so that no page passes for the whole. */
final class UnmarkedPaging {
  private static final Pattern NUMBER =
      Pattern.compile("(current|cur)?page(n|no|nr|num|number|index|idx)?|current");
  private static final Pattern OFFSET =
      Pattern.compile(
          "(page|row|start)?offset|skip(count|rows)?|start(at|index|row|position)?"
              + "|first(result|row|index)|fromindex");
  private static final Pattern LIMIT =
      Pattern.compile(
          "(page|row|fetch|batch)?(size|limit)|(items|rows|results)?perpage|top|topn|topk|take"
              + "|max(results?|rows|items|count|keys|records)|num(rows|results|items)|rows|first");
  private static final Pattern TOKEN =
      Pattern.compile("(next|page|nextpage)?cursor|(page|next|nextpage|continuation)token");

  private UnmarkedPaging() {}

  /** Reports such filters, and returns whether there are any. */
  static boolean isFound(Method method, Findings findings) {
    int errors = findings.errorCount();
    List<Parameter> suspects = new ArrayList<>();
    StringJoiner fix = new StringJoiner(", ");
    for (Parameter parameter : method.parameters()) {
      for (Filter filter : parameter.filters()) {
        String mark = markFor(filter);
        if (mark != null && parameter instanceof Parameter.Flattened) {
          String property = parameter.name() + "." + filter.javaName();
          findings.add(
              Problem.UNMARKED_PAGING_PROPERTY, parameter.origin(), method.name(), property);
          break;
        } else if (mark != null) {
          suspects.add(parameter);
          fix.add(mark + " " + Names.display(parameter.type()) + " " + parameter.name());
        }
      }
    }
    if (!suspects.isEmpty()) {
      findings.add(Problem.UNMARKED_PAGING, suspects.get(0).origin(), method.name(), fix);
    }
    return findings.errorCount() > errors;
  }

  private static @Nullable String markFor(Filter filter) {
    if (filter.marked() || !(filter.type() instanceof FilterType.Single single)) {
      return null;
    }
    String name = Names.snakeCase(filter.javaName()).replace("_", "");
    if (single.scalar() == FilterScalar.STRING) {
      return TOKEN.matcher(name).matches() ? "@PageCursor" : null;
    }
    if (!single.scalar().isWholeNumber()) {
      return null;
    }
    if (NUMBER.matcher(name).matches()) {
      return "@PageNumber(first = 0 or 1)";
    }
    if (OFFSET.matcher(name).matches()) {
      return "@PageOffset";
    }
    return LIMIT.matcher(name).matches() ? "@PageLimit" : null;
  }
}
