package dev.pagewright.query.internal.row;

import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** A step whose rows have the type of its input. */
public abstract class RowStep<R> implements Rows<R> {
  protected final Rows<R> input;

  protected RowStep(Rows<R> input) {
    this.input = input;
  }

  @Override
  public RowShape<R> type() {
    return input.type();
  }

  @Override
  public OptionalLong total() {
    return input.total();
  }

  @Override
  public OptionalLong countUpTo(long most) throws Exception {
    return input.countUpTo(most);
  }

  @Override
  public boolean hasMore() throws Exception {
    return input.hasMore();
  }

  @Override
  public @Nullable R following() throws Exception {
    return input.following();
  }

  @Override
  public Object bookmark() {
    return input.bookmark();
  }

  @Override
  public void close() {
    input.close();
  }
}
