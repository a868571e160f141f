package dev.pagewright.processor.internal.check;

import dev.pagewright.annotations.internal.SecretNames;
import dev.pagewright.processor.internal.model.Conversion;
import dev.pagewright.processor.internal.model.Names;
import dev.pagewright.processor.internal.model.Property;
import dev.pagewright.processor.internal.model.ValueType;
import dev.pagewright.runtime.spi.FieldType;
import java.util.regex.Pattern;

/** Tells whether a property looks as if it held a secret. */
final class Secrets {
  /** Secrets that applications show in part, as in {@code ****1234}. Matched in snake_case. */
  private static final Pattern NUMBERS =
      Pattern.compile("(.*_)?(ssn|pin|cv[vc]\\d?|numbers?|num|nbr|no)");

  private Secrets() {}

  static boolean looksSecret(Property property) {
    return !hasOwnMask(property)
        && (looksSecret(property.name(), property.type().written())
            || looksSecret(property.javaName(), property.type().written()));
  }

  /** On a password or a key, a serializer is as likely to trim or encode as to mask. */
  private static boolean hasOwnMask(Property property) {
    return property.type() instanceof ValueType.Converted converted
        && converted.conversion() instanceof Conversion.Serialized serialized
        && !serialized.handler().packageName().startsWith("tools.jackson.")
        && NUMBERS.matcher(Names.snakeCase(property.javaName())).matches();
  }

  private static boolean looksSecret(String name, ValueType type) {
    if (type.is(FieldType.INTEGER)) {
      return SecretNames.isSecretNumber(name);
    }
    // password_changed_at, has_token and token_type (an enum) give nothing away.
    boolean harmless =
        type.isSingleValued() && !type.is(FieldType.TEXT) && !type.is(FieldType.UUID);
    return !harmless && SecretNames.isSecret(name);
  }
}
