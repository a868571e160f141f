package dev.pagewright.processor.internal.read;

import dev.pagewright.processor.internal.diagnostic.Findings;
import dev.pagewright.processor.internal.model.Finder;
import dev.pagewright.processor.internal.model.Method;
import dev.pagewright.processor.internal.model.MethodAnnotations;
import dev.pagewright.processor.internal.model.Origin;
import dev.pagewright.processor.internal.model.Parameter;
import dev.pagewright.processor.internal.model.Returns;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** Reads the signature of a repository's method, as that repository inherits it. */
final class MethodReader {
  private static final Pattern DERIVED_NAME =
      Pattern.compile(
          "(find|read|get|query|search|stream|count|delete|remove)(\\p{Lu}.*)?By(\\P{Ll}.*)?"
              + "|findAll|count|(delete|save)(All.*|AndFlush)?");

  private final Mirrors mirrors;
  private final TypeElement repository;
  private final ExecutableElement method;
  private final List<ExecutableElement> declarations;
  private final ExecutableType type;
  private final Origin origin;

  /**
   * Takes the declaration to read, all that override it or that it overrides, and the element on
   * which to report its faults.
   */
  MethodReader(
      Mirrors mirrors,
      TypeElement repository,
      ExecutableElement method,
      List<ExecutableElement> declarations,
      Element place) {
    this.mirrors = mirrors;
    this.declarations = declarations;
    this.repository = repository;
    this.method = method;
    this.type = (ExecutableType) mirrors.memberType((DeclaredType) repository.asType(), method);
    this.origin = mirrors.originOf(place).or(mirrors.originOf(repository));
  }

  ExecutableElement element() {
    return method;
  }

  ExecutableType type() {
    return type;
  }

  Origin origin() {
    return origin;
  }

  /** Returns a type in the signature that does not exist yet, or null. */
  @Nullable String missingType() {
    for (TypeMirror part : signature()) {
      String missing = Mirrors.missingPart(part);
      if (missing != null) {
        return missing;
      }
    }
    return null;
  }

  private List<TypeMirror> signature() {
    List<TypeMirror> all = new ArrayList<>(type.getParameterTypes());
    all.add(type.getReturnType());
    return all;
  }

  /** Returns the method with filters that are known by name and type alone. */
  Method read(Conversions conversions, Returns returns, Finders finders, Findings findings) {
    ParameterReader reader = new ParameterReader(mirrors, conversions, findings);
    List<Parameter> parameters = new ArrayList<>();
    for (int i = 0; i < method.getParameters().size(); i++) {
      parameters.add(
          reader.read(method.getParameters().get(i), type.getParameterTypes().get(i), origin));
    }
    Finder self = finders.finder(declarations);
    return new Method(
        self.name(),
        self.signature(),
        parameters,
        returns,
        method.getModifiers().contains(Modifier.STATIC),
        body(self.annotations()),
        mirrors.elements().isDeprecated(method)
            || conversions.hasDeprecated()
            || signature().stream().anyMatch(mirrors::isDeprecated),
        obstacle(),
        self.annotations(),
        origin);
  }

  private Method.Body body(MethodAnnotations annotations) {
    ExecutableElement inForce = declarations.get(0);
    if (inForce.isDefault()) {
      return Method.Body.DEFAULT;
    }
    if (!inForce.getModifiers().contains(Modifier.ABSTRACT)) {
      return inForce.getModifiers().contains(Modifier.STATIC)
          ? Method.Body.OTHER
          : Method.Body.CLASS;
    }
    boolean isDerived =
        annotations.statement() == null
            && Finders.entityOf(repository, mirrors) != null
            && DERIVED_NAME.matcher(method.getSimpleName()).matches();
    return isDerived ? Method.Body.DERIVED : Method.Body.OTHER;
  }

  private @Nullable String obstacle() {
    if (!mirrors.isVisible(method)) {
      return "it is not visible in the package. Make it public or package-private";
    }
    if (type.getParameterTypes().stream()
        .anyMatch(each -> Mirrors.nameOf(each).equals("kotlin.coroutines.Continuation"))) {
      return "it is a suspend function. Annotate a plain function that calls it in runBlocking";
    }
    if (!method.getTypeParameters().isEmpty()) {
      return "it has type parameters. Annotate a wrapper that fills them in";
    }
    return mirrors.throwsOnly(method, "java.lang.Exception")
        ? null
        : "it throws Throwable. Declare Exception at most";
  }
}
