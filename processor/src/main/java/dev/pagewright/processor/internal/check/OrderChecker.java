package dev.pagewright.processor.internal.check;

import dev.pagewright.processor.internal.diagnostic.Findings;
import dev.pagewright.processor.internal.diagnostic.Problem;
import dev.pagewright.processor.internal.model.Column;
import dev.pagewright.processor.internal.model.DeclaredTool;
import dev.pagewright.processor.internal.model.FieldPath;
import dev.pagewright.processor.internal.model.Method;
import dev.pagewright.processor.internal.model.MethodAnnotations;
import dev.pagewright.processor.internal.model.Origin;
import dev.pagewright.processor.internal.model.Paging;
import dev.pagewright.processor.internal.model.Parameter;
import dev.pagewright.processor.internal.model.Property;
import dev.pagewright.processor.internal.model.QueryText;
import dev.pagewright.processor.internal.model.Role;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Warns of orders that paging can't rely on: one that overrides the caller's, or has nulls. */
final class OrderChecker {
  private static final Pattern ORDER_AFTER_CONDITION =
      Pattern.compile(".*?By(?=\\p{Lu}).*?(OrderBy\\p{Lu}.*)");
  private static final Pattern ORDER = Pattern.compile(".*?(OrderBy\\p{Lu}.*?(Asc|Desc)?)");

  private final DeclaredTool tool;
  private final Findings findings;

  OrderChecker(DeclaredTool tool, Findings findings) {
    this.tool = tool;
    this.findings = findings;
  }

  void check(Paging paging, List<FieldPath> key, @Nullable Method streamer) {
    checkKeyHasNoNulls(paging, key);
    checkSortApplies(tool.method());
    if (streamer != null) {
      checkSortApplies(streamer);
    }
  }

  /** Spring Data and Jakarta Data put a method's own order before the one that it is given. */
  private void checkSortApplies(Method method) {
    String order = tool.attributes().sortable().isEmpty() ? null : ownOrder(method);
    if (order != null) {
      Origin origin = tool.origin().attribute("sortable").or(method.origin());
      findings.add(Problem.FIXED_ORDER, origin, method.name(), order);
    }
  }

  private static @Nullable String ownOrder(Method method) {
    MethodAnnotations annotations = method.annotations();
    if (annotations.hasOrderBy()) {
      return "its @OrderBy";
    }
    if (!annotations.query().isEmpty()) {
      return new QueryText(annotations.query()).hasOrder() ? "the order by in its query" : null;
    }
    Matcher order = ORDER_AFTER_CONDITION.matcher(method.name());
    if (order.matches()) {
      return order.group(1) + " in its name";
    }
    // findOrderByCustomer(customer) finds orders; findAllOrderByDue() has an order.
    order = ORDER.matcher(method.name());
    boolean isOrder =
        order.matches()
            && (order.group(2) != null || method.parameters(Role.Kind.FILTER).isEmpty());
    return isOrder ? order.group(1) + " in its name" : null;
  }

  /** Checks the fields that a query continues after, since no null compares as greater. */
  private void checkKeyHasNoNulls(Paging paging, List<FieldPath> key) {
    if (paging instanceof Paging.Keyset keyset) {
      List<Parameter> parameters = tool.method().parameters(Role.Kind.POSITION);
      for (int i = 0; i < parameters.size(); i++) {
        checkNotNull(keyset.fields().get(i), parameters.get(i).origin());
      }
    } else if (paging instanceof Paging.Scroll && !tool.attributes().key().isEmpty()) {
      key.forEach(field -> checkNotNull(field, tool.origin().attribute("key")));
    }
  }

  private void checkNotNull(FieldPath field, Origin origin) {
    FieldPath reached = new FieldPath(List.of());
    for (Property step : field.steps()) {
      reached = reached.then(step);
      if (mayBeNull(reached)) {
        findings.add(
            Problem.NULLABLE_KEY,
            origin.or(step.origin()),
            tool.method().name(),
            field.name(),
            reached.name());
        return;
      }
    }
  }

  /** An id, or a column that refuses null, is null only in an object that is not stored yet. */
  private boolean mayBeNull(FieldPath field) {
    Column.Nullability stored = tool.columns().apply(field).nullability();
    return !field.last().isId()
        && stored != Column.Nullability.NOT_NULL
        && (stored == Column.Nullability.NULLABLE || field.last().nullable());
  }
}
