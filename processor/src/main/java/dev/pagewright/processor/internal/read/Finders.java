package dev.pagewright.processor.internal.read;

import static java.util.stream.Collectors.joining;

import dev.pagewright.annotations.PaginatedTool;
import dev.pagewright.processor.internal.framework.Frameworks;
import dev.pagewright.processor.internal.framework.PagingFramework;
import dev.pagewright.processor.internal.model.Container;
import dev.pagewright.processor.internal.model.Finder;
import dev.pagewright.processor.internal.model.Names;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/** Finds the methods through which the application itself reads a repository. */
final class Finders {
  private static final Pattern READS =
      Pattern.compile(
          "(find|get|read|query|search|select|load|fetch|list|page|stream)(\\P{Ll}.*)?");

  private final Mirrors mirrors;
  private final TypeElement repository;
  private final MethodIndex methods;

  Finders(Mirrors mirrors, TypeElement repository, MethodIndex methods) {
    this.mirrors = mirrors;
    this.repository = repository;
    this.methods = methods;
  }

  /** Returns the entity of a Spring Data or Jakarta Data repository, and null for any other. */
  static @Nullable TypeMirror entityOf(TypeElement repository, Mirrors mirrors) {
    return Frameworks.all(PagingFramework::repositories).stream()
        .flatMap(name -> mirrors.argumentsOf(repository.asType(), name).stream())
        .findFirst()
        .orElse(null);
  }

  /** Returns those that may read the same data as a tool with these rows. */
  List<Finder> of(TypeMirror row) {
    return Stream.concat(own(row), ofHeldRepositories(row))
        // Compilers list the members of a class file in different orders.
        .sorted(Comparator.comparing(Finder::signature))
        .toList();
  }

  private Stream<Finder> own(TypeMirror row) {
    return methods.names().stream()
        .flatMap(name -> methods.overloads(name).stream())
        .flatMap(declarations -> Stream.ofNullable(beside(row, declarations)))
        .filter(finder -> !Writes.seemsToWrite(finder));
  }

  /** A service reads the same rows through a repository in one of its fields. */
  private Stream<Finder> ofHeldRepositories(TypeMirror row) {
    return mirrors.hierarchy(repository).stream()
        .flatMap(level -> ElementFilter.fieldsIn(level.getEnclosedElements()).stream())
        .filter(field -> field.asType().getKind() == TypeKind.DECLARED)
        .map(field -> Mirrors.elementOf(field.asType()))
        .filter(held -> !held.equals(repository) && serves(held, row))
        .flatMap(
            held ->
                new Finders(mirrors, held, new MethodIndex(mirrors, held))
                    .own(row)
                    .map(finder -> finder.seenFromOutside(held.getSimpleName().toString())));
  }

  private boolean serves(TypeElement held, TypeMirror row) {
    TypeMirror entity = entityOf(held, mirrors);
    return entity != null && Mirrors.nameOf(entity).equals(Mirrors.nameOf(row));
  }

  private @Nullable Finder beside(TypeMirror row, List<ExecutableElement> declarations) {
    ExecutableElement method = declarations.get(0);
    TypeMirror result =
        ((ExecutableType) mirrors.memberType((DeclaredType) repository.asType(), method))
            .getReturnType();
    Container.Kind kind =
        Frameworks.all(PagingFramework::containers).stream()
            .filter(container -> mirrors.isA(result, container.getKey()))
            .map(container -> container.getValue().kind())
            .findFirst()
            .orElse(null);
    if (result.getKind() != TypeKind.DECLARED
        || kind == Container.Kind.SOURCE
        || method.getModifiers().contains(Modifier.STATIC)) {
      return null;
    }
    boolean hasSameRows =
        entityOf(repository, mirrors) != null
            || Mirrors.partsOf(result).stream()
                .anyMatch(part -> Mirrors.nameOf(part).equals(Mirrors.nameOf(row)));
    boolean isTool = Annotations.on(declarations).get(PaginatedTool.class) != null;
    // One class may hold the tools of unrelated data, each with a guard of its own.
    boolean counts =
        isTool
            ? hasSameRows
            : kind != null || (hasSameRows && READS.matcher(method.getSimpleName()).matches());
    return counts ? finder(declarations, hasSameRows && !isTool) : null;
  }

  Finder finder(List<ExecutableElement> declarations) {
    return finder(declarations, false);
  }

  private Finder finder(List<ExecutableElement> declarations, boolean mayBeWrapped) {
    ExecutableElement method = declarations.get(0);
    String name = method.getSimpleName().toString();
    return new Finder(
        name,
        method.getParameters().stream()
            .map(parameter -> Names.simpleName(TypeNames.of(parameter.asType())))
            .collect(joining(", ", name + "(", ")")),
        MethodAnnotationReader.read(declarations, mirrors.hierarchy(repository)),
        !MethodAnnotationReader.read(declarations, List.of()).guards().isEmpty(),
        method.isDefault() && declarations.size() > 1 && entityOf(repository, mirrors) != null,
        mayBeWrapped);
  }
}
