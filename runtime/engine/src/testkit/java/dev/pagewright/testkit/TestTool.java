package dev.pagewright.testkit;

import dev.pagewright.engine.internal.common.json.Json;
import dev.pagewright.runtime.PagewrightServer;
import dev.pagewright.runtime.ToolSet;
import dev.pagewright.runtime.spi.Arguments;
import dev.pagewright.runtime.spi.Batch;
import dev.pagewright.runtime.spi.Field;
import dev.pagewright.runtime.spi.FieldType;
import dev.pagewright.runtime.spi.GeneratedTool;
import dev.pagewright.runtime.spi.Key;
import dev.pagewright.runtime.spi.Offer;
import dev.pagewright.runtime.spi.Query;
import dev.pagewright.runtime.spi.Registration;
import dev.pagewright.runtime.spi.RowWriter;
import dev.pagewright.runtime.spi.Target;
import dev.pagewright.runtime.spi.ToolDefinition;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** A tool written against the spi by hand, as generated code is, whose rows are maps. */
public final class TestTool extends GeneratedTool<Map<String, Object>> {
  public static final String NAME = "list_items";

  private static final String SCHEMA = "{\"type\":\"object\",\"properties\":{}}";

  private final Binding binding;
  private String name = NAME;
  private MapWriter writer = new MapWriter(Field.of("id", FieldType.INTEGER));
  private UnaryOperator<ToolDefinition.Builder> definition = UnaryOperator.identity();
  private MapWriter links;
  private boolean keyed = true;
  private boolean openWorld;

  /** What generated code does with a call's arguments. */
  public interface Binding {
    Query<Map<String, Object>> query(Arguments arguments) throws Exception;
  }

  private TestTool(Binding binding) {
    this.binding = binding;
  }

  public static TestTool binding(Binding binding) {
    return new TestTool(binding);
  }

  public static TestTool of(Query<Map<String, Object>> query) {
    return binding(arguments -> query);
  }

  public static TestTool over(List<Map<String, Object>> rows) {
    return of(Query.whole(() -> Batch.of(rows)));
  }

  /** Returns a tool whose one field, {@code v}, has these values. */
  public static TestTool values(FieldType type, Object... values) {
    return over(Stream.of(values).map(value -> row("v", value)).toList())
        .fields(Field.of("v", type));
  }

  /** Returns a row of alternating names and values. */
  public static Map<String, Object> row(Object... namesAndValues) {
    return Json.object(namesAndValues);
  }

  /** Returns rows with the ids from 1 to {@code count}, in a list that a test may change. */
  public static List<Map<String, Object>> numbered(int count) {
    return LongStream.rangeClosed(1, count)
        .mapToObj(id -> row("id", id))
        .collect(Collectors.toCollection(ArrayList::new));
  }

  public static <T> List<T> slice(List<T> rows, long offset, long limit) {
    return rows.stream().skip(offset).limit(limit).toList();
  }

  public TestTool named(String name) {
    this.name = name;
    return this;
  }

  public TestTool fields(Field... fields) {
    writer = new MapWriter(fields);
    return this;
  }

  /** Adds fields that only relations can match on. */
  public TestTool hidden(Field... fields) {
    links = new MapWriter(fields);
    return this;
  }

  public TestTool withoutKey() {
    keyed = false;
    return this;
  }

  public TestTool openWorld() {
    openWorld = true;
    return this;
  }

  public TestTool define(UnaryOperator<ToolDefinition.Builder> more) {
    UnaryOperator<ToolDefinition.Builder> before = definition;
    definition = builder -> more.apply(before.apply(builder));
    return this;
  }

  public ToolSet toolSet() {
    return ToolSet.of(this);
  }

  public PagewrightServer.Builder server() {
    return PagewrightServer.builder("test").tools(toolSet());
  }

  public Client client() {
    return new Client(server());
  }

  @Override
  public Target target() {
    return Target.of(TestTool.class, this);
  }

  @Override
  public ToolDefinition definition(Offer offer) {
    Registration page = registration("", "", "Lists items.");
    String exports = offer.hasFiles() ? "Exports." : "Exports. This server gives no files.";
    return definition
        .apply(
            ToolDefinition.builder(page, Answers.INSTANCE)
                .aggregate(registration("_aggregate", ": aggregate", "Aggregates."))
                .export(registration("_export", ": export", exports)))
        .build();
  }

  private Registration registration(String nameEnd, String titleEnd, String description) {
    return Registration.of(name + nameEnd, "List items" + titleEnd)
        .readOnlyHint(true)
        .destructiveHint(false)
        .idempotentHint(true)
        .openWorldHint(openWorld)
        .description(description)
        .inputSchema(SCHEMA)
        .build();
  }

  @Override
  public Query<Map<String, Object>> query(Arguments arguments) throws Exception {
    return binding.query(arguments);
  }

  @Override
  public RowWriter<Map<String, Object>> rowWriter() {
    return writer;
  }

  @Override
  public RowWriter<Map<String, Object>> linkWriter() {
    return links;
  }

  @Override
  public Key key(Map<String, Object> row) {
    return keyed && row.containsKey("id") ? Key.of(row.get("id")) : null;
  }
}
