package dev.pagewright.server.testing;

import dev.pagewright.runtime.PagewrightServer;
import dev.pagewright.runtime.ServerSetup;
import dev.pagewright.runtime.ToolSet;
import dev.pagewright.runtime.spi.Batch;
import dev.pagewright.runtime.spi.FieldType;
import dev.pagewright.runtime.spi.Filter;
import dev.pagewright.runtime.spi.FilterType;
import dev.pagewright.runtime.spi.Launcher;
import dev.pagewright.runtime.spi.Query;
import dev.pagewright.testkit.Shape;
import dev.pagewright.testkit.TestTool;
import java.util.Collections;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.LongStream;

/** An application that prints, keeps a thread alive and has slow queries, as real ones do. */
public final class UnrulyApplication implements ServerSetup, AutoCloseable {
  private static final Filter<Integer> MILLIS =
      Filter.required("millis", FilterType.of(Integer.class));

  UnrulyApplication() {
    System.out.print("loading");
    new Thread(
            () -> {
              while (true) {
                LockSupport.park();
              }
            })
        .start();
  }

  public static void main(String[] args) {
    Launcher.launch("unruly", "1.2", UnrulyApplication::new, application -> items(), args);
  }

  static ToolSet items() {
    return ToolSet.of(
        TestTool.binding(
            arguments -> {
              System.out.print("querying");
              return Shape.OFFSET_COUNTED.query(TestTool.numbered(QuickCalls.ROWS), 1000);
            }));
  }

  @Override
  public void configure(PagewrightServer.Builder server) {
    TestTool slow =
        TestTool.binding(
            arguments -> {
              System.err.println("slow: started");
              try {
                Thread.sleep(arguments.get(MILLIS));
              } catch (InterruptedException e) {
                System.err.println("slow: stopped");
                throw e;
              }
              return Shape.LIST.query(TestTool.numbered(1), 1);
            });
    TestTool stuck =
        TestTool.binding(arguments -> new CompletableFuture<Query<Map<String, Object>>>().join());
    server
        .instructions("Be exact.")
        .tools(
            ToolSet.of(
                slow.named("slow").define(tool -> tool.filters(MILLIS)),
                endless().named("endless").define(tool -> tool.filters(MILLIS)),
                TestTool.values(
                        FieldType.TEXT, Collections.nCopies(80, "x".repeat(100_000)).toArray())
                    .named("wide")
                    .define(tool -> tool.filters(MILLIS)),
                stuck.named("stuck").define(tool -> tool.filters(MILLIS)),
                TestTool.over(TestTool.numbered(1))
                    .named("typed")
                    .define(tool -> tool.outputSchema("{\"type\":\"object\"}"))));
  }

  private static TestTool endless() {
    return TestTool.of(
        Query.whole(
            () ->
                Batch.of(
                    LongStream.iterate(1, id -> id + 1)
                        .peek(id -> System.err.print(id == 20_000 ? "endless: under way\n" : ""))
                        .mapToObj(id -> TestTool.row("id", id))
                        .onClose(() -> System.err.println("endless: closed")))));
  }

  @Override
  public void close() {
    System.err.println("application: closed");
  }
}
