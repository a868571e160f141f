package dev.pagewright.engine.internal.common.memory;

import dev.pagewright.engine.internal.common.call.Log;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.ConcurrentModificationException;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Estimates the heap that rows take, one row after another. It reads fields and calls no code of
 * the application, so it counts hidden fields and loads no lazy one.
 */
public final class Footprint {
  private static final int OBJECT = 24;
  private static final int REFERENCE = 8;

  /** A value of this size is worth asking whether rows share it. */
  private static final int LARGE = 1024;

  /** A row may lead to the whole application. */
  private static final int MOST_OBJECTS = 2000;

  private static final ClassValue<List<Field>> REFERENCES =
      new ClassValue<>() {
        @Override
        protected List<Field> computeValue(Class<?> type) {
          return isOfJdk(type) || type.isEnum() ? List.of() : referencesOf(type);
        }
      };

  private final Queue<Object> waiting = new ArrayDeque<>();
  private Set<Object> seen = identitySet();
  private Set<Object> seenInLastRow = identitySet();
  private @Nullable Object row;
  private long bytes;

  /** Returns the bytes of a row, without what it shares with the one before. */
  public long of(Object measured) {
    if (!seen.isEmpty() || !seenInLastRow.isEmpty()) {
      seenInLastRow = seen;
      seen = identitySet();
    }
    row = measured;
    bytes = OBJECT + lengthOf(measured);
    for (Object next = measured; next != null; next = waiting.poll()) {
      try {
        addPartsOf(next);
      } catch (IllegalAccessException | ConcurrentModificationException e) {
        Log.debug("Could not measure a row", e);
      }
    }
    row = null;
    return bytes;
  }

  private void addPartsOf(Object whole) throws IllegalAccessException {
    List<Field> fields = REFERENCES.get(whole.getClass());
    for (Field field : fields) {
      add(field.get(whole));
    }
    if (fields.isEmpty()) {
      itemsOf(whole).forEach(this::add);
    }
  }

  @SuppressWarnings("ReferenceEquality") // A row's equals is the application's code.
  private void add(@Nullable Object part) {
    bytes += REFERENCE;
    if (part == null || part == row) {
      return;
    }
    long length = lengthOf(part);
    boolean hasParts =
        length == 0 && (!REFERENCES.get(part.getClass()).isEmpty() || isContainer(part));
    if ((hasParts || length >= LARGE) && seen.size() < MOST_OBJECTS) {
      if (!seen.add(part) || seenInLastRow.contains(part)) {
        return;
      }
      if (hasParts) {
        waiting.add(part);
      }
    }
    bytes += OBJECT + length;
  }

  private static long lengthOf(Object value) {
    if (value instanceof String text) {
      return OBJECT + (long) text.length();
    }
    Class<?> item = value.getClass().getComponentType();
    return item == null || !item.isPrimitive()
        ? 0
        : (long) Array.getLength(value) * (item == byte.class ? 1 : Integer.BYTES);
  }

  /** A view, such as an unmodifiable one, may stand before a lazy collection. */
  private static boolean isContainer(Object value) {
    if (value instanceof Collection || value instanceof Map) {
      String name = value.getClass().getName();
      return name.startsWith("java.util.") && !name.startsWith("java.util.Collections$");
    }
    return value instanceof Object[] || value instanceof Optional;
  }

  private static Collection<?> itemsOf(Object value) {
    if (!isContainer(value)) {
      return List.of();
    } else if (value instanceof Object[] array) {
      return Arrays.asList(array);
    } else if (value instanceof Optional<?> optional) {
      return optional.stream().toList();
    }
    return value instanceof Map<?, ?> map ? map.values() : (Collection<?>) value;
  }

  /** Leaves out transient fields, which is where a lazy value keeps its session. */
  private static List<Field> referencesOf(Class<?> type) {
    List<Field> references = new ArrayList<>();
    try {
      for (Class<?> each = type; each != null && !isOfJdk(each); each = each.getSuperclass()) {
        for (Field field : each.getDeclaredFields()) {
          if ((field.getModifiers() & (Modifier.STATIC | Modifier.TRANSIENT)) == 0
              && !field.getType().isPrimitive()
              && !field.isSynthetic()
              && field.trySetAccessible()) {
            references.add(field);
          }
        }
      }
    } catch (LinkageError e) {
      Log.debug("Could not measure a " + type.getName(), e);
    }
    return references;
  }

  private static boolean isOfJdk(Class<?> type) {
    return type.getName().startsWith("java.");
  }

  private static Set<Object> identitySet() {
    return Collections.newSetFromMap(new IdentityHashMap<>(4));
  }
}
