package dev.pagewright.engine.internal.plan;

import dev.pagewright.annotations.internal.BuiltInArgument;
import dev.pagewright.engine.internal.common.json.Json;
import dev.pagewright.engine.internal.source.cursor.Position;
import dev.pagewright.engine.internal.source.cursor.Window;
import dev.pagewright.engine.internal.source.row.Columns;
import dev.pagewright.engine.internal.tool.argument.ArgumentReader;
import dev.pagewright.engine.internal.tool.argument.SortArgument;
import dev.pagewright.query.internal.expression.Expression;
import dev.pagewright.query.internal.language.CallLanguage;
import dev.pagewright.query.internal.language.ListRules;
import dev.pagewright.query.internal.language.WhereReader;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads the arguments that hold expressions. A plain page never loads this class. */
final class ScanArguments {
  private final ArgumentReader arguments;
  private final ZoneId zone;
  private final CallLanguage language;
  private final List<Expression> conditions = new ArrayList<>();
  private final @Nullable Where where;

  ScanArguments(
      ArgumentReader arguments, Columns columns, ZoneId zone, @Nullable String aggregateTool) {
    this.arguments = arguments;
    this.zone = zone;
    this.language = new CallLanguage(columns, arguments.values(), zone);
    WhereReader reader = new WhereReader(language, aggregateTool);
    List<String> typed =
        arguments.strings(
            BuiltInArgument.WHERE,
            item -> {
              conditions.addAll(reader.read(item));
              return item;
            });
    this.where =
        typed.isEmpty()
            ? null
            : new Where(ListRules.onRows(conditions), List.copyOf(typed), language.sought());
  }

  Plan rows(List<SortArgument.Term> order, boolean sortsRows, Window window) {
    language.requireCoherence();
    if (language.usesZone()) {
      language.warn(
          "Dates and times without an offset in where were read in the time zone "
              + zone.getId()
              + ".");
    }
    return new Plan(
        where, null, order, sortsRows, window, zone, language.usesZone(), language.warnings());
  }

  Plan groups() {
    AggregationArguments groups = new AggregationArguments(arguments, language);
    language.requireCoherence();
    long limit =
        arguments.integer(
            BuiltInArgument.GROUP_LIMIT, 1, Json.MAX_SAFE_INTEGER, Window.ALL.limit());
    return new Plan(
        where,
        groups.of(conditions),
        groups.order(),
        false,
        new Window(Position.START, limit),
        zone,
        language.usesZone(),
        language.warnings());
  }
}
