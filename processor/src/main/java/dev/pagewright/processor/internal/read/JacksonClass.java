package dev.pagewright.processor.internal.read;

import static java.util.Objects.requireNonNull;

import dev.pagewright.processor.internal.model.JsonNames;
import dev.pagewright.processor.internal.model.Mask;
import dev.pagewright.processor.internal.model.Names;
import dev.pagewright.processor.internal.model.Property.Visibility;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.util.ElementFilter;

/** What Jackson makes of the members of one class: their names, and which of them it hides. */
final class JacksonClass {
  private final Annotations annotations;
  private final JsonNaming naming;
  private final Conventions conventions;
  private final Map<String, Entry> entries = new HashMap<>();
  private final List<Entry> written = new ArrayList<>();
  private final boolean hasExplicitNames;

  /** A member with its own annotations, and the name that they give it or "". */
  private record Entry(
      Member member, Annotations annotations, String explicitName, Reader reader) {}

  /** How Jackson reads a member. Of several members with one name, it writes the last kind. */
  private enum Reader {
    NONE,
    FIELD,
    EXPLICIT_FIELD,
    GETTER,
    EXPLICIT_GETTER
  }

  JacksonClass(TypeElement type, List<Member> members, Mirrors mirrors) {
    annotations = Jackson.inForce(mirrors.hierarchy(type), mirrors);
    naming = new JsonNaming(annotations);
    conventions = new Conventions(annotations, members);
    for (Member member : members) {
      Annotations own = Jackson.inForce(member.declarations(), mirrors);
      String name =
          Names.firstOf(Jackson.name(Annotations.on(member.readers())), Jackson.anyName(own));
      Entry entry = new Entry(member, own, name, readerOf(member));
      entries.put(member.id(), entry);
      if (!Jackson.removes(own)) {
        written.add(entry);
      }
    }
    hasExplicitNames = written.stream().anyMatch(entry -> !entry.explicitName().isEmpty());
  }

  Annotations annotations() {
    return annotations;
  }

  Mask mask() {
    return Jackson.outputMask(annotations);
  }

  /** Returns a member's annotations, with those of the members that share its name. */
  Annotations annotationsOf(Member member) {
    List<AnnotationUse> all = new ArrayList<>(entryOf(member).annotations().all());
    namesakesOf(member).forEach(other -> all.addAll(other.annotations().all()));
    return new Annotations(all);
  }

  JsonNames namesOf(Member member) {
    Entry entry = entryOf(member);
    String exact =
        entry.explicitName().isEmpty() ? naming.translate(member.name()) : entry.explicitName();
    return new JsonNames(
        Set.copyOf(List.of(member.wireName(), member.name())),
        exact == null ? Set.of() : Set.of(exact),
        exact == null && naming.isCustom());
  }

  /** Returns what annotations, Jackson's and others, say about showing the member. */
  Visibility visibilityOf(Member member) {
    Annotations own = annotationsOf(member);
    Reader reader = entryOf(member).reader();
    boolean hidden =
        (Jackson.has(own, "JsonTypeId") && !Jackson.has(annotations, "JsonTypeInfo"))
            || (reader == Reader.NONE && isUndetected(member, own))
            || namesakesOf(member).stream().anyMatch(other -> other.reader().compareTo(reader) > 0);
    return hidden
        ? Visibility.HIDDEN
        : mask().visibilityOf(namesOf(member)).and(conventions.visibilityOf(member, own));
  }

  /** Returns whether Jackson writes the member, though generated code may have no way to it. */
  boolean writes(Member member) {
    return entryOf(member).reader() != Reader.NONE;
  }

  private Entry entryOf(Member member) {
    return requireNonNull(entries.get(member.id()));
  }

  private List<Entry> namesakesOf(Member member) {
    Entry entry = entryOf(member);
    if (!hasExplicitNames) {
      return List.of();
    }
    return written.stream()
        .filter(other -> !other.member().id().equals(member.id()))
        .filter(other -> isNamedAs(entry, other) || isNamedAs(other, entry))
        .toList();
  }

  private boolean isNamedAs(Entry renamed, Entry other) {
    String name = renamed.explicitName();
    return other.explicitName().isEmpty()
        ? name.equals(other.member().name()) || name.equals(naming.translate(other.member().name()))
        : name.equals(other.explicitName());
  }

  private Reader readerOf(Member member) {
    ExecutableElement getter = member.getter();
    VariableElement field = member.field();
    if (Jackson.isExplicit(Annotations.on(ElementFilter.methodsIn(member.readers())))) {
      return Reader.EXPLICIT_GETTER;
    }
    if (getter != null && isDetected(member, getter)) {
      return Reader.GETTER;
    }
    if (field == null || Jackson.isOn(Annotations.on(field), "JsonAnySetter", "enabled")) {
      return Reader.NONE;
    }
    if (Jackson.isExplicit(Annotations.on(field))) {
      return Reader.EXPLICIT_FIELD;
    }
    Set<Modifier> modifiers = field.getModifiers();
    List<String> visibilities = detection("fieldVisibility");
    boolean detected =
        !visibilities.contains("NONE")
            && (modifiers.contains(Modifier.PUBLIC) || visibilities.contains("ANY"));
    return detected && !modifiers.contains(Modifier.TRANSIENT) ? Reader.FIELD : Reader.NONE;
  }

  private boolean isDetected(Member member, ExecutableElement getter) {
    String name = getter.getSimpleName().toString();
    boolean isPrefixed = !name.equals(member.name());
    return (member.isComponent() || isPrefixed)
        && getter.getModifiers().contains(Modifier.PUBLIC)
        && !Jackson.isOn(Annotations.on(getter), "JsonKey", "value")
        && !detection(
                isPrefixed && name.startsWith("is") ? "isGetterVisibility" : "getterVisibility")
            .contains("NONE");
  }

  /** Returns whether it is an annotation that keeps Jackson from reading the member. */
  private boolean isUndetected(Member member, Annotations own) {
    ExecutableElement getter = member.getter();
    VariableElement field = member.field();
    if (Jackson.isOn(own, "JsonAnyGetter", "enabled")) {
      return false;
    }
    boolean byField =
        getter == null || (field != null && field.getModifiers().contains(Modifier.PUBLIC));
    boolean isGetter = getter != null && getter.getSimpleName().toString().matches("is\\P{Ll}.*");
    return Jackson.isOn(own, "JsonKey", "value")
        || (byField && Jackson.isOn(own, "JsonAnySetter", "enabled"))
        || (byField && detection("fieldVisibility").contains("NONE"))
        || detection(isGetter && !member.isComponent() ? "isGetterVisibility" : "getterVisibility")
            .contains("NONE");
  }

  private List<String> detection(String attribute) {
    return Jackson.all(annotations, "JsonAutoDetect").stream()
        .map(use -> use.string(attribute))
        .toList();
  }
}
