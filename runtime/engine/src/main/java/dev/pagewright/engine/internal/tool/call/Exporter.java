package dev.pagewright.engine.internal.tool.call;

import static java.util.Objects.requireNonNull;

import dev.pagewright.annotations.internal.BuiltInArgument;
import dev.pagewright.engine.internal.common.call.Call;
import dev.pagewright.engine.internal.common.call.FileDelivery;
import dev.pagewright.engine.internal.common.config.Settings;
import dev.pagewright.engine.internal.common.json.Json;
import dev.pagewright.engine.internal.common.json.Utf8Buffer;
import dev.pagewright.engine.internal.output.answer.Answer;
import dev.pagewright.engine.internal.output.answer.JsonPage;
import dev.pagewright.engine.internal.output.file.ExportFile;
import dev.pagewright.engine.internal.output.file.ExportFormat;
import dev.pagewright.engine.internal.output.file.ExportFormats;
import dev.pagewright.engine.internal.output.file.ExportOptions;
import dev.pagewright.engine.internal.output.file.ExportStore;
import dev.pagewright.engine.internal.output.file.InlineAllowance;
import dev.pagewright.engine.internal.output.file.Spool;
import dev.pagewright.engine.internal.source.row.RowType;
import dev.pagewright.engine.internal.tool.argument.ArgumentReader;
import dev.pagewright.query.internal.row.Column;
import dev.pagewright.query.internal.row.Rows;
import dev.pagewright.runtime.spi.ToolDefinition;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Writes all of some rows, inline or to a file, and words the answer. */
final class Exporter {
  private static final String INLINE = "inline";

  /** What an inline answer needs beside its rows, in the usual case of no warnings. */
  private static final int ENVELOPE_CHARS = 64;

  private final ToolDefinition tool;
  private final Companions companions;
  private final Settings settings;
  private final Channel channel;
  private final InlineLimit limit;
  private final Supplier<ExportStore> exports;

  Exporter(
      ToolDefinition tool,
      Companions companions,
      Settings settings,
      Channel channel,
      Supplier<ExportStore> exports) {
    this.tool = tool;
    this.companions = companions;
    this.settings = settings;
    this.channel = channel;
    this.limit = InlineLimit.of(settings, channel);
    this.exports = exports;
  }

  boolean givesFiles() {
    return channel.givesFiles();
  }

  /** Returns a tool's input schema, without the outputs that this channel can't give. */
  Map<String, Object> offering(BuiltInArgument output, Map<String, Object> schema) {
    if (!givesFiles()
        && tool.filters().stream().noneMatch(filter -> filter.name().equals(output.wireName()))) {
      requireNonNull(Json.asObject(schema.get("properties")))
          .replace(
              output.wireName(),
              Json.object(
                  "type", "string", "enum", choices(output), "description", "Always inline here."));
    }
    return schema;
  }

  String readOutput(BuiltInArgument output, ArgumentReader arguments) {
    return arguments.choice(output, choices(output));
  }

  private List<String> choices(BuiltInArgument output) {
    return output.choices().stream()
        .filter(choice -> givesFiles() || ExportFormats.named(choice) == null)
        .toList();
  }

  /** Returns all the rows, inline or as a file, as an export's {@code output} says. */
  Answer export(Rows<?> rows, List<Column> fields, String output, Call call) throws Exception {
    ExportFormat format = ExportFormats.named(output);
    if (format != null) {
      return toFile(rows, fields, format, call, call.reads()::members, otherWays());
    }
    try (Spool spool = spoolFor(output, call)) {
      Written written = write(rows, fields, ExportFormats.JSON_LINES, spool);
      if (spool.isInFile()) {
        return describe(written, spool, call, call.reads().members(), otherWays());
      }
      Map<String, Object> envelope = Json.object("count", written.count());
      envelope.putAll(call.reads().members());
      Utf8Buffer inline = spool.toInline(JsonPage.openItems(envelope, call.warnings()));
      return limit.enforce(Answer.of(inline, written.count()), adviceIfTooLarge());
    }
  }

  /**
   * Writes all the rows to a file.
   *
   * @param basis gives the members that lead the answer, once the rows are read
   * @param otherWays what else a caller that can't open the file could do
   */
  Answer toFile(
      Rows<?> rows,
      List<Column> fields,
      ExportFormat format,
      Call call,
      Supplier<Map<String, Object>> basis,
      String otherWays)
      throws Exception {
    format.requireRoomFor(rows);
    try (Spool spool = spoolFor(format.name(), call)) {
      spool.drain();
      Written written = write(rows, fields, format, spool);
      return describe(written, spool, call, basis.get(), otherWays);
    }
  }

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
      Written written, Spool spool, Call call, Map<String, Object> basis, String otherWays) {
    ExportFile.Origin origin = new ExportFile.Origin(tool.name(), call.owner(), tool.scopes());
    ExportFile file = spool.toFile(written.format(), origin, written.fields(), written.count());
    FileDelivery.Link link =
        requireNonNull(call.delivery()).linkTo(file.path(), file.expiresAt(), call);
    boolean readable =
        companions.hasReadTool() && file.format().equals(ExportFormats.JSON_LINES.name());
    List<String> warnings =
        Stream.concat(written.caveats().stream(), call.warnings().stream()).toList();
    Map<String, Object> answer =
        Json.object(
            "count",
            file.count(),
            "bytes",
            file.bytes(),
            "format",
            file.format(),
            "fields",
            file.fields(),
            "sha256",
            file.sha256(),
            link.kind(),
            link.location(),
            "result_id",
            readable ? file.id() : null,
            "expires_at",
            link.expiresAt(),
            "hint",
            hint(file, written.format().isText(), readable, otherWays),
            "warnings",
            warnings.isEmpty() ? null : warnings);
    Map<String, Object> whole = new LinkedHashMap<>(basis);
    answer.forEach(whole::putIfAbsent);
    whole.put("hint", whole.get("hint") + written.advice());
    return Answer.of(Json.encode(whole), file.count());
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
