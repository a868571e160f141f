package dev.pagewright.runtime.aggregate;

import dev.pagewright.runtime.argument.ArgumentReader;
import dev.pagewright.runtime.argument.Refusal;
import dev.pagewright.runtime.argument.SortArgument;
import dev.pagewright.runtime.json.Json;
import dev.pagewright.runtime.row.Columns;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** What an aggregate call asks for, beyond which rows. */
public final class AggregateRequest {
  static final String ROW_COUNT = "row_count";

  final List<Grouping> groupings;
  final List<Measure> measures = new ArrayList<>();
  final List<String> columns = new ArrayList<>();
  final List<SortArgument.Term> sort;
  final long limit;

  public AggregateRequest(ArgumentReader arguments, Columns fields) {
    Map<String, Object> outputs = new LinkedHashMap<>(Map.of(ROW_COUNT, ROW_COUNT));
    groupings =
        arguments.names(
            "group_by",
            text -> {
              Grouping grouping = Grouping.parse(text, fields);
              return claim(outputs, grouping.name(), grouping);
            });
    groupings.forEach(grouping -> columns.add(grouping.name()));
    columns.add(ROW_COUNT);
    for (Measure.Kind kind : Measure.Kind.values()) {
      measures.addAll(
          arguments.names(
              kind.argument(),
              text -> {
                Measure measure = new Measure(kind, fields.choose(text, kind::fits));
                return claim(outputs, measure.name(), measure);
              }));
    }
    measures.forEach(measure -> columns.add(measure.name()));
    sort = SortArgument.read(arguments, columns);
    limit = arguments.integer("limit", 1, Json.MAX_SAFE_INTEGER, Json.MAX_SAFE_INTEGER);
  }

  /** A row's own field may be called {@code row_count} or {@code sum_amount}. */
  private static <T> T claim(Map<String, Object> outputs, String name, T output) {
    if (!outputs.computeIfAbsent(name, unused -> output).equals(output)) {
      throw new Refusal("the answer would have two columns named " + name + ".");
    }
    return output;
  }

  public boolean usesZone() {
    return groupings.stream().anyMatch(Grouping::usesZone);
  }
}
