package dev.pagewright.engine.internal.output.file;

import dev.pagewright.engine.internal.common.call.Call;
import dev.pagewright.engine.internal.common.call.FileDelivery;
import dev.pagewright.engine.internal.output.answer.CallFacts;
import dev.pagewright.runtime.spi.Envelope;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What is known of a finished file.
 *
 * @param caveats what the format could not hold as it was
 */
public record FileFacts(
    ExportFile file,
    FileDelivery.Link link,
    @Nullable String resultId,
    String hint,
    List<String> caveats,
    Call call)
    implements Envelope.File, CallFacts {

  @Override
  public long count() {
    return file.count();
  }

  @Override
  public long bytes() {
    return file.bytes();
  }

  @Override
  public String format() {
    return file.format();
  }

  @Override
  public List<String> fields() {
    return file.fields();
  }

  @Override
  public String sha256() {
    return file.sha256();
  }

  @Override
  public @Nullable String path() {
    return link.kind().equals("path") ? link.location() : null;
  }

  @Override
  public @Nullable String url() {
    return link.kind().equals("url") ? link.location() : null;
  }

  @Override
  public Instant expiresAt() {
    return link.expiresAt();
  }

  @Override
  public @Nullable List<String> warnings() {
    List<String> all = Stream.concat(caveats.stream(), call.warnings().stream()).toList();
    return all.isEmpty() ? null : all;
  }
}
