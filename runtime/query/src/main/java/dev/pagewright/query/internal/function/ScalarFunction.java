package dev.pagewright.query.internal.function;

import dev.pagewright.runtime.spi.FieldType;
import java.time.ZoneId;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Computes a value from others of one row. {@link ScalarFunctions} lists those with a name. */
public abstract class ScalarFunction {
  private final String name;
  private final String parameters;

  ScalarFunction(String name, String parameters) {
    this.name = name;
    this.parameters = parameters;
  }

  public final String name() {
    return name;
  }

  /** Returns how it is called, for an error. */
  public final String usage() {
    return name + "(" + parameters + ")";
  }

  /** Returns the type of its result, or null if it does not take such arguments. */
  public abstract @Nullable FieldType resultType(List<FieldType> arguments);

  /** Returns the result for arguments none of which is null. The array is reused. */
  public abstract @Nullable Object apply(Object[] arguments, ZoneId zone);

  static boolean are(List<FieldType> arguments, FieldType... types) {
    return arguments.equals(List.of(types));
  }

  static boolean isOneNumber(List<FieldType> arguments) {
    return arguments.size() == 1 && arguments.get(0).isNumber();
  }
}
