package dev.pagewright.engine.internal.source.method;

import dev.pagewright.engine.internal.common.call.Log;
import dev.pagewright.engine.internal.source.cursor.Position;
import dev.pagewright.engine.internal.source.cursor.Window;
import dev.pagewright.engine.internal.source.row.CellReader;
import dev.pagewright.query.internal.store.Order;
import dev.pagewright.query.internal.value.Cells;
import dev.pagewright.runtime.SortOrder.Term;
import java.text.Collator;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Tries whether a method heeds a sort, the first times that it is given one. {@link SortGuard}
 * can't tell from a page of one row, nor from text, whose order is the database's.
 */
final class SortTrial<R> {
  private static final int ROWS = 50;

  /** How often a sort is tried that has only few rows. */
  private static final int TRIALS = 3;

  private final ReadRequest<R> request;
  private final MethodTable<R> source;

  private SortTrial(ReadRequest<R> request, MethodTable<R> source) {
    this.request = request;
    this.source = source;
  }

  /** Fails if the method's first rows show that it ignores the request's sort. */
  static <R> void run(ReadRequest<R> request, MethodTable<R> source) {
    if (request.sort().terms().isEmpty()) {
      return;
    }
    Term term = request.sort().terms().get(0);
    var trials = request.method().sortTrials;
    if (trials.getOrDefault(term, 0) < TRIALS && request.type().columns().has(term.field())) {
      int rows = new SortTrial<>(request, source).of(term);
      trials.merge(term, rows < ROWS ? 1 : TRIALS, Integer::sum);
    }
  }

  /** Returns how many values it saw. */
  private int of(Term term) {
    List<Object> values = firstValues(term.field(), term.descending());
    int wrongWay = term.descending() ? -1 : 1;
    boolean isOdd =
        IntStream.range(1, values.size())
            .anyMatch(i -> Integer.signum(compare(values.get(i - 1), values.get(i))) == wrongWay);
    // No order of a database's own gives unequal values the same way in both directions.
    if (isOdd && values.equals(firstValues(term.field(), !term.descending()))) {
      throw PagingException.sortIgnored(request.sort());
    }
    return values.size();
  }

  /** Texts that differ only in case, accents or outer spaces may be equal to a database. */
  private static int compare(Object one, Object other) {
    if (one instanceof String a && other instanceof String b) {
      Collator loose = Collator.getInstance(Locale.ROOT);
      loose.setStrength(Collator.PRIMARY);
      return loose.compare(a.strip(), b.strip());
    }
    return Cells.compare(one, other);
  }

  /** Returns them without nulls. Any other fault is left for the call's own reading to meet. */
  private List<Object> firstValues(String field, boolean descending) {
    Order term = source.method().orderBy(field, descending);
    CellReader<R> cells = request.type().cellReader(request.type().columns().get(field));
    List<Object> values = new ArrayList<>();
    try (SourceRows<R> rows =
        source.request(List.of(term), new Window(Position.START, ROWS)).open()) {
      rows.feed(
          row -> {
            Stream.ofNullable(cells.read(row)).forEach(values::add);
            return true;
          });
    } catch (Exception e) {
      request.call().checkRunning();
      if (e instanceof PagingException fault && fault.kind() == PagingException.Kind.SORT_IGNORED) {
        throw fault;
      }
      Log.debug("The method of " + request.tool().name() + " refused a probe", e);
    }
    return values;
  }
}
