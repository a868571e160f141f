package dev.pagewright.engine.internal.source.row;

import dev.pagewright.engine.internal.common.json.TextOutput;
import dev.pagewright.engine.internal.common.json.Utf8Buffer;
import dev.pagewright.engine.internal.common.memory.Footprint;
import dev.pagewright.engine.internal.source.hiding.AnnotatedMembers;
import dev.pagewright.engine.internal.source.hiding.MapperView;
import dev.pagewright.engine.internal.source.hiding.NamedPaths;
import dev.pagewright.query.internal.row.Column;
import dev.pagewright.query.internal.row.Columns;
import dev.pagewright.query.internal.row.RowShape;
import dev.pagewright.query.internal.row.Rows;
import dev.pagewright.runtime.ToolContext;
import dev.pagewright.runtime.spi.Key;
import dev.pagewright.runtime.spi.RowWriter;
import dev.pagewright.runtime.spi.ValueWriter;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.ObjectMapper;

/** One type of row: its writer, its columns, and the mapper for values of unknown shape. */
public final class RowType<R> implements RowShape<R> {
  private final RowWriter<R> writer;
  private final ValueRules rules;
  private final Columns columns;
  private final Projection everything;
  private final @Nullable Function<R, @Nullable Key> keys;
  private @Nullable RowType<R> links;

  /** Creates a type; with no mapper, Jackson's shared one is loaded when a value first needs it. */
  public RowType(RowWriter<R> writer, @Nullable ObjectMapper mapper) {
    this(writer, mapper, Set.of());
  }

  /**
   * Creates the type of a tool's own rows, whose classes the hosts' mappers have a say in.
   *
   * @param keys gives a row's unique key, or null if rows have none
   * @param links writes the hidden fields that relations match on, if there are any
   */
  public RowType(
      RowWriter<R> writer,
      @Nullable ObjectMapper mapper,
      List<MapperView.Source> hosts,
      Function<R, @Nullable Key> keys,
      @Nullable RowWriter<R> links) {
    this(
        writer, new ValueRules(mapper, hosts, new NamedPaths(writer.namedPaths())), Set.of(), keys);
    this.links = links == null ? null : new RowType<>(links, mapper);
  }

  /** Creates a type in which the named fields {@linkplain Column#statesNull state null}. */
  public RowType(RowWriter<R> writer, @Nullable ObjectMapper mapper, Set<String> statingNull) {
    this(
        writer,
        new ValueRules(mapper, List.of(), new NamedPaths(writer.namedPaths())),
        statingNull,
        null);
  }

  private RowType(
      RowWriter<R> writer,
      ValueRules rules,
      Set<String> statingNull,
      @Nullable Function<R, @Nullable Key> keys) {
    this.keys = keys;
    this.writer = writer;
    this.rules = rules;
    this.columns =
        new Columns(
            writer.fields(),
            statingNull,
            (column, constant) -> new CellWriter(rules, column).read(constant::accept));
    this.everything = new Projection(writer, columns.flatten(List.of()));
  }

  private RowType(RowType<R> shared, ToolContext call) {
    this.writer = shared.writer;
    this.rules = new ValueRules(shared.rules, call);
    this.columns = shared.columns;
    this.everything = shared.everything;
    this.keys = shared.keys;
    this.links = shared.links;
  }

  /**
   * Returns the type of a method's rows or of {@link GroupRows}, which are all that answers show.
   */
  public static <R> RowType<R> of(Rows<R> rows) {
    return (RowType<R>) rows.type().own();
  }

  /** Returns this type for one call, which is warned of what its rows leave out. */
  public RowType<R> in(ToolContext call) {
    return new RowType<>(this, call);
  }

  public RowWriter<R> writer() {
    return writer;
  }

  /** Returns the class that the writer was generated from. */
  public Class<?> rowClass() {
    return AnnotatedMembers.classOf(writer);
  }

  /** Returns whether rows of this class neither hide nor mask one of the row's own fields. */
  public boolean isShownBy(Class<?> subclass, String field) {
    return rules.forClass(subclass, writer).shows(field);
  }

  public Columns columns() {
    return columns;
  }

  /** Returns the projection onto the chosen columns, or onto all if none is chosen. */
  public Projection project(List<Column> chosen) {
    return chosen.isEmpty() ? everything : new Projection(writer, columns.flatten(chosen));
  }

  /** Returns a writer of JSON values; {@code structured} has it quote every wide number type. */
  public JsonValueWriter jsonWriter(TextOutput out, boolean structured) {
    return new JsonValueWriter(out, rules, structured, "");
  }

  /** Returns a row's unique key, exposed or not, or null if rows have none. */
  public @Nullable Key key(R row) {
    return keys == null ? null : keys.apply(row);
  }

  @Override
  public @Nullable Object[] keyOf(R row) {
    Key key = key(row);
    return key == null ? new Object[0] : key.toArray();
  }

  @Override
  public ToLongFunction<R> sizes() {
    return new Footprint()::of;
  }

  @Override
  public void load(R row) {
    toJson(row);
    if (links != null) {
      links.load(row);
    }
  }

  @Override
  public CellReader<R> cellReader(Column column) {
    return links != null
            && links.columns.has(column.path())
            && links.columns.get(column.path()).equals(column)
        ? links.cellReader(column)
        : new CellReader<>(writer, rules, column);
  }

  @Override
  public CellReader<R> listReader(Column list) {
    return cellReader(list);
  }

  /** Returns a field that a relation or the key names, exposed or not; null if there is none. */
  public @Nullable Column linkedColumn(String path) {
    return columns.has(path) ? columns.get(path) : links == null ? null : links.linkedColumn(path);
  }

  /** Writes one of a row's own fields, as far as its class shows it. */
  void write(R row, int field, ValueWriter out) {
    rules.forObject(row, writer).write(writer, row, field, out);
  }

  /** Returns the type of these rows as a writer that one call has made shows them. */
  RowType<R> writtenBy(RowWriter<R> shown) {
    return new RowType<>(shown, rules.forOtherWriters(), Set.of(), keys);
  }

  public List<CellReader<R>> cellReaders(List<Column> columns) {
    return columns.stream().map(this::cellReader).toList();
  }

  /** Returns every exposed field of a row as JSON. */
  public String toJson(R row) {
    Utf8Buffer buffer = new Utf8Buffer();
    TextOutput out = new TextOutput(buffer, false);
    jsonWriter(out, false).row(row, writer, everything);
    out.flush();
    return buffer.toString();
  }
}
