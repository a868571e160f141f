package dev.pagewright.engine.internal.source.row;

import java.util.OptionalLong;

/** A step whose rows have the type of its input. */
public abstract class RowStep<R> implements Rows<R> {
  protected final Rows<R> input;

  protected RowStep(Rows<R> input) {
    this.input = input;
  }

  @Override
  public final RowType<R> type() {
    return input.type();
  }

  @Override
  public OptionalLong total() {
    return input.total();
  }

  @Override
  public final void close() {
    input.close();
  }
}
