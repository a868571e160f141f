package dev.pagewright.sql.internal.bytecode;

import static java.util.Comparator.comparing;

import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;

/**
 * Tells from bytecode whether a class hands a value on as it is. Only the shapes that compilers and
 * generators write count, so anything else, and code that can't be read, is taken to change it.
 */
public final class PlainAccess {
  private static final String LATEINIT =
      "constant call:kotlin/jvm/internal/Intrinsics.throwUninitializedPropertyAccessException\\S+ ";
  private static final Pattern GETTER =
      Pattern.compile(
          "load0 get:(\\S+) (return |dup ifnull "
              + LATEINIT
              + "label return |(store1 load1 ifnull load1|dup ifnull) return label (other )?"
              + LATEINIT
              + "null (return|other) )");
  private static final Pattern DELEGATION =
      Pattern.compile("load0 (call|super):(\\S+)\\.(\\S+\\(\\)\\S+) return ");
  private static final Pattern SETTER = Pattern.compile("load0 load1 put:(\\S+) (load0 )?return ");
  private static final int MAX_DELEGATIONS = 8;

  private PlainAccess() {}

  /**
   * Returns the field whose value an accessor gives for an object of this very class, or null.
   *
   * @param accessor a field's name, or a method's with {@code ()}
   */
  public static @Nullable Field fieldBehind(Class<?> type, String accessor) {
    return accessor.endsWith("()") ? returnedBy(type, type, accessor, 0) : fieldIn(type, accessor);
  }

  private static @Nullable Field returnedBy(
      Class<?> type, @Nullable Class<?> from, String method, int depth) {
    String code = depth > MAX_DELEGATIONS ? "" : codeOf(from, method);
    Matcher getter = GETTER.matcher(code);
    if (getter.matches()) {
      return resolve(type, getter.group(1));
    }
    Matcher call = DELEGATION.matcher(code);
    if (!call.matches()) {
      return null;
    }
    Class<?> owner = levelNamed(type, call.group(2));
    return owner == null
        ? null
        : returnedBy(type, call.group(1).equals("super") ? owner : type, call.group(3), depth + 1);
  }

  /** Returns whether a record's canonical constructor gives a field the argument of its name. */
  public static boolean isKeptByConstructor(Class<?> record, Field field) {
    StringBuilder constructor = new StringBuilder("<init>(");
    int slot = 0;
    int next = 1;
    for (RecordComponent component : record.getRecordComponents()) {
      slot = component.getName().equals(field.getName()) ? next : slot;
      next += Type.getType(component.getType()).getSize();
      constructor.append(Type.getDescriptor(component.getType()));
    }
    String code = " " + Instructions.of(record).getOrDefault(constructor + ")V", "");
    String put = " put:" + Type.getInternalName(record) + "." + field.getName() + " ";
    String copy = " load0 load" + slot + put;
    return code.contains(copy)
        && !code.replace(copy, " ").contains(put)
        && !code.contains(" store" + slot + " ");
  }

  /** Returns whether a setter does nothing but store its argument in the field. */
  public static boolean isSetter(Class<?> type, String setter, Field field) {
    Matcher plain = SETTER.matcher(codeOf(type, setter));
    return plain.matches() && field.equals(resolve(type, plain.group(1)));
  }

  /** Returns whether a method neither writes the field, nor hands its object to code that could. */
  public static boolean leavesAlone(Class<?> type, String method, Field field) {
    String code = codeOf(type, method);
    int usesOfThis = 0;
    for (String step : code.split(" ", -1)) {
      Field used =
          step.matches("(get|put):.*") ? resolve(type, step.substring("get:".length())) : null;
      if (field.equals(used) && step.startsWith("put:")) {
        return false;
      }
      usesOfThis += step.equals("load0") ? 1 : used != null ? -1 : 0;
    }
    return !code.isEmpty() && usesOfThis <= (code.endsWith("load0 return ") ? 1 : 0);
  }

  /** Returns how the methods here name a setter. */
  public static String setterOf(Method getter) {
    return getter.getName().replaceFirst("^(get|is)", "set")
        + "("
        + Type.getDescriptor(getter.getReturnType())
        + ")";
  }

  /** Returns the code that a call of the method runs, which is "" if it is unknown. */
  private static String codeOf(@Nullable Class<?> type, String method) {
    if (type == null) {
      return "";
    }
    // Where methods differ only in what they return, all but one are bridges to that one.
    return Stream.of(type.getDeclaredMethods())
        .sorted(comparing(Method::isBridge))
        .map(each -> each.getName() + Type.getMethodDescriptor(each))
        .filter(each -> each.startsWith(method))
        .findFirst()
        .map(each -> Instructions.of(type).getOrDefault(each, ""))
        .orElseGet(() -> codeOf(type.getSuperclass(), method));
  }

  private static @Nullable Field resolve(Class<?> type, String reference) {
    int dot = reference.indexOf('.');
    return fieldIn(levelNamed(type, reference.substring(0, dot)), reference.substring(dot + 1));
  }

  private static @Nullable Class<?> levelNamed(@Nullable Class<?> type, String internalName) {
    return type == null || Type.getInternalName(type).equals(internalName)
        ? type
        : levelNamed(type.getSuperclass(), internalName);
  }

  private static @Nullable Field fieldIn(@Nullable Class<?> type, String name) {
    for (Class<?> level = type; level != null; level = level.getSuperclass()) {
      for (Field field : level.getDeclaredFields()) {
        if (field.getName().equals(name)) {
          return field;
        }
      }
    }
    return null;
  }
}
