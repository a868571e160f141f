package dev.pagewright.processor.internal.check;

import static java.util.Objects.requireNonNull;

import com.palantir.javapoet.TypeName;
import dev.pagewright.processor.internal.diagnostic.Findings;
import dev.pagewright.processor.internal.diagnostic.Problem;
import dev.pagewright.processor.internal.framework.PlainJava;
import dev.pagewright.processor.internal.model.Container;
import dev.pagewright.processor.internal.model.DeclaredTool;
import dev.pagewright.processor.internal.model.FieldPath;
import dev.pagewright.processor.internal.model.Method;
import dev.pagewright.processor.internal.model.Names;
import dev.pagewright.processor.internal.model.Paging;
import dev.pagewright.processor.internal.model.Parameter;
import dev.pagewright.processor.internal.model.Returns;
import dev.pagewright.processor.internal.model.Role;
import dev.pagewright.processor.internal.model.Shape;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Recognises a method's shape from its paging parameters and its result. */
final class PagingChecker {
  private final Method method;
  private final FieldPaths paths;
  private final Findings findings;

  PagingChecker(DeclaredTool tool, FieldPaths paths, Findings findings) {
    this.method = tool.method();
    this.paths = paths;
    this.findings = findings;
  }

  /** Returns how the method pages, or null after reporting why it has no known shape. */
  @Nullable Paging check() {
    int errors = findings.errorCount();
    List<Parameter> positions = method.parameters(Role.Kind.POSITION);
    List<Parameter> limits = method.parameters(Role.Kind.LIMIT);
    method.inputs().forEach(this::checkType);
    if (!positions.stream().allMatch(Parameter.After.class::isInstance)) {
      checkAtMostOne(positions);
    }
    checkAtMostOne(limits);
    checkAtMostOne(method.parameters(Role.Kind.SORT));
    if (findings.errorCount() > errors) {
      return null;
    }
    Parameter position = method.position();
    if (position == null) {
      return whole(limits);
    }
    Shape shape = requireNonNull(position.role().shape());
    Returns returns = method.returns();
    boolean fits =
        returns.isPlainRows()
            ? shape.takesPlainRows()
            : returns.container().positions().contains(position.role())
                || areBothNumbered(shape, returns.container());
    if (shape.limit() == Shape.Limit.REQUIRED && limits.isEmpty()) {
      findings.add(Problem.MISSING_LIMIT, method.origin(), method.name(), shape.position());
    } else if (shape.limit() == Shape.Limit.IN_POSITION && !limits.isEmpty()) {
      checkAtMostOne(List.of(position, limits.get(0)));
    } else if (!fits) {
      String returned = Names.display(returns.type());
      findings.add(
          Problem.WRONG_RETURN,
          method.origin(),
          method.name(),
          shape.position(),
          shape.returns(),
          returned);
    } else {
      Paging paging = shape.paging().apply(method);
      return paging instanceof Paging.Keyset ? keyset(positions) : paging;
    }
    return null;
  }

  /** A page with a total, or with the word that more follow, does for any way of counting rows. */
  private boolean areBothNumbered(Shape shape, Container page) {
    Paging paging = shape.paging().apply(method);
    return (paging instanceof Paging.Offset || paging instanceof Paging.Numbered)
        && page.positions().contains(PlainJava.PAGE_NUMBER);
  }

  private @Nullable Paging whole(List<Parameter> limits) {
    Returns returns = method.returns();
    if (!limits.isEmpty()) {
      findings.add(Problem.MISSING_POSITION, limits.get(0).origin(), method.name());
      return null;
    }
    if (returns.is(Container.Kind.SOURCE)) {
      return new Paging.AtSource();
    }
    if (returns.isPlainRows()) {
      return new Paging.Whole();
    }
    findings.add(
        Problem.PAGE_WITHOUT_POSITION,
        method.origin(),
        method.name(),
        Names.display(returns.type()),
        returns.container().parameters());
    return null;
  }

  private @Nullable Paging keyset(List<Parameter> parameters) {
    List<FieldPath> fields = new ArrayList<>();
    for (Parameter parameter : parameters) {
      String written = ((Parameter.After) parameter).field();
      FieldPath field = paths.resolve(written, "@PageAfter", parameter.origin());
      if (field == null) {
        continue;
      }
      TypeName type = field.last().keyType();
      if (type == null || !field.isPlain()) {
        String reason = "is not a string, number, enum, UUID, date or time that getters lead to";
        findings.add(Problem.UNFIT_FIELD, parameter.origin(), "@PageAfter", written, reason);
      } else if (!type.equals(parameter.type())) {
        findings.add(
            Problem.WRONG_KEY_TYPE,
            parameter.origin(),
            parameter.name(),
            written,
            Names.display(type),
            Names.display(parameter.type()));
      } else {
        fields.add(field);
      }
    }
    return fields.size() == parameters.size() ? new Paging.Keyset(fields) : null;
  }

  private void checkType(Parameter parameter) {
    Role.Takes takes = parameter.role().takes();
    if (takes != null && !takes.types().contains(parameter.type())) {
      findings.add(
          Problem.WRONG_PAGING_TYPE,
          parameter.origin(),
          parameter.name(),
          takes.role(),
          takes.typeNames(),
          Names.display(parameter.type()));
    }
    if (parameter instanceof Parameter.PageNumber page && page.first() != 0 && page.first() != 1) {
      findings.add(Problem.INVALID_FIRST_PAGE, page.origin(), page.first());
    }
  }

  private void checkAtMostOne(List<Parameter> parameters) {
    if (parameters.size() > 1) {
      Parameter second = parameters.get(1);
      findings.add(
          Problem.CONFLICTING_PAGING,
          second.origin(),
          method.name(),
          parameters.get(0).name(),
          second.name());
    }
  }
}
