package dev.pagewright.processor.read;

import dev.pagewright.processor.model.Origin;
import javax.annotation.processing.Messager;
import javax.lang.model.element.AnnotationValue;
import javax.lang.model.element.Element;
import javax.tools.Diagnostic;
import org.jspecify.annotations.Nullable;

/** An element, and perhaps one attribute of its Pagewright annotation. */
public record ElementOrigin(Element element, boolean hasLine, @Nullable String attribute)
    implements Origin {

  @Override
  public Origin attribute(String name) {
    return hasLine ? new ElementOrigin(element, true, name) : this;
  }

  @Override
  public Origin or(Origin fallback) {
    return hasLine ? this : fallback;
  }

  /** Prints a message at this place. */
  public void print(Messager messager, Diagnostic.Kind kind, String message) {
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
