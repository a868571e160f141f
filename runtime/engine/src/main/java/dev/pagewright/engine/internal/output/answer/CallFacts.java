package dev.pagewright.engine.internal.output.answer;

import dev.pagewright.engine.internal.common.call.Call;
import dev.pagewright.runtime.spi.Envelope;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What every answer says of the call that read its rows. */
public interface CallFacts extends Envelope.Facts {
  Call call();

  @Override
  default @Nullable Boolean snapshot() {
    return call().reads().areOfOneMoment() ? null : false;
  }

  @Override
  default @Nullable Long reads() {
    return call().reads().areOfOneMoment() ? null : call().reads().count();
  }

  @Override
  default @Nullable List<String> warnings() {
    List<String> warnings = call().warnings();
    return warnings.isEmpty() ? null : warnings;
  }
}
