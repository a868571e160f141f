package dev.pagewright.query.internal.function;

import java.time.ZoneId;
import org.jspecify.annotations.Nullable;

/** A function that may have a result although some of its arguments are null. */
public abstract class NullTakingFunction extends ScalarFunction {
  NullTakingFunction(String name, String parameters) {
    super(name, parameters);
  }

  @Override
  public abstract @Nullable Object apply(@Nullable Object[] arguments, ZoneId zone);
}
