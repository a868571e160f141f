package dev.pagewright.engine.internal.source.row;

import dev.pagewright.engine.internal.common.json.Json;
import dev.pagewright.query.internal.evaluate.Evaluator;
import dev.pagewright.query.internal.expression.Expression.FieldValue;
import dev.pagewright.query.internal.plan.RowValues;
import dev.pagewright.query.internal.row.Column;
import dev.pagewright.query.internal.row.ColumnReader;
import dev.pagewright.query.internal.row.ListReader;
import dev.pagewright.query.internal.row.RowStep;
import dev.pagewright.query.internal.run.Result;
import dev.pagewright.query.internal.value.Cells;
import dev.pagewright.runtime.spi.Field;
import dev.pagewright.runtime.spi.FieldType;
import dev.pagewright.runtime.spi.RowWriter;
import dev.pagewright.runtime.spi.ValueWriter;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;

/** A method's rows as an answer shows them if it names related fields or computed values. */
public final class ShownRows<R> extends RowStep<R> {
  private final Result<R> result;
  private final RowType<R> type;
  private final List<Column> chosen;

  /** Where a value is read: in a row, or in an element of one of its related lists. */
  private record Place<R>(R row, @Nullable Object element) {}

  /** A field of the answer. */
  private interface Member<R> {
    Field field();

    /** Returns null if there is nothing to write. */
    @Nullable Consumer<ValueWriter> at(Place<R> place);
  }

  public ShownRows(Result<R> result, List<RowValues.Shown> shown) {
    super(result);
    this.result = result;
    RowType<R> own = (RowType<R>) result.type().own();
    Map<String, List<RowValues.Shown>> byName = new LinkedHashMap<>();
    shown.forEach(
        item ->
            byName
                .computeIfAbsent(
                    item.isField() ? stepOf(item.name(), 0) : item.name(),
                    name -> new ArrayList<>())
                .add(item));
    List<Member<R>> members = new ArrayList<>();
    List<String> paths = new ArrayList<>();
    byName.forEach(
        (name, items) -> {
          if (!items.get(0).isField()) {
            Evaluator<R> value = result.evaluatorOf(items.get(0).value());
            members.add(
                cell(name, items.get(0).value().type(), place -> value.evaluate(place.row())));
          } else if (items.stream().allMatch(item -> columnOf(item).hop() == null)) {
            members.add(ownField(own, columnOf(items.get(0)).steps().get(0)));
            items.forEach(item -> paths.add(item.name()));
            return;
          } else {
            members.add(member(name, items.stream().map(ShownRows::columnOf).toList()));
          }
          paths.add(name);
        });
    this.type = own.writtenBy(new Members<R, R>(members, row -> new Place<>(row, null)));
    this.chosen = paths.stream().map(type.columns()::get).toList();
  }

  private static Column columnOf(RowValues.Shown item) {
    return ((FieldValue) item.value()).column();
  }

  /** Returns a path up to the end of the step that starts at an index. */
  private static String stepOf(String path, int start) {
    int dot = path.indexOf('.', start);
    return dot < 0 ? path : path.substring(0, dot);
  }

  private Member<R> ownField(RowType<R> own, int index) {
    return member(
        own.writer().fields().get(index), place -> out -> own.write(place.row(), index, out));
  }

  /** Returns the value at a path, or the object or list of the columns that lie under it. */
  private Member<R> member(String path, List<Column> columns) {
    String name = path.substring(path.lastIndexOf('.') + 1);
    Column first = columns.get(0);
    if (first.path().equals(path)) {
      ColumnReader<R> cells = result.type().cellReader(first);
      return cell(
          name,
          first.type(),
          place ->
              place.element() == null ? cells.read(place.row()) : cells.readIn(place.element()));
    }
    Map<String, List<Column>> below = new LinkedHashMap<>();
    columns.forEach(
        column ->
            below
                .computeIfAbsent(
                    stepOf(column.path(), path.length() + 1), inner -> new ArrayList<>())
                .add(column));
    List<Member<R>> members = new ArrayList<>();
    below.forEach((inner, parts) -> members.add(member(inner, parts)));
    RowWriter<Place<R>> writer = new Members<R, Place<R>>(members, place -> place);
    Column list =
        first.lists().stream().filter(each -> each.path().equals(path)).findAny().orElse(null);
    if (list == null) {
      return member(
          Field.object(name, writer),
          place ->
              members.stream().allMatch(member -> member.at(place) == null)
                  ? null
                  : out -> out.object(place, writer));
    }
    ListReader<R> elements = result.type().listReader(list);
    return member(
        Field.object(name, writer).inList(),
        place ->
            out ->
                out.array(
                    place.element() == null
                        ? elements.elements(place.row())
                        : elements.elementsIn(place.element()),
                    (items, element) -> items.object(new Place<>(place.row(), element), writer)));
  }

  private Member<R> cell(String name, FieldType kind, Function<Place<R>, @Nullable Object> value) {
    return member(
        Field.of(name, kind.isSingleValued() ? kind : FieldType.COMPOUND),
        place -> {
          Object cell = value.apply(place);
          if (cell == null) {
            return null;
          }
          return kind.isSingleValued()
              ? out -> Cells.write(cell, out)
              : out -> out.dynamic(new JsonValueWriter.Stored(treeOf(cell)));
        });
  }

  /** The cell of a value with parts is its JSON, unless it has turned out to be a single one. */
  private static @Nullable Object treeOf(Object cell) {
    try {
      return cell instanceof String text && (text.startsWith("{") || text.startsWith("["))
          ? Json.read(text)
          : cell;
    } catch (JacksonException plainText) {
      return cell;
    }
  }

  private Member<R> member(Field field, Function<Place<R>, @Nullable Consumer<ValueWriter>> value) {
    return new Member<>() {
      @Override
      public Field field() {
        return field;
      }

      @Override
      public @Nullable Consumer<ValueWriter> at(Place<R> place) {
        return value.apply(place);
      }
    };
  }

  private static final class Members<R, T> extends RowWriter<T> {
    private final List<Member<R>> members;
    private final Function<T, Place<R>> places;

    Members(List<Member<R>> members, Function<T, Place<R>> places) {
      super(members.stream().map(Member::field).toArray(Field[]::new));
      this.members = members;
      this.places = places;
    }

    @Override
    public void write(T object, int field, ValueWriter out) {
      Consumer<ValueWriter> value = members.get(field).at(places.apply(object));
      if (value == null) {
        out.text(null);
      } else {
        value.accept(out);
      }
    }
  }

  /** Returns the columns of its type that were named, in their order. */
  public List<Column> chosen() {
    return chosen;
  }

  @Override
  public RowType<R> type() {
    return type;
  }

  @Override
  public boolean feed(Predicate<R> sink) throws Exception {
    return input.feed(sink);
  }

  @Override
  public boolean isKnownToExceed(long rows) throws Exception {
    return input.isKnownToExceed(rows);
  }
}
