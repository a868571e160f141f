package dev.pagewright.processor.internal.read;

import dev.pagewright.processor.internal.diagnostic.Findings;
import dev.pagewright.processor.internal.model.Origin;
import javax.annotation.processing.Messager;
import javax.lang.model.element.AnnotationValue;
import javax.lang.model.element.Element;
import javax.tools.Diagnostic;
import org.jspecify.annotations.Nullable;

/** An element, and perhaps one attribute of its Pagewright annotation. */
public record ElementOrigin(
    Element element, boolean hasLine, @Nullable String attribute, @Nullable Origin fallback)
    implements Origin {

  ElementOrigin(Element element, boolean hasLine, @Nullable String attribute) {
    this(element, hasLine, attribute, null);
  }

  /** Returns the place of an element that is being compiled. */
  public static Origin of(Element element) {
    return new ElementOrigin(element, true, null);
  }

  @Override
  public Origin attribute(String name) {
    return new ElementOrigin(element, hasLine, name, fallback);
  }

  @Override
  public Origin or(Origin other) {
    return new ElementOrigin(
        element, hasLine, attribute, fallback == null ? other : fallback.or(other));
  }

  @Override
  public Origin place() {
    return hasLine || fallback == null
        ? new ElementOrigin(element, hasLine, hasLine ? attribute : null)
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
    for (AnnotationUse use : Annotations.on(element).all()) {
      AnnotationValue value = attribute == null ? null : use.written(attribute);
      if (value != null && use.name().startsWith(Annotations.PAGEWRIGHT)) {
        messager.printMessage(kind, message, element, use.mirror(), value);
        return;
      }
    }
    messager.printMessage(kind, message, element);
  }
}
