package dev.pagewright.processor.internal.check;

import dev.pagewright.annotations.internal.QueryText;
import dev.pagewright.processor.internal.diagnostic.Findings;
import dev.pagewright.processor.internal.diagnostic.Problem;
import dev.pagewright.processor.internal.model.Attributes;
import dev.pagewright.processor.internal.model.Container;
import dev.pagewright.processor.internal.model.DeclaredTool;
import dev.pagewright.processor.internal.model.FieldPath;
import dev.pagewright.processor.internal.model.Method;
import dev.pagewright.processor.internal.model.MethodAnnotations;
import dev.pagewright.processor.internal.model.Origin;
import dev.pagewright.processor.internal.model.Paging;
import dev.pagewright.processor.internal.model.Parameter;
import dev.pagewright.processor.internal.model.Property;
import dev.pagewright.processor.internal.model.Role;
import dev.pagewright.processor.internal.model.Sorting;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds out which orders a method can give, and refuses a paging key that has nulls. */
final class OrderChecker {
  private static final Pattern ORDER_AFTER_CONDITION =
      Pattern.compile(".*?By(?=\\p{Lu}).*?(OrderBy\\p{Lu}.*)");
  private static final Pattern ORDER = Pattern.compile(".*?(OrderBy\\p{Lu}.*?(Asc|Desc)?)");

  private static final Pattern NAMES_A_QUERY = Pattern.compile("\\bname\\s*=");
  private static final Pattern SQL = Pattern.compile("(?i)[\\s(]*(select|from|where|with)\\b");
  private static final Pattern BY_DISTANCE = Pattern.compile("Near(?!\\p{Ll})");

  private final DeclaredTool tool;
  private final Findings findings;

  OrderChecker(DeclaredTool tool, Findings findings) {
    this.tool = tool;
    this.findings = findings;
  }

  /** Returns who gives each order: the method where it can, and else the server. */
  Sorting check(
      Paging paging,
      List<FieldPath> key,
      List<FieldPath> sortable,
      List<Sorting.Term> byDefault,
      @Nullable Method streamer) {
    checkKeyHasNoNulls(paging, key);
    boolean byServer =
        !(sortable.isEmpty() && byDefault.isEmpty()) && !givesOrders(paging, streamer);
    boolean pagesByKey =
        paging instanceof Paging.Whole && !key.isEmpty() && isUnordered(tool.method());
    return new Sorting(sortable, byDefault, byServer, pagesByKey);
  }

  private boolean givesOrders(Paging paging, @Nullable Method streamer) {
    Attributes attributes = tool.attributes();
    String attribute = attributes.sortable().isEmpty() ? "defaultSort" : "sortable";
    Origin origin = tool.origin().attribute(attribute);
    boolean maySort =
        attributes.aggregate() || attributes.export() || paging instanceof Paging.Whole;
    if (!tool.method().carriesSort() || paging instanceof Paging.Keyset) {
      if (!maySort) {
        findings.add(
            Problem.SORT_WITHOUT_SCANS, origin, tool.method().name(), "takes no sort", attribute);
      }
      return false;
    }
    for (Method method :
        streamer == null ? List.of(tool.method()) : List.of(tool.method(), streamer)) {
      String order = method.returns().is(Container.Kind.SOURCE) ? null : fixedOrder(method);
      if (order != null) {
        if (maySort) {
          findings.add(Problem.FIXED_ORDER, origin.or(method.origin()), method.name(), order);
        } else {
          String reason = "has an order of its own, " + order;
          findings.add(Problem.SORT_WITHOUT_SCANS, origin, method.name(), reason, attribute);
        }
        return false;
      }
    }
    return true;
  }

  /**
   * Spring Data and Jakarta Data put a method's own order before the one that it is given, and add
   * none to a named query.
   */
  private @Nullable String fixedOrder(Method method) {
    MethodAnnotations.Statement statement = method.annotations().statement();
    boolean isNamed =
        statement == null
            ? namedQuery(method) != null
            : statement.text().isEmpty() && NAMES_A_QUERY.matcher(statement.annotation()).find();
    return isNamed ? "that of its named query" : ownOrder(method);
  }

  private @Nullable String namedQuery(Method method) {
    return method.hasCode() ? null : tool.namedQueries().get(method.name());
  }

  /**
   * Returns whether its query is known, and has no order. Code may have one that it doesn't show.
   */
  private boolean isUnordered(Method method) {
    if (method.hasCode() || method.annotations().hasOrderBy()) {
      return false;
    }
    MethodAnnotations.Statement statement = method.annotations().statement();
    String query = statement == null ? namedQuery(method) : statement.text();
    if (query != null) {
      return !method.carriesSort()
          && SQL.matcher(query).lookingAt()
          && !new QueryText(query).unwrapped().hasOrder();
    }
    return method.body() == Method.Body.DERIVED
        && !method.carriesSort()
        && ownOrder(method) == null
        && !BY_DISTANCE.matcher(method.name()).find();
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
      if (mayBeNull(reached, reached.equals(field) || step.isAssociation())) {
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
  private boolean mayBeNull(FieldPath field, boolean hasColumn) {
    if (field.steps().stream().anyMatch(Property::isId)) {
      return false;
    }
    return switch (tool.columns().apply(field).nullability()) {
      case NULLABLE -> true;
      case NOT_NULL -> false;
      case NULLABLE_BY_DEFAULT -> hasColumn || field.last().nullable();
      case UNSTATED -> field.last().nullable();
    };
  }
}
