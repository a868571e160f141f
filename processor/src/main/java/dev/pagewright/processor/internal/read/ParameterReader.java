package dev.pagewright.processor.internal.read;

import dev.pagewright.processor.internal.diagnostic.Findings;
import dev.pagewright.processor.internal.diagnostic.Problem;
import dev.pagewright.processor.internal.framework.Frameworks;
import dev.pagewright.processor.internal.framework.PlainJava;
import dev.pagewright.processor.internal.model.Origin;
import dev.pagewright.processor.internal.model.Parameter;
import dev.pagewright.processor.internal.model.Role;
import java.util.List;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeMirror;

/** Reads what each parameter receives. Filters are left for {@link FilterReader} to look into. */
final class ParameterReader {
  private final Mirrors mirrors;
  private final Conversions conversions;
  private final Findings findings;

  ParameterReader(Mirrors mirrors, Conversions conversions, Findings findings) {
    this.mirrors = mirrors;
    this.conversions = conversions;
    this.findings = findings;
  }

  Parameter read(VariableElement element, TypeMirror type, Origin method) {
    String name = element.getSimpleName().toString();
    Origin origin = mirrors.originOf(element).or(method);
    Parameter plain = plain(element, type, origin);
    Conversions.Match match =
        Frameworks.roleOf(Mirrors.nameOf(type)) == null ? conversions.to(type) : null;
    if (match != null && match.kind() == Conversions.Kind.BUILD) {
      List<Parameter> inputs =
          match.method().getParameters().stream()
              .map(input -> plain(input, input.asType(), mirrors.originOf(input).or(origin)))
              .toList();
      return new Parameter.Built(name, plain.type(), match.converter(), inputs, false, origin);
    }
    // A marked position of the application's own type, as in @PageAfter("id") RunId after.
    if (match != null
        && match.kind() == Conversions.Kind.VALUE
        && plain.role().kind() != Role.Kind.FILTER
        && !Roles.marksOn(element).isEmpty()) {
      Parameter input = plain(element, mirrors.boxed(match.parameter().asType()), origin);
      return new Parameter.Built(
          name, plain.type(), match.converter(), List.of(input), true, origin);
    }
    return plain;
  }

  private Parameter plain(VariableElement element, TypeMirror type, Origin origin) {
    String name = element.getSimpleName().toString();
    Role role = Roles.of(element, type);
    List<AnnotationUse> marks = Roles.marksOn(element);
    if (marks.size() > 1) {
      findings.add(Problem.CONFLICTING_ROLES, origin, name);
    } else if (role.kind() != Role.Kind.FILTER
        && marks.stream().anyMatch(AnnotationUse::isUnresolved)) {
      findings.add(Problem.UNRESOLVED_TYPE, origin, name, "a constant");
    }
    if (role.equals(PlainJava.PAGE_NUMBER)) {
      return new Parameter.PageNumber(
          name, TypeNames.of(type), role, marks.get(0).integer("first"), origin);
    }
    return role.equals(PlainJava.AFTER)
        ? new Parameter.After(name, TypeNames.of(type), role, marks.get(0).string("value"), origin)
        : new Parameter.Plain(name, TypeNames.of(type), role, origin);
  }
}
