package dev.pagewright.processor.internal.check;

import com.palantir.javapoet.TypeName;
import dev.pagewright.processor.internal.diagnostic.Findings;
import dev.pagewright.processor.internal.diagnostic.Problem;
import dev.pagewright.processor.internal.diagnostic.Suggestion;
import dev.pagewright.processor.internal.framework.PlainJava;
import dev.pagewright.processor.internal.model.Container;
import dev.pagewright.processor.internal.model.DeclaredTool;
import dev.pagewright.processor.internal.model.Method;
import dev.pagewright.processor.internal.model.Names;
import dev.pagewright.processor.internal.model.Origin;
import dev.pagewright.processor.internal.model.Parameter;
import dev.pagewright.processor.internal.model.Repository;
import dev.pagewright.processor.internal.model.Role;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the methods that {@code countWith} and {@code streamWith} name. A sibling must see the same
 * rows as the tool's method, or totals and exports would be wrong or would leak.
 */
final class SiblingChecker {
  private final DeclaredTool tool;
  private final Method method;
  private final Repository repository;
  private final Findings findings;

  SiblingChecker(DeclaredTool tool, Repository repository, Findings findings) {
    this.tool = tool;
    this.method = tool.method();
    this.repository = repository;
    this.findings = findings;
  }

  @Nullable Method counter() {
    if (method.annotations().postFilter() != null) {
      return null; // No counter can fit, as InterceptorChecker reports.
    }
    return choose(
        "countWith",
        tool.attributes().countWith(),
        tool.counters(),
        sibling -> sibling.returns().is(Container.Kind.COUNT) ? null : "must return long or int");
  }

  @Nullable Method streamer() {
    return choose(
        "streamWith", tool.attributes().streamWith(), tool.streamers(), this::streamFault);
  }

  private @Nullable String streamFault(Method sibling) {
    TypeName row = method.returns().row();
    boolean hasAllRows =
        sibling.returns().isPlainRows() || sibling.returns().is(Container.Kind.SOURCE);
    if (!hasAllRows || !sibling.returns().row().equals(row)) {
      return "must return a Stream or an Iterable of " + Names.display(row);
    }
    return !tool.asksForOrders() || sibling.carriesSort()
        ? null
        : "does not take the sort. Add a SortOrder, Sort or Order parameter";
  }

  /** An overload with its parameters bound, or with the reason why it does not fit. */
  private record Candidate(Method method, @Nullable String fault) {}

  private @Nullable Method choose(
      String attribute,
      String name,
      List<Method> overloads,
      Function<Method, @Nullable String> resultFault) {
    if (name.isEmpty()) {
      return null;
    }
    Origin origin = tool.origin().attribute(attribute);
    if (overloads.isEmpty()) {
      findings.add(
          Problem.UNKNOWN_SIBLING,
          origin,
          attribute,
          name,
          repository.name().simpleName(),
          Suggestion.among(tool.methodNames(), name));
      return null;
    }
    // The overload that is nearest in its number of filters wins, or explains the failure.
    int filters = method.parameters(Role.Kind.FILTER).size();
    List<Method> nearestFirst = new ArrayList<>(overloads);
    nearestFirst.sort(
        Comparator.comparingInt(
                (Method m) -> Math.abs(m.parameters(Role.Kind.FILTER).size() - filters))
            .thenComparingInt(m -> m.parameters(Role.Kind.POSITION).size())
            .thenComparingInt(m -> -m.parameters().size()));
    List<String> faults = new ArrayList<>();
    for (Method overload : nearestFirst) {
      Candidate candidate = bind(overload);
      String fault = candidate.fault() == null ? resultFault.apply(overload) : candidate.fault();
      if (fault == null) {
        checkRows(attribute, candidate.method(), origin.or(overload.origin()));
        return candidate.method();
      }
      faults.add(fault);
    }
    findings.add(Problem.SIBLING_MISMATCH, origin, attribute, name, faults.get(0));
    return null;
  }

  private void checkRows(String attribute, Method sibling, Origin origin) {
    String doubt = SameRows.doubt(method, sibling);
    if (doubt != null) {
      findings.add(
          Problem.SIBLING_MAY_DIFFER, origin, attribute, sibling.name(), method.name(), doubt);
    }
  }

  private Candidate bind(Method sibling) {
    List<Parameter> unused = new ArrayList<>(method.parameters(Role.Kind.FILTER));
    List<Parameter> bound = new ArrayList<>();
    for (Parameter parameter : sibling.parameters()) {
      Parameter given = bind(parameter, sibling, unused);
      if (given == null) {
        String fault =
            "takes %s, which is no filter of %s(). Give it the same filters, under the same names and types";
        return new Candidate(sibling, fault.formatted(display(parameter), method.name()));
      }
      bound.add(given);
    }
    return new Candidate(sibling.withParameters(bound), missing(sibling, unused));
  }

  /**
   * Returns what a parameter is given, and takes the filters in that out of the unused; or null.
   */
  private @Nullable Parameter bind(Parameter parameter, Method sibling, List<Parameter> unused) {
    if (parameter instanceof Parameter.Built built) {
      List<Parameter> inputs =
          built.inputs().stream()
              .flatMap(input -> Stream.ofNullable(bind(input, sibling, unused)))
              .toList();
      return inputs.size() == built.inputs().size() ? built.from(inputs) : null;
    }
    Role.Kind kind = parameter.role().kind();
    if (kind == Role.Kind.CONTEXT || kind == Role.Kind.SORT) {
      return parameter;
    }
    Parameter filter = filterFor(parameter, sibling);
    return unused.remove(filter) ? filter : null;
  }

  /** Matches by name; else by type, where that leaves no doubt. */
  private @Nullable Parameter filterFor(Parameter parameter, Method sibling) {
    List<Parameter> sameType = new ArrayList<>();
    for (Parameter filter : method.parameters(Role.Kind.FILTER)) {
      if (filter.type().equals(parameter.type())) {
        if (filter.name().equals(parameter.name())) {
          return filter;
        }
        sameType.add(filter);
      }
    }
    boolean alone =
        sibling.inputs().stream().filter(p -> p.type().equals(parameter.type())).count() == 1;
    return parameter.role().kind() == Role.Kind.FILTER && alone && sameType.size() == 1
        ? sameType.get(0)
        : null;
  }

  private @Nullable String missing(Method sibling, List<Parameter> unused) {
    if (sibling.obstacle() != null) {
      return "generated code can't call, as " + sibling.obstacle();
    }
    if (!unused.isEmpty()) {
      return "does not take the filter " + display(unused.get(0)) + ". Add it";
    }
    if (method.has(PlainJava.CONTEXT) && !sibling.has(PlainJava.CONTEXT)) {
      return "does not take the ToolContext, so it can't tell who is calling. Add it";
    }
    for (String annotation : method.annotations().guards()) {
      if (!sibling.annotations().guards().contains(annotation)) {
        return "lacks " + annotation + ", so it would get around that check. Add it";
      }
    }
    return null;
  }

  private static String display(Parameter parameter) {
    return Names.display(parameter.type()) + " " + parameter.name();
  }
}
