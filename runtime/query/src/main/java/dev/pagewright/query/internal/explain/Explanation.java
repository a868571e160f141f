package dev.pagewright.query.internal.explain;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.pagewright.query.internal.evaluate.RowEvaluators;
import dev.pagewright.query.internal.expression.Expression;
import dev.pagewright.query.internal.expression.Expression.And;
import dev.pagewright.query.internal.expression.Expression.Any;
import dev.pagewright.query.internal.expression.Expression.Comparison;
import dev.pagewright.query.internal.expression.Expression.FieldValue;
import dev.pagewright.query.internal.expression.Expression.Figure;
import dev.pagewright.query.internal.expression.Expression.In;
import dev.pagewright.query.internal.expression.Expression.IsNull;
import dev.pagewright.query.internal.expression.Expression.Like;
import dev.pagewright.query.internal.expression.Expression.Literal;
import dev.pagewright.query.internal.expression.Expression.Not;
import dev.pagewright.query.internal.language.SoughtText;
import dev.pagewright.query.internal.language.Spellings;
import dev.pagewright.query.internal.plan.Asked;
import dev.pagewright.query.internal.row.Column;
import dev.pagewright.query.internal.row.RowShape;
import dev.pagewright.query.internal.row.RunContext;
import dev.pagewright.query.internal.text.Quoting;
import dev.pagewright.query.internal.value.CellText;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Holds a call to all the rows that its filters select. It refuses a text that just misses theirs,
 * and says why no row matches or a figure is blank.
 */
public final class Explanation<R> {
  /** The nearest values are kept for so many texts. */
  private static final int MAX_NEAREST = 10;

  /** Past so many texts, a database is asked for all values, rather than for likely ones. */
  private static final int MAX_NARROWED = 50;

  /** Past so many texts, they are sought in one statement rather than in one each. */
  private static final int MAX_PROBES = 10;

  private static final int MAX_ITEMS = 10;

  private final Asked asked;
  private final String filters;
  private final RunContext context;
  private final List<TextWatch> texts = new ArrayList<>();
  private final Map<Column, FieldWatch<R>> fields = new LinkedHashMap<>();

  /** Those of which further rows can still show something. */
  private final List<FieldWatch<R>> open;

  private final Set<Column> inConditions = new LinkedHashSet<>();
  private final Set<Column> inBlankFigures = new LinkedHashSet<>();
  private boolean sawRows;
  private boolean isSettled;
  private boolean noneMatched;

  /** Takes in {@code filters} the table's own, as an answer repeats them; empty for none. */
  public Explanation(Asked asked, String filters, RowShape<R> type, RunContext context) {
    this.asked = asked;
    this.filters = filters;
    this.context = context;
    RowEvaluators<R> evaluators = new RowEvaluators<>(type, context);
    Function<Column, FieldWatch<R>> watch = field -> new FieldWatch<>(field, evaluators);
    asked.conditions().forEach(condition -> inConditions.addAll(ownFields(condition)));
    Set<Column> read = new LinkedHashSet<>(inConditions);
    asked.figures().forEach(figure -> read.addAll(ownFields(figure)));
    read.forEach(field -> fields.put(field, watch.apply(field)));
    for (int i = 0; i < asked.sought().size(); i++) {
      SoughtText text = asked.sought().get(i);
      if (text.column().hop() == null) {
        TextWatch added = new TextWatch(text, i < asked.inWhere(), texts.size() < MAX_NEAREST);
        texts.add(added);
        fields.computeIfAbsent(text.column(), watch).add(added, context.zone());
      }
    }
    open = new ArrayList<>(fields.values());
  }

  /** A related field is explained by the rows of its own tool. */
  private static List<Column> ownFields(Expression value) {
    return value.fields().stream().filter(field -> field.hop() == null).toList();
  }

  /** Takes note of a row, and of whether none has matched so far. */
  public void observe(R row, boolean noneSoFar) {
    sawRows = true;
    for (int i = open.size() - 1; i >= 0; i--) {
      if (open.get(i).observe(row, noneSoFar)) {
        open.remove(i);
      }
    }
  }

  public boolean isInDoubt() {
    return texts.stream().anyMatch(TextWatch::isInDoubt);
  }

  /** Takes note of the figures that are null or zero in every group. */
  public void noteBlank(List<Figure> figures) {
    figures.forEach(
        figure ->
            figure.fields().stream().filter(fields::containsKey).forEach(inBlankFigures::add));
    if (isSettled) {
      warnOfEmptyFields();
    }
  }

  /** As {@link #settle(boolean)}, after asking a source about the rows that it left out. */
  public void settle(boolean none, Lookup<R> source) throws Exception {
    noneMatched = none;
    sawRows |= !none;
    if (asked.hasWhere() && !none) {
      Set<Expression> met = new HashSet<>(asked.conditions());
      texts.forEach(text -> text.noteMatchOf(met));
    }
    if (asked.hasWhere() || !none) {
      lookUp(source);
    }
    settle(none);
  }

  /** Holds only the texts against a source, whose rows are related to those of the answer. */
  public void settleTexts(boolean none, Lookup<R> source) throws Exception {
    noneMatched = none;
    lookUp(source);
    settle(none);
  }

  private void lookUp(Lookup<R> source) throws Exception {
    // A lone condition that no row meets has mostly shown its texts to be missing.
    if (!noneMatched || asked.conditions().size() != 1) {
      confirmTexts(source);
    }
    List<TextWatch> missing = texts.stream().filter(TextWatch::isOpen).toList();
    List<Column> unfilled = unfilled().stream().map(field -> field.column).toList();
    if (missing.isEmpty()) {
      // Mostly one row settles it, and a database can stop there.
      if ((sawRows && unfilled.isEmpty())
          || source.isKnownToMeet(
              unfilled.stream()
                  .<Expression>map(field -> new Not(new IsNull(new FieldValue(field))))
                  .toList())) {
        sawRows = true;
        unfilled().forEach(FieldWatch::noteFilled);
        return;
      } else if (unfilled.isEmpty()) {
        return;
      }
    }
    List<Column> listed = missing.stream().map(text -> text.sought.column()).distinct().toList();
    Expression wanted = noneMatched || !unfilled.isEmpty() ? null : candidatesOf(missing);
    if (!source.feedValues(listed, unfilled, wanted, cells -> take(listed, unfilled, cells))) {
      source.feedRows(
          row -> {
            observe(row, noneMatched);
            return !unfilled().isEmpty() || !missing.stream().allMatch(TextWatch::isFound);
          });
    }
  }

  /** Rows mostly do have a text, and then an index or one of the first rows shows it. */
  private void confirmTexts(Lookup<R> source) throws Exception {
    List<TextWatch> sought = texts.stream().filter(TextWatch::isOpen).toList();
    if (sought.size() > MAX_PROBES) {
      confirmTogether(sought, source);
      return;
    }
    for (TextWatch text : sought) {
      if (!source.isKnownToMeet(List.of(text.presence()))) {
        return;
      }
      sawRows = true;
      text.noteFound();
      watchOf(text.sought.column()).noteFilled();
    }
  }

  private void confirmTogether(List<TextWatch> sought, Lookup<R> source) throws Exception {
    Map<Column, List<Literal>> byField = new LinkedHashMap<>();
    for (TextWatch text : sought) {
      if (text.presence() instanceof Comparison test && test.left() instanceof FieldValue field) {
        byField
            .computeIfAbsent(field.column(), unused -> new ArrayList<>())
            .add((Literal) test.right());
      }
    }
    for (Map.Entry<Column, List<Literal>> field : byField.entrySet()) {
      List<Column> listed = List.of(field.getKey());
      source.feedValues(
          listed,
          List.of(),
          new In(new FieldValue(field.getKey()), field.getValue()),
          cells -> take(listed, List.of(), cells));
    }
  }

  private void take(List<Column> listed, List<Column> counted, @Nullable Object[] cells) {
    sawRows |= (Long) requireNonNull(cells[listed.size() + counted.size()]) > 0;
    for (int i = 0; i < listed.size(); i++) {
      watchOf(listed.get(i)).offer(cells[i], noneMatched);
    }
    for (int i = 0; i < counted.size(); i++) {
      if ((Long) requireNonNull(cells[listed.size() + i]) > 0) {
        watchOf(counted.get(i)).noteFilled();
      }
    }
  }

  private static @Nullable Expression candidatesOf(List<TextWatch> missing) {
    if (missing.size() > MAX_NARROWED) {
      return null;
    }
    Set<Expression> tests = new LinkedHashSet<>();
    for (TextWatch text : missing) {
      List<Expression> candidates = text.candidates();
      if (candidates == null) {
        return null;
      }
      tests.addAll(candidates);
    }
    return new Expression.Or(List.copyOf(tests));
  }

  private FieldWatch<R> watchOf(Column field) {
    return requireNonNull(fields.get(field));
  }

  /** Returns the fields that no row has filled so far, and that would explain the answer. */
  private List<FieldWatch<R>> unfilled() {
    return (noneMatched ? inConditions : inBlankFigures)
        .stream().map(this::watchOf).filter(field -> !field.isFilled()).toList();
  }

  /** Warns, once every row is observed; or fails, if the answer would hang on a misreading. */
  public void settle(boolean none) {
    isSettled = true;
    noneMatched = none;
    texts.forEach(TextWatch::requireNoDoubt);
    if (none && (asked.hasWhere() || !filters.isEmpty())) {
      context.warn(whyNone());
    }
    warnOfEmptyFields();
    for (TextWatch text : texts) {
      String warning = text.warning(none);
      if (warning != null && sawRows) {
        context.warn(warning);
      }
    }
  }

  private void warnOfEmptyFields() {
    if (sawRows) {
      unfilled().stream().limit(MAX_ITEMS).forEach(field -> context.warn(field.emptiness()));
    }
  }

  private String whyNone() {
    if (!asked.hasWhere() || !sawRows) {
      return filters.isEmpty()
          ? "No row matches: the tool has no rows at all."
          : "No row matches the filters "
              + filters
              + ". To see which values there are, ask again without a filter.";
    }
    String items =
        asked.typed().stream().limit(MAX_ITEMS).map(Quoting::show).collect(joining(" and "));
    return "No row matches where "
        + items
        + (filters.isEmpty() ? "" : ", among those of the filters " + filters)
        + "."
        + adviceOn(asked.conditions());
  }

  private static String adviceOn(List<Expression> conditions) {
    Map<Column, Set<String>> wanted = new LinkedHashMap<>();
    conditions.forEach(condition -> collectEqualities(condition, wanted));
    for (Map.Entry<Column, Set<String>> field : wanted.entrySet()) {
      Column column = field.getKey();
      if (field.getValue().size() > 1) {
        return " All conditions must hold at once. For one of several values, write "
            + Spellings.choices(column, Comparison.Operator.EQUAL, field.getValue())
            + (column.lists().isEmpty()
                ? "."
                : "; for each in an element of its own, any(...) and any(...).");
      }
    }
    return conditions.stream().anyMatch(each -> each.contains(Like.class::isInstance))
        ? " like must fit the whole text, with % for any characters; ilike ignores letter case, and contains takes a plain part of the text in any case."
        : "";
  }

  private static void collectEqualities(Expression condition, Map<Column, Set<String>> wanted) {
    if (condition instanceof And || condition instanceof Any) {
      condition.parts().forEach(part -> collectEqualities(part, wanted));
    } else if (condition instanceof Comparison test
        && test.operator() == Comparison.Operator.EQUAL
        && test.left() instanceof FieldValue field
        && test.right() instanceof Literal literal
        && literal.value() != null) {
      wanted
          .computeIfAbsent(field.column(), column -> new LinkedHashSet<>())
          .add(new CellText().of(literal.value()));
    }
  }
}
