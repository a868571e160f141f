package dev.pagewright.sample;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import org.jdbi.v3.core.Handle;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

/** Needles and checksums: nothing in the middle of a large result is lost or rounded. */
@Tag("slow")
class WholeResultsIT {
  private static final int NEEDLES = 25;

  @TempDir Path folder;

  @ParameterizedTest(name = "{0} invoices, about {1} bytes")
  @CsvSource({"2000, 1000000", "24000, 12400000"})
  void oneExportFindsEveryNeedleAndOneAggregateEqualsSql(int invoices, int bytes) throws Exception {
    String url = "jdbc:h2:" + folder.resolve("billing");
    Map<Long, String> needles;
    List<String> sums;
    try (Database database = new Database(new DatabaseSettings(url, invoices));
        Handle sql = database.jdbi().open()) {
      needles = plantNeedles(sql, invoices);
      sums = sumsBySql(sql);
    }

    SampleApp app = new SampleApp(folder).with("SAMPLE_JDBC_URL", url);
    try (Client client = Client.stdio(app, "--max-inline-bytes", "0")) {
      JsonNode export = client.json("list_invoices_export", Map.of());
      byte[] file = Client.download(export);
      List<JsonNode> rows = Json.parseLines(new String(file, UTF_8));
      assertThat(file.length)
          .isCloseTo(bytes, withinPercentage(5))
          .isEqualTo(export.required("bytes").intValue());
      assertThat(HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(file)))
          .isEqualTo(export.required("sha256").stringValue());
      assertThat(export.required("count").intValue()).isEqualTo(invoices);
      assertThat(Json.ids(rows)).isEqualTo(Json.idsUpTo(invoices));
      assertThat(needlesIn(rows)).hasSize(NEEDLES).isEqualTo(needles);

      List<JsonNode> inline =
          Json.items(client.json("list_invoices_export", Map.of("output", "inline")));
      assertThat(needlesIn(inline)).isEqualTo(needles);
      assertThat(inline).isEqualTo(rows);

      assertThat(sumsByAggregate(client)).hasSizeGreaterThan(30).isEqualTo(sums);
    }
  }

  private static Map<Long, String> plantNeedles(Handle sql, int invoices) {
    Random random = new Random(invoices);
    Map<Long, String> needles = new HashMap<>();
    while (needles.size() < NEEDLES) {
      long id = random.nextLong(invoices / 4, invoices * 3L / 4);
      needles.put(id, "needle-" + Long.toHexString(random.nextLong()));
    }
    needles.forEach(
        (id, needle) -> sql.execute("UPDATE invoice SET notes = ? WHERE id = ?", needle, id));
    return needles;
  }

  private static Map<Long, String> needlesIn(List<JsonNode> rows) {
    return rows.stream()
        .filter(row -> row.required("notes").stringValue().startsWith("needle-"))
        .collect(
            Collectors.toMap(
                row -> row.get("id").longValue(), row -> row.get("notes").stringValue()));
  }

  private static List<String> sumsBySql(Handle sql) {
    return sql
        .select(
            """
            SELECT CONCAT_WS(' ', country, status, COUNT(*), SUM(amount), SUM(tax))
            FROM invoice GROUP BY country, status
            """)
        .mapTo(String.class)
        .list()
        .stream()
        .sorted()
        .toList();
  }

  private static List<String> sumsByAggregate(Client client) {
    JsonNode answer =
        client.json(
            "list_invoices_aggregate",
            Map.of(
                "group_by",
                List.of("country", "status"),
                "sum",
                List.of("amount", "tax"),
                "response_format",
                "json"));
    List<String> columns = List.of("country", "status", "row_count", "sum_amount", "sum_tax");
    return Json.items(answer).stream()
        .map(
            group ->
                columns.stream().map(name -> group.required(name).asString()).collect(joining(" ")))
        .sorted()
        .toList();
  }
}
