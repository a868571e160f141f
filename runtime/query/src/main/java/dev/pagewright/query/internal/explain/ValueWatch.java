package dev.pagewright.query.internal.explain;

import dev.pagewright.query.internal.evaluate.Evaluator;
import dev.pagewright.query.internal.evaluate.Evaluators;
import dev.pagewright.query.internal.expression.Expression;
import dev.pagewright.query.internal.expression.Expression.FieldValue;
import dev.pagewright.runtime.ToolException;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Shows one value of each row to the texts that it is compared with, until rows have had them. */
final class ValueWatch {
  private final Evaluator<Optional<Object>> value;
  private final List<TextWatch> ofEveryValue = new ArrayList<>();

  /** So that a long list of texts costs a row no more than a short one. */
  private final Map<String, List<TextWatch>> byText = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

  ValueWatch(Expression overOneField, ZoneId zone) {
    value =
        new Evaluators<Optional<Object>>(zone) {
          @Override
          protected @Nullable Evaluator<Optional<Object>> input(Expression part) {
            return part instanceof FieldValue ? cell -> cell.orElse(null) : null;
          }
        }.of(overOneField);
  }

  void add(TextWatch watch) {
    (watch.needsEveryValue()
            ? ofEveryValue
            : byText.computeIfAbsent(watch.sought.text().strip(), text -> new ArrayList<>()))
        .add(watch);
  }

  /** Takes the field's cell, and returns whether every text is found. */
  boolean offer(@Nullable Object cell, boolean noneMatched) {
    String text;
    try {
      text = value.evaluate(Optional.ofNullable(cell)) instanceof String made ? made : null;
    } catch (ToolException failure) {
      // The call itself may never compute it for this row.
      return false;
    }
    show(ofEveryValue, text, noneMatched);
    if (text != null && !byText.isEmpty()) {
      byText.computeIfPresent(
          text.strip(), (same, watches) -> show(watches, text, noneMatched) ? null : watches);
    }
    return ofEveryValue.isEmpty() && byText.isEmpty();
  }

  private static boolean show(List<TextWatch> watches, @Nullable String text, boolean noneMatched) {
    for (int i = watches.size() - 1; i >= 0; i--) {
      watches.get(i).offer(text, noneMatched);
      if (watches.get(i).isFound()) {
        watches.remove(i);
      }
    }
    return watches.isEmpty();
  }
}
