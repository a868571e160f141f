package dev.pagewright.processor.internal.check;

import dev.pagewright.annotations.Describe;
import dev.pagewright.processor.internal.diagnostic.Findings;
import dev.pagewright.processor.internal.diagnostic.Problem;
import dev.pagewright.processor.internal.model.Conversion;
import dev.pagewright.processor.internal.model.DeclaredTool;
import dev.pagewright.processor.internal.model.FieldPath;
import dev.pagewright.processor.internal.model.Meaning;
import dev.pagewright.processor.internal.model.Names;
import dev.pagewright.processor.internal.model.ValueType;
import dev.pagewright.processor.internal.model.ValueType.Field;
import dev.pagewright.runtime.spi.FieldType;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;

/** Gives a tool's exposed fields what its {@code @Describe} annotations say of them. */
final class Meanings {
  private final Findings findings;
  private final Map<String, Meaning> byPath = new LinkedHashMap<>();
  private final Set<String> applied = new HashSet<>();

  Meanings(DeclaredTool tool, FieldPaths paths, Findings findings) {
    this.findings = findings;
    for (Meaning meaning : tool.meanings()) {
      if (meaning.field().isEmpty()) {
        if (meaning.filter().isEmpty() || meaning.type() != Describe.Type.DECLARED) {
          findings.add(Problem.DESCRIBES_NO_FIELD, meaning.origin());
        }
        continue;
      }
      FieldPath path =
          paths.resolve(meaning.field(), "@Describe", meaning.origin().attribute("field"));
      if (path != null && byPath.put(path.name(), meaning) != null) {
        unfit(path.name(), meaning, "is described twice");
      }
    }
  }

  Field appliedTo(String path, Field field) {
    Meaning meaning = byPath.get(path);
    if (meaning == null) {
      return field;
    }
    applied.add(path);
    ValueType type = field.type();
    if (meaning.type() != Describe.Type.DECLARED) {
      if (type.written().is(FieldType.INTEGER)) {
        type = asInstant(type, meaning.type() == Describe.Type.EPOCH_MILLIS);
      } else {
        unfit(path, meaning, "is no whole number, and so can't count the time since 1970");
      }
    }
    return new Field(
        field.name(), Names.firstOf(meaning.text(), field.description()), field.accessor(), type);
  }

  private static ValueType asInstant(ValueType number, boolean inMillis) {
    return number instanceof ValueType.Converted converted
        ? new ValueType.Converted(converted.conversion(), asInstant(converted.result(), inMillis))
        : new ValueType.Converted(
            new Conversion.FromEpoch(inMillis), ValueType.Scalar.of(FieldType.INSTANT));
  }

  /** Reports those of fields that the tool does not expose. */
  void requireApplied() {
    byPath.forEach(
        (path, meaning) -> {
          if (!applied.contains(path)) {
            findings.add(
                Problem.FIELD_NOT_EXPOSED, meaning.origin().attribute("field"), "@Describe", path);
          }
        });
  }

  private void unfit(String path, Meaning meaning, String reason) {
    findings.add(
        Problem.UNFIT_FIELD, meaning.origin().attribute("field"), "@Describe", path, reason);
  }
}
