package dev.pagewright.processor.internal.read;

import dev.pagewright.processor.internal.diagnostic.Findings;
import dev.pagewright.processor.internal.model.Origin;
import java.util.List;
import javax.annotation.processing.Messager;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.AnnotationValue;
import javax.lang.model.element.Element;
import javax.tools.Diagnostic;
import org.jspecify.annotations.Nullable;

/**
 * An element, and perhaps one attribute of its Pagewright annotation.
 *
 * @param annotation the {@code @Relation} or {@code @Define} that is meant, or null for any other
 */
public record ElementOrigin(
    Element element,
    boolean hasLine,
    @Nullable AnnotationMirror annotation,
    @Nullable String attribute,
    @Nullable Origin fallback)
    implements Origin {

  ElementOrigin(Element element, boolean hasLine, @Nullable String attribute) {
    this(element, hasLine, null, attribute, null);
  }

  Origin in(AnnotationMirror repeatable) {
    return new ElementOrigin(element, hasLine, repeatable, attribute, fallback);
  }

  /** Returns the place of an element that is being compiled. */
  public static Origin of(Element element) {
    return new ElementOrigin(element, true, null);
  }

  @Override
  public Origin attribute(String name) {
    return new ElementOrigin(element, hasLine, annotation, name, fallback);
  }

  @Override
  public Origin or(Origin other) {
    return new ElementOrigin(
        element, hasLine, annotation, attribute, fallback == null ? other : fallback.or(other));
  }

  @Override
  public Origin place() {
    return hasLine || fallback == null
        ? new ElementOrigin(element, hasLine, annotation, hasLine ? attribute : null, null)
        : fallback.place();
  }

  @Override
  public boolean suppresses(String tag) {
    for (Element e = element; e != null; e = e.getEnclosingElement()) {
      AnnotationUse suppress = Annotations.on(e).get(SuppressWarnings.class);
      if (suppress != null && suppress.strings("value").contains(tag)) {
        return true;
      }
    }
    return fallback != null && fallback.suppresses(tag);
  }

  /** Prints a finding at its element. */
  public static void print(Findings.Finding finding, Messager messager) {
    Diagnostic.Kind kind =
        switch (finding.problem().severity()) {
          case ERROR, DOUBT -> Diagnostic.Kind.ERROR;
          case WARNING -> Diagnostic.Kind.WARNING;
          case NOTE -> Diagnostic.Kind.NOTE;
        };
    ((ElementOrigin) finding.origin()).print(messager, kind, finding.message());
  }

  private void print(Messager messager, Diagnostic.Kind kind, String message) {
    List<AnnotationUse> uses =
        annotation == null
            ? Annotations.on(element).all().stream().filter(use -> !LinkReader.reads(use)).toList()
            : List.of(AnnotationUse.of(annotation, false));
    for (AnnotationUse use : uses) {
      AnnotationValue value = attribute == null ? null : use.written(attribute);
      if (value != null && use.name().startsWith(Annotations.PAGEWRIGHT)) {
        messager.printMessage(kind, message, element, use.mirror(), value);
        return;
      }
    }
    if (annotation != null && hasLine) {
      messager.printMessage(kind, message, element, annotation);
    } else {
      messager.printMessage(kind, message, element);
    }
  }
}
