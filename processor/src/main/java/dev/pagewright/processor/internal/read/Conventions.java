package dev.pagewright.processor.internal.read;

import dev.pagewright.annotations.internal.HidingConventions;
import dev.pagewright.processor.internal.model.Property.Visibility;
import dev.pagewright.processor.internal.model.ValueType;
import dev.pagewright.runtime.spi.FieldType;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiPredicate;
import javax.lang.model.AnnotatedConstruct;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** Applies {@link HidingConventions} to the members of one class. */
final class Conventions {
  private final Annotations ofClass;
  private final boolean showsOnlyChosen;

  Conventions(Annotations ofClass, List<Member> members) {
    this.ofClass = ofClass;
    this.showsOnlyChosen =
        any(ofClass, HidingConventions::showsOnlyChosen)
            || members.stream()
                .anyMatch(member -> any(member.annotations(), HidingConventions::showsOnlyChosen));
  }

  /** Takes the member's annotations that are in force. */
  Visibility visibilityOf(Member member, Annotations own) {
    VariableElement field = member.field();
    if ((field != null && field.getModifiers().contains(Modifier.TRANSIENT))
        || any(own, HidingConventions::hides)
        || any(ofClass, (name, a) -> HidingConventions.hidesMember(name, a, member.name()))) {
      return Visibility.HIDDEN;
    }
    return showsOnlyChosen && !any(own, HidingConventions::isChosen)
        ? Visibility.NOT_CHOSEN
        : Visibility.SHOWN;
  }

  /**
   * Returns an annotation that may hide or mask the member in a way that we don't know, or "". It
   * may stand on the member, inside its type, on its type's class, or on another such annotation.
   */
  static String doubtOf(Member member, TypeMirror type, ValueType value) {
    List<AnnotatedConstruct> around = new ArrayList<>(Mirrors.partsOf(type));
    if (member.field() != null) {
      around.addAll(Mirrors.partsOf(member.field().asType()));
    }
    for (TypeMirror part : Mirrors.partsOf(type)) {
      // The application's own conversion of a type takes the place of that type's annotations.
      if (part.getKind() == TypeKind.DECLARED && value.converter() == null) {
        around.add(Mirrors.elementOf(part));
      }
    }
    List<AnnotationUse> uses = new ArrayList<>(member.annotations().all());
    uses.addAll(Annotations.on(around).all());
    for (AnnotationUse use : uses) {
      if (HidingConventions.suggestsHiding(use.name())
          || any(Annotations.on(use.type()), (name, a) -> HidingConventions.suggestsHiding(name))
          || (value.written().is(FieldType.TEXT)
              && HidingConventions.rewrites(use.name(), use::strings))) {
        return "@" + use.simpleName();
      }
    }
    return "";
  }

  private static boolean any(
      Annotations annotations, BiPredicate<String, HidingConventions.Attributes> rule) {
    return annotations.all().stream().anyMatch(use -> rule.test(use.name(), use::strings));
  }
}
