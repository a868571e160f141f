package dev.pagewright.processor.internal.read;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import dev.pagewright.processor.internal.diagnostic.Findings;
import dev.pagewright.processor.internal.diagnostic.Problem;
import dev.pagewright.processor.internal.model.Converter;
import dev.pagewright.processor.internal.model.FilterScalar;
import dev.pagewright.processor.internal.model.Names;
import dev.pagewright.processor.internal.model.Origin;
import dev.pagewright.processor.internal.model.Role;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiPredicate;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/** Chooses, by their types, among the static methods of the classes that one tool uses. */
final class Conversions {
  /** Conversions reach into these, and so never replace them. */
  private static final List<String> HOLDERS =
      List.of(
          "java.lang.Iterable",
          "java.util.Optional",
          "java.util.stream.Stream",
          "java.util.concurrent.CompletionStage");

  private final Mirrors mirrors;
  private final Origin origin;
  private final Findings findings;
  private final Map<ExecutableElement, TypeElement> owners = new LinkedHashMap<>();

  /** What a method makes its result from. */
  enum Kind {
    /** One value, which may be a caller's. */
    VALUE,
    /** A position, a limit, a sort or the context, and perhaps filters beside them. */
    BUILD,
    /** Nothing that a caller sends. */
    SUPPLY,
    UNCLEAR
  }

  /** A method that fits, with the type that it returns there. */
  record Match(ExecutableElement method, Converter converter, TypeMirror result) {
    Kind kind() {
      return kindOf(method);
    }

    VariableElement parameter() {
      return method.getParameters().get(0);
    }
  }

  /** Takes the place to report on, for a method that has no line of its own. */
  Conversions(Mirrors mirrors, Set<TypeElement> classes, Origin origin, Findings findings) {
    this.mirrors = mirrors;
    this.origin = origin;
    this.findings = findings;
    for (TypeElement owner : classes) {
      for (TypeElement level : mirrors.hierarchy(owner)) {
        if (level.equals(owner) || !(level.getKind().isInterface() || Mirrors.isJdk(level))) {
          ElementFilter.methodsIn(level.getEnclosedElements())
              .forEach(method -> add(method, owner));
        }
      }
    }
  }

  private void add(ExecutableElement method, TypeElement owner) {
    boolean supplies = kindOf(method) == Kind.SUPPLY && !method.getParameters().isEmpty();
    boolean offered =
        method.getModifiers().contains(Modifier.STATIC)
            && !method.getModifiers().contains(Modifier.PRIVATE);
    // To pass over a supplier in silence would let callers send the value.
    if (method.getReturnType().getKind() != TypeKind.VOID && (offered || supplies)) {
      owners.putIfAbsent(method, owner);
    }
    if (supplies && offered && isSendable(method.getReturnType())) {
      unusable(
          method,
          "a parameter of the type "
              + Names.display(TypeNames.of(method.getReturnType()))
              + " is always a caller's filter. Return a type of your own, such as record Tenant(String id), or make the method private");
    }
  }

  boolean isEmpty() {
    return owners.isEmpty();
  }

  /** Returns whether a call to one of them could draw a deprecation warning. */
  boolean hasDeprecated() {
    return owners.entrySet().stream()
        .anyMatch(
            each ->
                mirrors.elements().isDeprecated(each.getKey())
                    || mirrors.isDeprecated(each.getValue().asType())
                    || mirrors.isDeprecated(each.getKey().getReturnType()));
  }

  /** Returns the conversion of a value in a row, or of a row, or null if it has none. */
  @Nullable Match ofValue(TypeMirror type) {
    Match match = isScalar(type) && !hasJackson2Serializer(type) ? null : from(type);
    if (match != null && new Inference(mirrors).takes(match.parameter().asType(), match.result())) {
      unusable(match.method(), "it would convert its own result again. Return another type");
      return null;
    }
    return withoutCheckedExceptions(match);
  }

  /** Returns the method that takes a value of the type, or null. */
  @Nullable Match from(TypeMirror type) {
    List<Match> matches = new ArrayList<>();
    for (ExecutableElement method : owners.keySet()) {
      TypeMirror taken =
          kindOf(method) == Kind.VALUE ? method.getParameters().get(0).asType() : null;
      Inference inference = new Inference(mirrors);
      if (taken != null && isSpecific(taken) && inference.takes(taken, type)) {
        matches.add(match(method, inference.fill(method.getReturnType())));
      }
    }
    return only(
        nearest(
            matches,
            (one, other) -> isSubtype(one.parameter().asType(), other.parameter().asType())),
        type);
  }

  /** Returns the method that makes a parameter of the type, or null. */
  @Nullable Match to(TypeMirror type) {
    if (isSendable(type) || Mirrors.nameOf(type).equals("java.lang.Object")) {
      return null;
    }
    List<Match> matches = new ArrayList<>();
    for (ExecutableElement method : owners.keySet()) {
      // One that takes what no caller can send is for values going out.
      boolean incoming =
          kindOf(method) != Kind.VALUE || isSendable(method.getParameters().get(0).asType());
      if (incoming
          && (!(isScalar(method.getReturnType()) || takesContext(method))
              || returnsExactly(method, type))
          && new Inference(mirrors).gives(method.getReturnType(), type)) {
        matches.add(match(method, type));
      }
    }
    // What gives a subtype is meant for that.
    Match match =
        only(
            nearest(
                matches,
                (one, other) ->
                    isSubtype(other.method().getReturnType(), one.method().getReturnType())),
            type);
    if (match != null && match.kind() == Kind.UNCLEAR) {
      unusable(
          match.method(),
          "it takes neither one filter's value, nor paging, nor a ToolContext. Mark paging parameters"
              + " with @PageOffset, @PageNumber or @PageLimit, or make the method private");
    }
    return match != null && match.kind() == Kind.VALUE ? withoutCheckedExceptions(match) : match;
  }

  private static boolean takesContext(ExecutableElement method) {
    return kindOf(method) == Kind.SUPPLY
        || method.getParameters().stream()
            .anyMatch(each -> Roles.of(each, each.asType()).kind() == Role.Kind.CONTEXT);
  }

  /** Returns the matches that no other is nearer to the type than. */
  private static List<Match> nearest(List<Match> matches, BiPredicate<Match, Match> isAsNear) {
    List<Match> nearest = new ArrayList<>(matches);
    nearest.removeIf(
        one ->
            matches.stream()
                .anyMatch(other -> isAsNear.test(other, one) && !isAsNear.test(one, other)));
    return nearest;
  }

  private boolean isSubtype(TypeMirror type, TypeMirror other) {
    return mirrors.types().isSubtype(mirrors.types().erasure(type), mirrors.types().erasure(other));
  }

  /** A supplier of a {@code TenantId} must not also fill each other {@code Id}. */
  private boolean returnsExactly(ExecutableElement method, TypeMirror type) {
    TypeMirror result = method.getReturnType();
    return Mirrors.hasTypeVariable(result)
        ? Mirrors.nameOf(result).equals(Mirrors.nameOf(type))
        : TypeNames.of(result).equals(TypeNames.of(type));
  }

  /** Returns a supplier of a subtype that fills none of the parameters, or null. */
  @Nullable String supplierOfSubtype(TypeMirror type, List<TypeMirror> parameters) {
    return owners.keySet().stream()
        .filter(method -> kindOf(method) == Kind.SUPPLY)
        .filter(method -> mirrors.isA(method.getReturnType(), Mirrors.nameOf(type)))
        .filter(method -> parameters.stream().noneMatch(each -> returnsExactly(method, each)))
        .map(Conversions::display)
        .min(Comparator.naturalOrder())
        .orElse(null);
  }

  private static Kind kindOf(ExecutableElement method) {
    List<Role.Kind> roles =
        method.getParameters().stream()
            .map(parameter -> Roles.of(parameter, parameter.asType()).kind())
            .toList();
    if (roles.isEmpty() || roles.equals(List.of(Role.Kind.CONTEXT))) {
      return Kind.SUPPLY;
    }
    if (!roles.stream().allMatch(Role.Kind.FILTER::equals)) {
      return Kind.BUILD;
    }
    return roles.size() == 1 ? Kind.VALUE : Kind.UNCLEAR;
  }

  private boolean isScalar(TypeMirror type) {
    return Scalars.of(mirrors.boxed(type)) != null
        || isEnum(type)
        || TypeNames.of(type).equals(TypeName.get(byte[].class));
  }

  private static boolean isEnum(TypeMirror type) {
    return type.getKind() == TypeKind.DECLARED
        && Mirrors.elementOf(type).getKind() == ElementKind.ENUM;
  }

  private static boolean hasJackson2Serializer(TypeMirror type) {
    return isEnum(type) && Annotations.on(Mirrors.elementOf(type)).has(Masking.SERIALIZE_2);
  }

  /** Returns whether the type is a filter's as it is. */
  private boolean isSendable(TypeMirror type) {
    if (isHolder(type) && ((DeclaredType) type).getTypeArguments().size() == 1) {
      return isSendable(mirrors.withoutWildcard(((DeclaredType) type).getTypeArguments().get(0)));
    }
    return isEnum(type) || FilterScalar.of(Mirrors.nameOf(mirrors.boxed(type))) != null;
  }

  private boolean isHolder(TypeMirror type) {
    return Mirrors.nameOf(type).startsWith("java.")
        && HOLDERS.stream().anyMatch(holder -> mirrors.isA(type, holder));
  }

  /** A method that takes any object, or any list, is a helper rather than a conversion. */
  private boolean isSpecific(TypeMirror parameter) {
    TypeMirror erased = mirrors.types().erasure(parameter);
    return !isHolder(erased) && !Mirrors.nameOf(erased).equals("java.lang.Object");
  }

  private Match match(ExecutableElement method, TypeMirror result) {
    return new Match(method, converterOf(method, result), result);
  }

  private Converter converterOf(ExecutableElement method, TypeMirror result) {
    ClassName owner = ClassName.get(requireNonNull(owners.get(method)));
    return new Converter(
        owner, method.getSimpleName().toString(), TypeNames.of(mirrors.boxed(result)));
  }

  private @Nullable Match only(List<Match> matches, TypeMirror type) {
    if (matches.isEmpty()) {
      return null;
    }
    // Compilers list the members of a class file in different orders.
    matches.sort(Comparator.comparing(match -> display(match.method())));
    ExecutableElement method = matches.get(0).method();
    if (matches.size() > 1) {
      ExecutableElement second = matches.get(1).method();
      findings.add(
          Problem.AMBIGUOUS_CONVERSION,
          mirrors.originOf(second).or(origin),
          display(method),
          display(second),
          Names.display(TypeNames.of(type)));
    } else if (!method.getModifiers().contains(Modifier.STATIC)) {
      unusable(method, "it is not static");
    } else if (!mirrors.isVisible(method)
        || mirrors.invisiblePart(requireNonNull(owners.get(method)).asType()) != null) {
      unusable(method, "generated code can't see it. Make it and its class public");
    } else if (!mirrors.throwsOnly(method, "java.lang.Exception")) {
      unusable(method, "it throws Throwable. Declare Exception at most");
    }
    return matches.get(0);
  }

  private @Nullable Match withoutCheckedExceptions(@Nullable Match match) {
    if (match != null && !mirrors.throwsOnly(match.method(), "java.lang.RuntimeException")) {
      unusable(
          match.method(),
          "it throws a checked exception. Throw a ToolException or another unchecked one");
    }
    return match;
  }

  private void unusable(ExecutableElement method, String reason) {
    findings.add(
        Problem.UNUSABLE_CONVERSION, mirrors.originOf(method).or(origin), display(method), reason);
  }

  private static String display(ExecutableElement method) {
    String name =
        requireNonNull(method.getEnclosingElement()).getSimpleName() + "." + method.getSimpleName();
    return method.getParameters().stream()
        .map(parameter -> Names.simpleName(TypeNames.of(parameter.asType())))
        .collect(joining(", ", name + "(", ")"));
  }
}
