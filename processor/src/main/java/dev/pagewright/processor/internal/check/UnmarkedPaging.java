package dev.pagewright.processor.internal.check;

import dev.pagewright.processor.internal.diagnostic.ConversionHints;
import dev.pagewright.processor.internal.diagnostic.Findings;
import dev.pagewright.processor.internal.diagnostic.Problem;
import dev.pagewright.processor.internal.model.Filter;
import dev.pagewright.processor.internal.model.FilterType;
import dev.pagewright.processor.internal.model.Method;
import dev.pagewright.processor.internal.model.Names;
import dev.pagewright.processor.internal.model.Parameter;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Finds filters that are really a position or a limit, so that no page passes for the whole. */
final class UnmarkedPaging {
  private UnmarkedPaging() {}

  /** Reports such filters, and returns whether there are any. */
  static boolean isFound(Method method, Findings findings) {
    int errors = findings.errorCount();
    List<Parameter> suspects = new ArrayList<>();
    StringJoiner fix = new StringJoiner(", ");
    for (Parameter parameter : method.inputs()) {
      for (Filter filter : parameter.filters()) {
        String mark = markFor(filter);
        if (mark != null && parameter instanceof Parameter.Flattened) {
          String property = parameter.name() + "." + filter.javaName();
          findings.add(
              Problem.UNMARKED_PAGING_PROPERTY,
              parameter.origin(),
              method.name(),
              property,
              ConversionHints.ofPaging(parameter.type()));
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
    return !filter.marked() && filter.type() instanceof FilterType.Single single
        ? PagingNames.markFor(filter.javaName(), single.scalar())
        : null;
  }
}
