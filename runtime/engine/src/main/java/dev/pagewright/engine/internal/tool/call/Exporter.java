package dev.pagewright.engine.internal.tool.call;

import static java.util.Objects.requireNonNull;

import dev.pagewright.annotations.internal.BuiltInArgument;
import dev.pagewright.engine.internal.common.call.Call;
import dev.pagewright.engine.internal.common.call.FileDelivery;
import dev.pagewright.engine.internal.common.config.Settings;
import dev.pagewright.engine.internal.common.json.Utf8Buffer;
import dev.pagewright.engine.internal.output.answer.AggregateFacts;
import dev.pagewright.engine.internal.output.answer.Answer;
import dev.pagewright.engine.internal.output.answer.CallFacts;
import dev.pagewright.engine.internal.output.answer.JsonMembers;
import dev.pagewright.engine.internal.output.file.ExportFile;
import dev.pagewright.engine.internal.output.file.ExportFormat;
import dev.pagewright.engine.internal.output.file.ExportFormats;
import dev.pagewright.engine.internal.output.file.ExportOptions;
import dev.pagewright.engine.internal.output.file.ExportStore;
import dev.pagewright.engine.internal.output.file.FileFacts;
import dev.pagewright.engine.internal.output.file.InlineAllowance;
import dev.pagewright.engine.internal.output.file.Spool;
import dev.pagewright.engine.internal.source.row.RowType;
import dev.pagewright.engine.internal.tool.access.Gate;
import dev.pagewright.engine.internal.tool.argument.ArgumentReader;
import dev.pagewright.query.internal.row.Column;
import dev.pagewright.query.internal.row.Rows;
import dev.pagewright.runtime.ToolException;
import dev.pagewright.runtime.spi.Envelope;
import dev.pagewright.runtime.spi.ToolDefinition;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Writes all of some rows, inline or to a file, and words the answer. */
final class Exporter {
  private static final String INLINE = "inline";

  /** What an inline answer needs beside its rows, in the usual case of no warnings. */
  private static final int ENVELOPE_CHARS = 64;

  private final ToolDefinition tool;
  private final Companions companions;
  private final Settings settings;
  private final Channel channel;
  private final Gate gate;
  private final InlineLimit limit;
  private final Supplier<ExportStore> exports;

  Exporter(
      ToolDefinition tool,
      Companions companions,
      Settings settings,
      Channel channel,
      Gate gate,
      Supplier<ExportStore> exports) {
    this.tool = tool;
    this.companions = companions;
    this.settings = settings;
    this.channel = channel;
    this.gate = gate;
    this.limit = InlineLimit.of(settings, channel);
    this.exports = exports;
  }

  boolean givesFiles() {
    return channel.givesFiles();
  }

  String readOutput(BuiltInArgument output, ArgumentReader arguments) {
    return arguments.choice(output, givesFiles() ? output.choices() : output.choicesWithoutFiles());
  }

  /** An export needs the right to export from each tool that it reads. */
  void requireRightsToOthers(Call call) {
    if (gate.deniesFileOf(call.otherTools().keySet())) {
      throw new ToolException(
          "Access denied: this caller may not export the rows of a tool that this call reads.");
    }
  }

  /** Returns all the rows, inline or as a file, as an export's {@code output} says. */
  Answer export(Rows<?> rows, List<Column> fields, String output, Call call) throws Exception {
    ExportFormat format = ExportFormats.named(output);
    if (format != null) {
      return toFile(rows, fields, format, call, null, otherWays());
    }
    try (Spool spool = spoolFor(output, call)) {
      Written written = write(rows, fields, ExportFormats.JSON_LINES, spool);
      if (spool.isInFile()) {
        return describe(written, spool, call, null, otherWays());
      }
      JsonMembers json = new JsonMembers();
      tool.envelope().members(new InlineFacts(written.count(), call), json);
      Utf8Buffer inline = spool.toInline(json.upToRows());
      return limit.enforce(Answer.of(inline, written.count()), adviceIfTooLarge());
    }
  }

  /**
   * Writes all the rows to a file.
   *
   * @param groups gives the facts of an aggregate once its groups are read; null for an export
   * @param otherWays what else a caller that can't open the file could do
   */
  Answer toFile(
      Rows<?> rows,
      List<Column> fields,
      ExportFormat format,
      Call call,
      @Nullable Supplier<AggregateFacts> groups,
      String otherWays)
      throws Exception {
    format.requireRoomFor(rows);
    try (Spool spool = spoolFor(format.name(), call)) {
      spool.drain();
      Written written = write(rows, fields, format, spool);
      return describe(written, spool, call, groups == null ? null : groups.get(), otherWays);
    }
  }

  private record InlineFacts(long count, Call call) implements Envelope.Export, CallFacts {}

  /** What a format has written to a spool. */
  private record Written(
      ExportFormat format, List<String> fields, long count, List<String> caveats, String advice) {}

  private static <R> Written write(
      Rows<R> rows, List<Column> fields, ExportFormat format, Spool spool) throws Exception {
    long[] count = {0};
    ExportFormat.Writer<R> writer = format.open(RowType.of(rows), fields, spool);
    rows.feed(
        row -> {
          writer.write(row);
          count[0]++;
          spool.rowAdded();
          return true;
        });
    writer.finish();
    return new Written(format, writer.fields(), count[0], writer.caveats(), writer.advice());
  }

  private Spool spoolFor(String output, Call call) {
    if (output.equals(INLINE) || !channel.givesFiles()) {
      return new Spool(
          call, new InlineAllowance(Long.MAX_VALUE, limit.bytes()), null, adviceIfTooLarge());
    }
    int chars = settings.get(ExportOptions.AUTO_INLINE_CHARS) - ENVELOPE_CHARS;
    long bytes = limit.bytes() - Answer.FRAME_BYTES - ENVELOPE_CHARS;
    return new Spool(call, new InlineAllowance(chars, bytes), exports.get(), "");
  }

  private Answer describe(
      Written written, Spool spool, Call call, @Nullable AggregateFacts groups, String otherWays) {
    Set<String> scopes = new LinkedHashSet<>(tool.scopes());
    call.otherTools().values().forEach(scopes::addAll);
    ExportFile.Origin origin =
        new ExportFile.Origin(
            tool.name(),
            List.copyOf(call.otherTools().keySet()),
            call.owner(),
            List.copyOf(scopes));
    ExportFile file = spool.toFile(written.format(), origin, written.fields(), written.count());
    FileDelivery.Link link =
        requireNonNull(call.delivery()).linkTo(file.path(), file.expiresAt(), call);
    boolean readable =
        companions.hasReadTool() && file.format().equals(ExportFormats.JSON_LINES.name());
    String hint = hint(file, written.format().isText(), readable, otherWays) + written.advice();
    JsonMembers json = new JsonMembers();
    if (groups != null) {
      tool.envelope().members(groups.inFile(written.advice()), json);
    }
    FileFacts facts =
        new FileFacts(file, link, readable ? file.id() : null, hint, written.caveats(), call);
    tool.envelope().members(facts, json);
    return Answer.of(json.withoutRows(), file.count());
  }

  private String hint(ExportFile file, boolean isText, boolean readable, String otherWays) {
    StringJoiner ways = new StringJoiner(", or ");
    // Quotes are escaped on the way, which adds about a fifth to typical rows.
    if (isText && file.bytes() + file.bytes() / 5 <= limit.bytes()) {
      ways.add("call again with output=inline");
    }
    if (readable) {
      ways.add("page through it with " + ReadTool.NAME);
    }
    return "The file holds every row: query it with code. If you can't open it, "
        + ways.add(otherWays)
        + ".";
  }

  private String adviceIfTooLarge() {
    return !channel.givesFiles()
        ? " Instead " + otherWays() + "."
        : " Use output=jsonl or output=csv to get a file, or " + otherWays() + ".";
  }

  private String otherWays() {
    String aggregate = companions.aggregate();
    return (aggregate == null ? "" : "call " + aggregate + " for totals, or ")
        + "narrow the filters or fields";
  }
}
