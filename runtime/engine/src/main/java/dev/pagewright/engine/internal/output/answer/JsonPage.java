package dev.pagewright.engine.internal.output.answer;

import dev.pagewright.engine.internal.common.json.TextOutput;
import dev.pagewright.engine.internal.source.row.JsonValueWriter;
import dev.pagewright.engine.internal.source.row.Projection;
import dev.pagewright.engine.internal.source.row.RowType;
import dev.pagewright.query.internal.row.Column;
import dev.pagewright.runtime.spi.Envelope;
import java.util.List;

/** A page as compact JSON. */
final class JsonPage<R> implements PageFormat<R> {
  private final RowType<R> type;
  private final Projection projection;
  private final JsonValueWriter values;

  JsonPage(RowType<R> type, List<Column> chosen, boolean structured, TextOutput out) {
    this.type = type;
    this.projection = type.project(chosen);
    this.values = type.jsonWriter(out, structured);
  }

  @Override
  public void write(R row) {
    values.row(row, type.writer(), projection);
  }

  @Override
  public String head(Envelope envelope, TextFacts facts) {
    JsonMembers json = new JsonMembers();
    facts.writeMembers(envelope, json);
    return json.upToRows();
  }

  @Override
  public String tail() {
    return JsonMembers.AFTER_ROWS;
  }
}
