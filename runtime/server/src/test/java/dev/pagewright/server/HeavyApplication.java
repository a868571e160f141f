package dev.pagewright.server;

import static dev.pagewright.testkit.TestTool.row;

import dev.pagewright.runtime.PagewrightServer;
import dev.pagewright.runtime.ToolSet;
import dev.pagewright.runtime.spi.Arguments;
import dev.pagewright.runtime.spi.Batch;
import dev.pagewright.runtime.spi.Field;
import dev.pagewright.runtime.spi.FieldType;
import dev.pagewright.runtime.spi.Filter;
import dev.pagewright.runtime.spi.FilterType;
import dev.pagewright.runtime.spi.Query;
import dev.pagewright.testkit.TestTool;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Tools with as many rows as a call asks for, each with a text of its own of a given length. */
final class HeavyApplication {
  private static final Filter<Integer> ROWS = Filter.required("rows", FilterType.of(Integer.class));
  private static final Filter<Integer> CHARS =
      Filter.required("chars", FilterType.of(Integer.class));

  /** Whether a character takes two bytes. */
  private static final Filter<Boolean> WIDE = Filter.optional("wide", FilterType.of(Boolean.class));

  /** What the application keeps for itself. */
  static final byte[][] OWN = new byte[Integer.getInteger("ownMiB", 0) * 16][64 << 10];

  private HeavyApplication() {}

  public static void main(String[] args) {
    PagewrightServer.builder("heavy")
        .tools(
            ToolSet.of(
                tool("streamed", call -> Query.whole(() -> Batch.of(rows(call, 0)))),
                tool(
                    "batched",
                    call ->
                        Query.byOffset(
                            (offset, limit) -> Batch.of(rows(call, offset).limit(limit).toList()))),
                tool(
                    "unlimited",
                    call ->
                        Query.byOffset(
                            (offset, limit) -> Batch.of(rows(call, offset).limit(1000).toList()))),
                tool(
                    "stuck",
                    call ->
                        Query.whole(
                            () ->
                                Batch.of(
                                    Stream.concat(
                                        rows(call, 0), Stream.generate(HeavyApplication::hang)))))))
        .run(args);
  }

  private static TestTool tool(String name, TestTool.Binding binding) {
    return TestTool.binding(binding)
        .named(name)
        .fields(Field.of("id", FieldType.INTEGER), Field.of("text", FieldType.TEXT))
        .define(tool -> tool.filters(ROWS, CHARS, WIDE));
  }

  private static Stream<Map<String, Object>> rows(Arguments call, long offset) {
    int chars = call.get(CHARS);
    String letter = Boolean.TRUE.equals(call.getOrNull(WIDE)) ? "\u0416" : "x";
    return LongStream.range(offset, call.get(ROWS))
        .mapToObj(id -> row("id", id, "text", id + letter.repeat(chars)));
  }

  /** Ignores interrupts, as a JDBC driver does. */
  private static Map<String, Object> hang() {
    System.err.println("stuck: hanging");
    return new CompletableFuture<Map<String, Object>>().join();
  }
}
