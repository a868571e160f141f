package dev.pagewright.processor.internal.read;

import com.palantir.javapoet.ClassName;
import dev.pagewright.processor.internal.diagnostic.ConversionHints;
import dev.pagewright.processor.internal.model.Names;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/**
 * A result that seems to hold one list of rows, and that needs a conversion.
 *
 * @param hint that conversion, in the names of the type's own getters
 */
record ForeignPage(TypeMirror row, String hint) {
  private static final String LIST = "java.util.List";
  private static final Pattern TOTAL =
      Pattern.compile(
          "(?i)(get)?(total(count|rows?|elements|items|hits|results|records?|size|num)?|(row|record)?count)");

  /** Returns null unless the type has just one getter of a list. */
  static @Nullable ForeignPage of(TypeMirror type, Mirrors mirrors) {
    if (!(type instanceof DeclaredType declared) || type.getKind() != TypeKind.DECLARED) {
      return null;
    }
    TypeElement element = Mirrors.elementOf(type);
    List<ExecutableElement> getters =
        ElementFilter.methodsIn(mirrors.elements().getAllMembers(element)).stream()
            .filter(
                method ->
                    method.getParameters().isEmpty()
                        && !method.getModifiers().contains(Modifier.STATIC)
                        && mirrors.isVisible(method))
            .sorted(Comparator.comparing(method -> method.getSimpleName().toString()))
            .toList();
    Function<ExecutableElement, TypeMirror> result =
        getter -> ((ExecutableType) mirrors.memberType(declared, getter)).getReturnType();
    List<ExecutableElement> lists =
        getters.stream().filter(getter -> mirrors.isA(result.apply(getter), LIST)).toList();
    if (lists.size() != 1 || mirrors.argumentsOf(result.apply(lists.get(0)), LIST).isEmpty()) {
      return null;
    }
    TypeMirror row =
        mirrors.withoutWildcard(mirrors.argumentsOf(result.apply(lists.get(0)), LIST).get(0));
    String total =
        getters.stream()
            .filter(
                getter ->
                    Set.of("java.lang.Long", "java.lang.Integer")
                        .contains(Mirrors.nameOf(mirrors.boxed(result.apply(getter)))))
            .map(getter -> getter.getSimpleName().toString())
            .filter(TOTAL.asMatchPredicate())
            // A count may be that of this page.
            .min(Comparator.comparing(name -> !name.toLowerCase(Locale.ROOT).contains("total")))
            .orElse(null);
    boolean isGeneric =
        declared.getTypeArguments().size() == 1
            && mirrors.types().isSameType(declared.getTypeArguments().get(0), row);
    return new ForeignPage(
        row,
        ConversionHints.ofPage(
            isGeneric
                ? Names.display(ClassName.get(element)) + "<T>"
                : Names.display(TypeNames.of(type)),
            isGeneric ? null : TypeNames.of(row),
            lists.get(0).getSimpleName().toString(),
            total));
  }
}
