package dev.pagewright.testkit;

import dev.pagewright.runtime.spi.Envelope;

/**
 * The envelope as the processor writes it. Its {@code GeneratedSourceTest} holds this copy to that.
 */
public final class Answers implements Envelope {
  public static final Answers INSTANCE = new Answers();

  @Override
  public void heading(Envelope.Page page, Envelope.Heading markdown) {
    markdown
        .markup("# ")
        .text(page.title())
        .figure("offset", page.offset())
        .figure("total", page.total())
        .figure("total at least", page.totalAtLeast());
  }

  @Override
  public void heading(Envelope.Aggregate aggregate, Envelope.Heading markdown) {
    markdown.markup("# ").text(aggregate.title());
  }

  @Override
  public void members(Envelope.Page page, Envelope.Members json) {
    json.put("total", page.total())
        .put("total_at_least", page.totalAtLeast())
        .put("count", page.count())
        .put("offset", page.offset())
        .put("snapshot", page.snapshot())
        .put("reads", page.reads())
        .put("has_more", page.hasMore())
        .put("next_offset", page.nextOffset())
        .put("next_cursor", page.nextCursor())
        .put("hint", page.hint())
        .put("warnings", page.warnings())
        .rows("items");
  }

  @Override
  public void members(Envelope.Aggregate aggregate, Envelope.Members json) {
    json.put("rows_scanned", aggregate.rowsScanned())
        .put("snapshot", aggregate.snapshot())
        .put("reads", aggregate.reads())
        .put("computed_in", aggregate.computedIn())
        .put("total", aggregate.total())
        .put("count", aggregate.count())
        .put("has_more", aggregate.hasMore())
        .put("time_zone", aggregate.timeZone())
        .put("hint", aggregate.hint())
        .put("warnings", aggregate.warnings())
        .rows("items");
  }

  @Override
  public void members(Envelope.Export export, Envelope.Members json) {
    json.put("count", export.count())
        .put("snapshot", export.snapshot())
        .put("reads", export.reads())
        .put("warnings", export.warnings())
        .rows("items");
  }

  @Override
  public void members(Envelope.File file, Envelope.Members json) {
    json.put("snapshot", file.snapshot())
        .put("reads", file.reads())
        .put("count", file.count())
        .put("bytes", file.bytes())
        .put("format", file.format())
        .put("fields", file.fields())
        .put("sha256", file.sha256())
        .put("path", file.path())
        .put("url", file.url())
        .put("result_id", file.resultId())
        .put("expires_at", file.expiresAt())
        .put("hint", file.hint())
        .put("warnings", file.warnings());
  }
}
