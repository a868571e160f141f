package dev.pagewright.benchmark.driver;

import static java.util.stream.Collectors.joining;

import dev.pagewright.benchmark.rows.Invoice;
import dev.pagewright.benchmark.rows.Invoices;
import dev.pagewright.benchmark.rows.Letter;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.DigestInputStream;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.MappingIterator;
import tools.jackson.databind.json.JsonMapper;

/** Holds every server's answers to the rows themselves, and so to each other. */
final class Answers {
  static final String EXPORT = "{\"output\":\"jsonl\"}";

  static final String AGGREGATE =
      "{\"group_by\":[\"status\"],\"sum\":[\"amount\"],\"response_format\":\"json\"}";

  static final JsonMapper JSON =
      JsonMapper.builder(
              JsonFactory.builder()
                  .streamReadConstraints(
                      StreamReadConstraints.builder().maxStringLength(Integer.MAX_VALUE).build())
                  .build())
          .enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS)
          .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
          .build();

  private record Page(int total, List<Invoice> items) {}

  private record Letters(List<Letter> items) {}

  private Answers() {}

  static void require(boolean holds, Supplier<String> fault) {
    if (!holds) {
      throw new IllegalStateException(fault.get());
    }
  }

  static void requireEqual(String what, Object actual, Object expected) {
    require(expected.equals(actual), () -> what + " is " + actual + ", not " + expected);
  }

  /** Checks that a JSON answer holds {@code count} of the {@code total} rows, from an offset on. */
  static void checkRows(Reply reply, int total, int offset, int count) {
    Page page = JSON.readValue(reply.text(), Page.class);
    requireEqual("The total", page.total(), total);
    checkRows(page.items().iterator(), Invoices.streamed(total).subList(offset, offset + count));
  }

  private static void checkRows(Iterator<Invoice> actual, List<Invoice> expected) {
    for (Invoice row : expected) {
      require(actual.hasNext(), () -> "The rows end before " + row.id());
      requireEqual("A row", actual.next(), row);
    }
    require(!actual.hasNext(), () -> "There are more than " + expected.size() + " rows");
  }

  /** Checks that a Markdown page has a line for each row, with all its fields. */
  static void checkTable(Reply reply, int total, int offset) {
    List<String> lines = reply.text().lines().filter(line -> line.startsWith("| INV-")).toList();
    List<String> expected =
        Invoices.streamed(total).subList(offset, offset + Server.PAGE_ROWS).stream()
            .map(row -> tableLine(cellsOf(row)))
            .toList();
    requireEqual("The table", lines, expected);
  }

  static void checkLetters(Reply reply, int offset) {
    requireEqual(
        "The letters",
        JSON.readValue(reply.text(), Letters.class).items(),
        lettersFrom(offset).toList());
  }

  static void checkLetterTable(Reply reply, int offset) {
    requireEqual(
        "The table",
        reply.text().lines().filter(line -> line.startsWith("| 1")).toList(),
        lettersFrom(offset)
            .map(
                row ->
                    tableLine(
                        Stream.of(
                            row.id(),
                            row.customer(),
                            row.country(),
                            row.status(),
                            row.amount(),
                            row.sent(),
                            row.body())))
            .toList());
  }

  private static Stream<Letter> lettersFrom(int offset) {
    return IntStream.range(offset, offset + Server.PAGE_ROWS)
        .mapToObj(Invoices.streamed(Invoices.DEFAULT_ROWS)::get)
        .map(Letter::of);
  }

  private static String tableLine(Stream<Object> cells) {
    return cells.map(Object::toString).collect(joining(" | ", "| ", " |"));
  }

  static Stream<Object> cellsOf(Invoice row) {
    return Stream.of(
        row.id(),
        row.customer(),
        row.email(),
        row.address(),
        row.country(),
        row.status(),
        row.currency(),
        row.amount(),
        row.tax(),
        row.quantity(),
        row.recurring(),
        row.issued(),
        row.due(),
        row.updated(),
        row.notes());
  }

  /** Reads an export back, checks every row and the hash, and removes the file. */
  static void checkExport(Reply reply, int total) throws Exception {
    JsonNode answer = reply.json();
    Path file = Path.of(answer.required("path").asString());
    MessageDigest sha256 = MessageDigest.getInstance("SHA-256");
    try (MappingIterator<Invoice> rows =
        JSON.readerFor(Invoice.class)
            .readValues(new DigestInputStream(Files.newInputStream(file), sha256))) {
      checkRows(rows, Invoices.streamed(total));
    }
    requireEqual("The count", answer.required("count").asInt(), total);
    requireEqual(
        "The hash",
        answer.required("sha256").asString(),
        HexFormat.of().formatHex(sha256.digest()));
    Files.delete(file);
  }

  /** Checks the answer to {@link #AGGREGATE}. */
  static void checkAggregate(Reply reply, int total) {
    Map<String, Long> counts = new TreeMap<>();
    Map<String, BigDecimal> sums = new TreeMap<>();
    for (Invoice row : Invoices.streamed(total)) {
      counts.merge(row.status().name(), 1L, Long::sum);
      sums.merge(row.status().name(), row.amount(), BigDecimal::add);
    }
    Map<String, Long> givenCounts = new TreeMap<>();
    Map<String, BigDecimal> givenSums = new TreeMap<>();
    for (JsonNode group : reply.json().required("items")) {
      String status = group.required("status").asString();
      givenCounts.put(status, group.required("row_count").asLong());
      givenSums.put(status, group.required("sum_amount").decimalValue());
    }
    requireEqual("The count by status", givenCounts, counts);
    requireEqual("The sum by status", givenSums, sums);
  }
}
