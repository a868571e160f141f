package dev.pagewright.engine.internal.source.hiding;

import dev.pagewright.runtime.ToolException;
import dev.pagewright.runtime.internal.Proxies;
import dev.pagewright.runtime.spi.Field;
import dev.pagewright.runtime.spi.RowWriter;
import dev.pagewright.runtime.spi.ValueWriter;
import java.lang.reflect.Proxy;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * What the class of an object hides or masks, beyond the declared type that its writer was
 * generated from. A hidden field is written as absent. A masked one is an error, since leaving it
 * out would falsify figures over a value that may only be spelled otherwise.
 */
public final class SubclassRules {
  public static final SubclassRules NONE = new SubclassRules();

  private final Set<String> hidden = new HashSet<>();
  private final Map<String, String> errors = new HashMap<>();

  private boolean isOfProxies;

  private SubclassRules() {}

  /** Writes a field as its writer does, unless the object's class forbids it. */
  public <T> void write(RowWriter<T> writer, T object, int field, ValueWriter out) {
    if (this == NONE || shows(nameOf(writer, field))) {
      writer.write(isOfProxies ? Proxies.entityOf(object) : object, field, out);
    } else if (hides(writer, field)) {
      out.text(null);
    } else {
      throw new ToolException(Objects.requireNonNull(errors.get(nameOf(writer, field))));
    }
  }

  public boolean hides(RowWriter<?> writer, int field) {
    return this != NONE && hidden.contains(nameOf(writer, field));
  }

  public boolean shows(String field) {
    return !hidden.contains(field) && !errors.containsKey(field);
  }

  private static String nameOf(RowWriter<?> writer, int field) {
    return writer.fields().get(field).name();
  }

  public static SubclassRules of(
      RowWriter<?> writer, Class<?> actual, NamedPaths named, List<MapperView> mappers) {
    Class<?> declared = AnnotatedMembers.classOf(writer);
    if (declared == Object.class) {
      return NONE;
    }
    AnnotatedMembers seen = new AnnotatedMembers(declared, null);
    if (seen.isOneValue(declared, writer.fields())) {
      return NONE;
    }
    AnnotatedMembers members = new AnnotatedMembers(actual, null);
    AddedAnnotations added =
        new AddedAnnotations(declared, actual, seen, members, actual.getName());
    Set<String> leftOut = added.hasJacksons() ? leftOutByJackson(declared, actual) : Set.of();
    // The start has judged the declared type, and a proxy adds nothing to it.
    boolean isProxy = Proxy.isProxyClass(actual) || Proxies.isProxy(actual);
    Class<?> mapped = isProxy ? actual.getSuperclass() : actual;
    List<MapperRules> ofMappers =
        MapperRules.of(
            mapped == declared || mapped == Proxy.class ? List.of() : mappers,
            declared,
            mapped,
            members);
    SubclassRules rules = new SubclassRules();
    for (Field field : writer.fields()) {
      Set<String> keys = seen.keysOf(field.name());
      for (String key : seen.keys().containsAll(keys) ? keys : members.keysOf(field.name())) {
        List<Withheld> all = added.of(key, field);
        ofMappers.forEach(mapper -> all.addAll(mapper.of(key, field)));
        Withheld first = Withheld.first(all, named.hasStep(field.name()));
        if (leftOut.contains(key) || (first != null && first.kind() == Withheld.Kind.HIDDEN)) {
          rules.hidden.add(field.name());
        } else if (first != null) {
          rules.errors.put(field.name(), error(field, first, declared));
        }
      }
    }
    rules.isOfProxies = Proxies.isProxy(actual);
    return rules.hidden.isEmpty() && rules.errors.isEmpty() && !rules.isOfProxies ? NONE : rules;
  }

  private static Set<String> leftOutByJackson(Class<?> declared, Class<?> actual) {
    Set<String> keys = JacksonProperties.writtenWithoutAnnotations(actual);
    // What Jackson leaves out of the declared type too, the processor has already judged.
    keys.removeAll(JacksonProperties.writtenWithoutAnnotations(declared));
    keys.addAll(JacksonProperties.written(declared));
    keys.removeAll(JacksonProperties.written(actual));
    return keys;
  }

  private static String error(Field field, Withheld why, Class<?> declared) {
    return ("The field \"%s\" can't be written: %s, but the tool was generated from its supertype %s."
            + " The server's developer can add the field to the tool's hiddenFields%s.")
        .formatted(
            field.name(),
            why.how(),
            declared.getName(),
            why.kind() == Withheld.Kind.UNCLEAR
                ? ", or name it in fields to show it as it is"
                : ", or move the mask to the supertype");
  }
}
