package dev.pagewright.processor.read;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.lang.model.AnnotatedConstruct;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.RecordComponentElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/** Finds the properties of a record, bean or interface, those of its supertypes first. */
final class Members {
  private final Mirrors mirrors;
  private final TypeElement type;
  private final Map<String, Draft> drafts = new LinkedHashMap<>();

  private Members(Mirrors mirrors, TypeElement type) {
    this.mirrors = mirrors;
    this.type = type;
  }

  static List<Member> of(TypeElement type, Mirrors mirrors) {
    return new Members(mirrors, type).find();
  }

  /** The declarations of one property that have been met so far. */
  private static final class Draft {
    /** Most specific first. */
    final List<Element> declarations = new ArrayList<>();

    String name;
    boolean isComponent;
    @Nullable VariableElement field;
    @Nullable ExecutableElement getter;
    @Nullable ExecutableElement bareGetter;
    @Nullable ExecutableElement setter;

    Draft(String name) {
      this.name = name;
    }
  }

  private List<Member> find() {
    List<TypeElement> levels = new ArrayList<>(mirrors.hierarchy(type));
    levels.removeIf(Mirrors::isJdk);
    Collections.reverse(levels);
    for (RecordComponentElement component : type.getRecordComponents()) {
      declare(component.getSimpleName().toString(), component).isComponent = true;
    }
    for (TypeElement level : levels) {
      for (VariableElement field : ElementFilter.fieldsIn(level.getEnclosedElements())) {
        if (!field.getModifiers().contains(Modifier.STATIC)) {
          declare(field.getSimpleName().toString(), field).field = field;
        }
      }
    }
    for (TypeElement level : levels) {
      for (ExecutableElement method : ElementFilter.methodsIn(level.getEnclosedElements())) {
        if (!method.getModifiers().contains(Modifier.STATIC)
            && method.getTypeParameters().isEmpty()) {
          addMethod(method);
        }
      }
    }
    ElementFilter.constructorsIn(type.getEnclosedElements()).forEach(this::addCreator);

    boolean hasGetters = drafts.values().stream().anyMatch(draft -> isPublic(draft.getter));
    Javadoc typeDoc = mirrors.javadocOf(type);
    List<Member> members = new ArrayList<>();
    for (Draft draft : drafts.values()) {
      members.add(finish(draft, hasGetters, typeDoc));
    }
    return members;
  }

  private Draft declare(String name, Element declaration) {
    Draft draft = drafts.computeIfAbsent(name, Draft::new);
    draft.declarations.add(0, declaration);
    return draft;
  }

  private void addMethod(ExecutableElement method) {
    String name = method.getSimpleName().toString();
    TypeMirror returned = method.getReturnType();
    if (method.getParameters().size() == 1 && hasPrefix(name, "set")) {
      Draft draft = declareAccessor(name.substring(3), method);
      if (draft.setter == null || fitsField(method, draft.field)) {
        draft.setter = method;
      }
    } else if (method.getParameters().isEmpty() && returned.getKind() != TypeKind.VOID) {
      boolean truth = Mirrors.nameOf(mirrors.boxed(returned)).equals("java.lang.Boolean");
      Draft sameName = drafts.get(name);
      if (sameName != null && sameName.isComponent) {
        declare(name, method).bareGetter = method;
      } else if (hasPrefix(name, "get") || (truth && hasPrefix(name, "is"))) {
        declareAccessor(name.substring(name.startsWith("is") ? 2 : 3), method).getter = method;
      } else {
        declare(name, method).bareGetter = method;
      }
    }
  }

  private boolean fitsField(ExecutableElement setter, @Nullable VariableElement field) {
    return field != null
        && mirrors.types().isSameType(setter.getParameters().get(0).asType(), field.asType());
  }

  private static boolean hasPrefix(String name, String prefix) {
    return name.length() > prefix.length()
        && name.startsWith(prefix)
        && !Character.isLowerCase(name.charAt(prefix.length()));
  }

  /** Joins {@code getURL} to a field {@code url}, and {@code isOpen} to a field {@code isOpen}. */
  private Draft declareAccessor(String stem, ExecutableElement method) {
    boolean acronym = stem.length() > 1 && Character.isUpperCase(stem.charAt(1));
    String name = acronym ? stem : Character.toLowerCase(stem.charAt(0)) + stem.substring(1);
    if (!drafts.containsKey(name)) {
      for (String known : drafts.keySet()) {
        if (known.equalsIgnoreCase(stem)) {
          return declare(known, method);
        }
      }
      for (String field : List.of("is" + stem, "_" + name, "m" + stem)) {
        if (drafts.containsKey(field)) {
          Draft draft = declare(field, method);
          draft.name = draft.isComponent ? field : name;
          return draft;
        }
      }
    }
    return declare(name, method);
  }

  /** Jackson also takes a property's annotations from the constructor's parameter for it. */
  private void addCreator(ExecutableElement constructor) {
    for (VariableElement parameter : constructor.getParameters()) {
      if (!parameter.getAnnotationMirrors().isEmpty()) {
        Draft draft = drafts.get(parameter.getSimpleName().toString());
        if (draft == null) {
          draft = drafts.get(Jackson.name(Annotations.on(parameter)));
        }
        if (draft != null) {
          draft.declarations.add(parameter);
        }
      }
    }
  }

  private Member finish(Draft draft, boolean hasGetters, Javadoc typeDoc) {
    List<AnnotatedConstruct> annotated = new ArrayList<>(draft.declarations);
    String javadoc = draft.isComponent ? typeDoc.parameter(draft.name) : "";
    if (draft.field != null) {
      annotated.add(draft.field.asType());
      javadoc = javadoc.isEmpty() ? mirrors.javadocOf(draft.field).text() : javadoc;
    }
    for (ExecutableElement method : ElementFilter.methodsIn(draft.declarations)) {
      if (method.getParameters().isEmpty()) {
        annotated.add(method.getReturnType());
        javadoc = javadoc.isEmpty() ? mirrors.javadocOf(method).text() : javadoc;
      }
    }
    Annotations annotations = Annotations.on(annotated);
    ExecutableElement getter = getterOf(draft, annotations, hasGetters);
    return new Member(
        draft.name,
        draft.field,
        getter,
        draft.setter,
        draft.isComponent,
        annotations,
        annotations.descriptionOr(javadoc),
        // Of a record component's declarations, only the field has a position on javac 17.
        draft.field == null ? draft.declarations.get(0) : draft.field);
  }

  private @Nullable ExecutableElement getterOf(
      Draft draft, Annotations annotations, boolean hasGetters) {
    ExecutableElement bare = draft.bareGetter;
    if (draft.isComponent) {
      return bare;
    }
    if (Jackson.isExplicit(annotations) || Jackson.isValue(annotations)) {
      ExecutableElement chosen = draft.getter == null ? bare : draft.getter;
      return chosen != null && mirrors.isVisible(chosen) ? chosen : null;
    }
    if (type.getKind() == ElementKind.RECORD) {
      return null;
    }
    if (hasGetters || bare == null) {
      return isPublic(draft.getter) ? draft.getter : null;
    }
    // A class without getters reads as name(): AutoValue, Immutables, Lombok's fluent accessors.
    boolean declared =
        bare.getModifiers().contains(Modifier.ABSTRACT)
            && !Set.of("toString", "hashCode", "toBuilder").contains(draft.name);
    return (declared && mirrors.isVisible(bare)) || (draft.field != null && isPublic(bare))
        ? bare
        : null;
  }

  private static boolean isPublic(@Nullable Element element) {
    return element != null && element.getModifiers().contains(Modifier.PUBLIC);
  }
}
