package dev.pagewright.processor.internal.check;

import dev.pagewright.annotations.internal.SecretNames;
import dev.pagewright.processor.internal.model.Conversion;
import dev.pagewright.processor.internal.model.Property;
import dev.pagewright.processor.internal.model.ValueType;

/** Tells whether a property looks as if it held a secret. */
final class Secrets {
  private Secrets() {}

  static boolean looksSecret(Property property) {
    return !hasOwnMask(property)
        && (looksSecret(property.name(), property.type().written())
            || looksSecret(property.javaName(), property.type().written()));
  }

  /** With a serializer of its own, the application has said what is shown of the value. */
  private static boolean hasOwnMask(Property property) {
    return property.type() instanceof ValueType.Converted converted
        && converted.conversion() instanceof Conversion.Serialized serialized
        && !serialized.handler().packageName().startsWith("tools.jackson.");
  }

  private static boolean looksSecret(String name, ValueType type) {
    if (type == ValueType.Scalar.INT || type == ValueType.Scalar.LONG) {
      return SecretNames.isSecretNumber(name);
    }
    // password_changed_at, has_token and token_type (an enum) give nothing away.
    boolean harmless =
        type.isSingleValued() && type != ValueType.Scalar.TEXT && type != ValueType.Scalar.UUID;
    return !harmless && SecretNames.isSecret(name);
  }
}
