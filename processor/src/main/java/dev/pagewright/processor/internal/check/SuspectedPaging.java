package dev.pagewright.processor.internal.check;

import dev.pagewright.processor.internal.check.PagingNames.Hint;
import dev.pagewright.processor.internal.diagnostic.Findings;
import dev.pagewright.processor.internal.diagnostic.Problem;
import dev.pagewright.processor.internal.model.DeclaredTool;
import dev.pagewright.processor.internal.model.Filter;
import dev.pagewright.processor.internal.model.FilterType;
import dev.pagewright.processor.internal.model.Method;
import dev.pagewright.processor.internal.model.NamedValue;
import dev.pagewright.processor.internal.model.Names;
import dev.pagewright.processor.internal.model.Origin;
import dev.pagewright.processor.internal.model.Paging;
import dev.pagewright.processor.internal.model.Parameter;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Warns where a method that is taken to return every row shows signs of returning one page. Unlike
 * those that {@link UnmarkedPaging} reports, these signs are also found in sound code.
 */
final class SuspectedPaging {
  private record Sign(String label, Hint hint, Origin origin) {}

  private SuspectedPaging() {}

  static void check(
      DeclaredTool tool, Paging paging, @Nullable Method streamer, Findings findings) {
    if (paging instanceof Paging.Whole || paging instanceof Paging.AtSource) {
      checkParameters(tool.method(), findings);
      checkResult(tool.method(), tool.origin(), findings);
    }
    if (streamer != null) {
      checkResult(streamer, tool.origin().attribute("streamWith"), findings);
    }
  }

  private static void checkParameters(Method method, Findings findings) {
    List<Sign> signs = new ArrayList<>();
    method.inputs().forEach(parameter -> signs.addAll(signsIn(parameter)));
    signs.removeIf(sign -> sign.hint() == Hint.NONE);
    boolean suspected =
        has(signs, Hint.PAGING)
            || (has(signs, Hint.MAYBE_POSITION) && has(signs, Hint.MAYBE_LIMIT));
    if (suspected) {
      Origin origin = signs.stream().map(Sign::origin).reduce(Origin::or).orElseThrow();
      String labels = String.join(" and ", signs.stream().map(Sign::label).toList());
      findings.add(Problem.SUSPECTED_PAGING, origin, method.name(), labels);
    }
  }

  private static void checkResult(Method method, Origin origin, Findings findings) {
    method.returns().extras().stream()
        .filter(PagingNames::tellsOfMore)
        .findFirst()
        .ifPresent(
            extra ->
                findings.add(
                    Problem.SUSPECTED_PAGE,
                    origin.or(method.origin()).or(extra.origin()),
                    method.name(),
                    Names.display(method.returns().type()),
                    extra.name()));
  }

  private static List<Sign> signsIn(Parameter parameter) {
    List<Sign> signs = new ArrayList<>();
    String prefix = parameter instanceof Parameter.Flattened ? parameter.name() + "." : "";
    for (Filter filter : parameter.filters()) {
      if (!filter.marked() && filter.type() instanceof FilterType.Single single) {
        Hint hint = PagingNames.hintOf(filter.javaName(), single.scalar());
        signs.add(
            new Sign(
                prefix + filter.javaName(),
                hint == Hint.NONE ? PagingNames.hintOf(filter.name(), single.scalar()) : hint,
                parameter.origin().or(filter.origin())));
      }
    }
    if (parameter instanceof Parameter.Flattened bean) {
      for (NamedValue value : bean.others()) {
        Origin origin = parameter.origin().or(value.origin());
        signs.add(new Sign(prefix + value.name(), PagingNames.hintOf(value), origin));
      }
    }
    return signs;
  }

  private static boolean has(List<Sign> signs, Hint hint) {
    return signs.stream().anyMatch(sign -> sign.hint() == hint);
  }
}
