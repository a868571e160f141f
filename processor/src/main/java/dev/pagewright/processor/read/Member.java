package dev.pagewright.processor.read;

import dev.pagewright.processor.model.Names;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.VariableElement;
import org.jspecify.annotations.Nullable;

/**
 * The field, getter and setter that make one property of a class.
 *
 * @param name the property's name, as its getter or else its field has it
 * @param getter the method that reads it, where generated code may call one
 * @param annotations those of every declaration, overridden ones and their types included
 * @param element the declaration that a diagnostic stands on
 */
record Member(
    String name,
    @Nullable VariableElement field,
    @Nullable ExecutableElement getter,
    @Nullable ExecutableElement setter,
    boolean isComponent,
    Annotations annotations,
    String description,
    Element element) {

  /** Returns the name that a persistence provider knows the property by. */
  String javaName() {
    return field == null ? name : field.getSimpleName().toString();
  }

  String wireName() {
    return Names.firstOf(Jackson.name(annotations), Names.snakeCase(name));
  }
}
