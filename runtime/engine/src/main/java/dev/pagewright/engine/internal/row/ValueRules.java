package dev.pagewright.engine.internal.row;

import dev.pagewright.runtime.spi.RowWriter;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.ObjectMapper;

/** What the writers of one tool learn only from the values that turn up, and keep for the next. */
final class ValueRules {
  private final @Nullable ObjectMapper mapper;
  private final Map<RowWriter<?>, Map<Class<?>, SubclassRules>> subclasses =
      new ConcurrentHashMap<>();
  private final Map<RowWriter<?>, Projection> wholes = new ConcurrentHashMap<>();
  private volatile @Nullable CorrectedMapper corrected;

  /** With no mapper, Jackson's shared one is loaded when a value first needs it. */
  ValueRules(@Nullable ObjectMapper mapper) {
    this.mapper = mapper;
  }

  SubclassRules forObject(Object object, RowWriter<?> writer) {
    return forClass(object.getClass(), writer);
  }

  SubclassRules forClass(Class<?> type, RowWriter<?> writer) {
    Map<Class<?>, SubclassRules> known = subclasses.get(writer);
    if (known == null) {
      known = new ConcurrentHashMap<>();
      subclasses.put(writer, known);
    }
    SubclassRules rules = known.get(type);
    if (rules == null) {
      // Threads that race here find the same rules.
      rules = SubclassRules.of(writer, type);
      known.put(type, rules);
    }
    return rules;
  }

  Projection everyFieldOf(RowWriter<?> writer) {
    return wholes.computeIfAbsent(writer, Projection::new);
  }

  /** Returns the JSON that jackson-databind makes of a value. */
  String toJson(Object value) {
    CorrectedMapper writer = corrected;
    if (writer == null) {
      writer = CorrectedMapper.of(mapper);
      corrected = writer;
    }
    return writer.write(value);
  }
}
