package dev.pagewright.engine.internal.tool.call;

import static java.util.Objects.requireNonNull;

import dev.pagewright.annotations.internal.BuiltInArgument;
import dev.pagewright.annotations.internal.Defaults;
import dev.pagewright.engine.internal.common.call.Call;
import dev.pagewright.engine.internal.common.config.Settings;
import dev.pagewright.engine.internal.common.json.Json;
import dev.pagewright.engine.internal.common.json.Utf8Buffer;
import dev.pagewright.engine.internal.output.answer.Answer;
import dev.pagewright.engine.internal.output.answer.Layout;
import dev.pagewright.engine.internal.output.file.ExportFile;
import dev.pagewright.engine.internal.output.file.ExportFormats;
import dev.pagewright.engine.internal.output.file.ExportStore;
import dev.pagewright.engine.internal.source.cursor.Window;
import dev.pagewright.engine.internal.source.method.PagedMethod;
import dev.pagewright.engine.internal.source.method.ReadRequest;
import dev.pagewright.engine.internal.source.row.JsonValueWriter;
import dev.pagewright.engine.internal.source.row.RowType;
import dev.pagewright.engine.internal.tool.argument.ArgumentReader;
import dev.pagewright.engine.internal.tool.plan.PlanReader;
import dev.pagewright.query.internal.row.Rows;
import dev.pagewright.runtime.Caller;
import dev.pagewright.runtime.SortOrder;
import dev.pagewright.runtime.ToolException;
import dev.pagewright.runtime.spi.Batch;
import dev.pagewright.runtime.spi.Envelope;
import dev.pagewright.runtime.spi.Field;
import dev.pagewright.runtime.spi.FieldType;
import dev.pagewright.runtime.spi.Query;
import dev.pagewright.runtime.spi.Registration;
import dev.pagewright.runtime.spi.RowWriter;
import dev.pagewright.runtime.spi.ToolDefinition;
import dev.pagewright.runtime.spi.ValueWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** {@code read_tool_result}: pages through the snapshot that a JSON Lines export is. */
final class ReadTool implements Tool {
  static final String NAME = "read_tool_result";

  private static final String SCHEMA =
      """
      {
        "type": "object",
        "properties": {
          "result_id": {"type": "string", "description": "The result_id that the export gave."},
          "offset": {"type": "integer", "minimum": 0, "maximum": %1$s, "description": "Rows to skip. Default 0."},
          "limit": {"type": "integer", "minimum": 1, "maximum": %2$s, "description": "Rows to return, 1 to %2$s. Default %3$s."},
          "response_format": {"type": "string", "enum": ["markdown", "json"], "description": "Default markdown."}
        },
        "required": ["result_id"],
        "additionalProperties": false
      }
      """
          .formatted(Defaults.MAX_OFFSET, Defaults.MAX_LIMIT, Defaults.LIMIT);

  private static final Registration REGISTRATION =
      Registration.of(NAME, "Read tool result")
          .description(
              "Reads one page of an export that gave a result_id. Use it only if you can't open the file.")
          .inputSchema(SCHEMA)
          .readOnlyHint(true)
          .destructiveHint(false)
          .idempotentHint(true)
          .openWorldHint(false)
          .build();

  private final ToolDefinition definition;
  private final Settings settings;
  private final InlineLimit limit;
  private final Supplier<ExportStore> exports;
  private final BiPredicate<ExportFile, @Nullable Caller> opens;
  private final Descriptor descriptor = Descriptor.of(REGISTRATION, null, List.of());

  /** Takes the envelope of a tool that exports, so that its pages look like any other. */
  ReadTool(
      Envelope envelope,
      Settings settings,
      InlineLimit limit,
      Supplier<ExportStore> exports,
      BiPredicate<ExportFile, @Nullable Caller> opens) {
    this.definition = ToolDefinition.builder(REGISTRATION, envelope).build();
    this.opens = opens;
    this.settings = settings;
    this.limit = limit;
    this.exports = exports;
  }

  @Override
  public Descriptor descriptor() {
    return descriptor;
  }

  @Override
  public Set<BuiltInArgument> builtIns() {
    return Set.of(BuiltInArgument.OFFSET, BuiltInArgument.LIMIT, BuiltInArgument.RESPONSE_FORMAT);
  }

  @Override
  public Work read(ArgumentReader arguments, Call call) {
    Window window = PlanReader.pageWindow(definition, arguments);
    String id =
        arguments.required("result_id", "the result_id of an export", arguments.values()::text);
    Layout layout = Layout.ofAllColumns(definition.envelope(), arguments);
    arguments.finish();
    return new Work(false, () -> answer(requireNonNull(id), window, layout, call));
  }

  private Answer answer(String id, Window window, Layout layout, Call call) throws Exception {

    ExportFile file = exports.get().find(id);
    // One message for every case, so that it tells nothing about another caller's exports.
    if (file == null
        || !file.format().equals(ExportFormats.JSON_LINES.name())
        || !opens.test(file, call.caller().orElse(null))) {
      throw new ToolException(
          "This result_id is unknown or expired. Run the export again for a new one.");
    }
    Query<Map<String, Object>> query =
        Query.<Map<String, Object>>byOffset((from, size) -> Batch.of(lines(file, from, size)))
            .countWith(file::count);
    RowType<Map<String, Object>> type = new RowType<>(new StoredRowWriter(file.fields()), null);
    PagedMethod<Map<String, Object>> method = new PagedMethod<>(definition, type);
    try (Rows<?> rows =
        new ReadRequest<>(query, method, call, window, new SortOrder(List.of())).open()) {
      return new PageAssembler(descriptor.title(), "", window.start(), null, call, settings, limit)
          .assemble(rows, layout, new Utf8Buffer());
    }
  }

  private static List<Map<String, Object>> lines(ExportFile file, long from, int size)
      throws IOException {
    try (Stream<String> lines = Files.lines(file.path())) {
      return lines
          .skip(from)
          .limit(size)
          .map(line -> requireNonNull(Json.asObject(Json.read(line))))
          .toList();
    }
  }

  private static final class StoredRowWriter extends RowWriter<Map<String, Object>> {
    StoredRowWriter(List<String> fields) {
      super(fields.stream().map(name -> Field.of(name, FieldType.COMPOUND)).toArray(Field[]::new));
    }

    @Override
    public void write(Map<String, Object> row, int field, ValueWriter out) {
      out.dynamic(new JsonValueWriter.Stored(row.get(fields().get(field).name())));
    }
  }
}
