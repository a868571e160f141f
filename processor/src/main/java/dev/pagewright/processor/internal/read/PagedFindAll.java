package dev.pagewright.processor.internal.read;

import dev.pagewright.processor.internal.diagnostic.Findings;
import dev.pagewright.processor.internal.diagnostic.Problem;
import dev.pagewright.processor.internal.model.Finder;
import dev.pagewright.processor.internal.model.Names;
import dev.pagewright.processor.internal.model.Origin;
import dev.pagewright.processor.internal.model.Role;
import java.util.List;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** Finds the method that {@code @PaginatedTool} on a repository type stands for. */
final class PagedFindAll {
  private final Mirrors mirrors;
  private final TypeElement repository;
  private final MethodIndex methods;
  private final Findings findings;

  PagedFindAll(Mirrors mirrors, TypeElement repository, MethodIndex methods, Findings findings) {
    this.mirrors = mirrors;
    this.repository = repository;
    this.methods = methods;
    this.findings = findings;
  }

  /** Returns the tool, or null after reporting why the type can't be one. */
  @Nullable ToolDeclaration find() {
    Origin origin = mirrors.originOf(repository);
    TypeMirror entity = Finders.entityOf(repository, mirrors);
    List<List<ExecutableElement>> overloads = methods.overloads("findAll");
    List<ExecutableElement> paged =
        overloads.stream().filter(this::isPaged).findFirst().orElse(null);
    if (entity == null || paged == null) {
      findings.add(Problem.NO_PAGED_FIND_ALL, origin, repository.getSimpleName());
      return null;
    }
    Finders finders = new Finders(mirrors, repository, methods);
    Finder own = finders.finder(paged);
    for (Finder other : overloads.stream().map(finders::finder).toList()) {
      String guard = lacking(own, other);
      if (guard != null) {
        findings.add(Problem.UNGUARDED_FIND_ALL, origin, other.signature(), guard, own.signature());
        return null;
      }
    }
    String name = Names.snakeCase(Names.simpleName(TypeNames.of(entity)));
    return new ToolDeclaration(
        repository, paged.get(0), List.of(repository), "list_" + Names.plural(name));
  }

  /** Returns whether the method takes a position, and nothing that picks rows. */
  private boolean isPaged(List<ExecutableElement> declarations) {
    List<Role.Kind> kinds =
        declarations.get(0).getParameters().stream()
            .map(parameter -> Roles.of(parameter, parameter.asType()).kind())
            .toList();
    return kinds.contains(Role.Kind.POSITION) && !kinds.contains(Role.Kind.FILTER);
  }

  /** Returns what keeps rows from the callers of another overload, but not of the paged one. */
  private static @Nullable String lacking(Finder paged, Finder other) {
    for (String annotation : other.annotations().guards()) {
      if (!paged.annotations().guards().contains(annotation)) {
        return annotation;
      }
    }
    if (other.replacesStock() && !paged.replacesStock()) {
      return "a body";
    }
    String query = other.annotations().query();
    return query.isEmpty() || query.equals(paged.annotations().query()) ? null : "a @Query";
  }
}
