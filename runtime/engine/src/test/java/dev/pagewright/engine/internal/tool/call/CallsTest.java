package dev.pagewright.engine.internal.tool.call;

import static dev.pagewright.testkit.TestTool.numbered;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pagewright.runtime.ToolException;
import dev.pagewright.runtime.ToolResult;
import dev.pagewright.runtime.spi.Batch;
import dev.pagewright.runtime.spi.FieldType;
import dev.pagewright.runtime.spi.Query;
import dev.pagewright.testkit.Client;
import dev.pagewright.testkit.LogCapture;
import dev.pagewright.testkit.Shape;
import dev.pagewright.testkit.TestTool;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CallsTest {
  private final LogCapture log = new LogCapture();

  @AfterEach
  void releaseLog() {
    log.close();
  }

  private static TestTool failing(Exception failure) {
    return TestTool.binding(
        arguments -> {
          throw failure;
        });
  }

  @Test
  void aFailureShowsOnlyAnIncidentIdThatTheLogExplains() {
    String error = failing(new IOException("password=hunter2")).client().error("");
    assertThat(error).doesNotContain("hunter2", "IOException");
    String incident = error.replaceAll(".*incident (\\w+).*", "$1");
    assertThat(log.lines()).singleElement().asString().contains(incident, "hunter2");
  }

  @Test
  void theNextCallWorksAfterAnError() {
    AtomicBoolean broken = new AtomicBoolean(true);
    Client client =
        TestTool.binding(
                arguments -> {
                  if (broken.getAndSet(false)) {
                    throw new NoClassDefFoundError("com/example/Driver");
                  }
                  return Shape.LIST.query(numbered(1), 1);
                })
            .client();
    assertThat(client.error("")).contains("incident").doesNotContain("Driver");
    assertThat(Client.ids(client.page(""))).containsExactly(1L);
  }

  @Test
  void aToolExceptionSpeaksToTheModelEvenWhenWrapped() {
    assertThat(
            failing(
                    new ExecutionException(
                        new ToolException("Pick a year.", new IOException("secret"))))
                .client()
                .error(""))
        .isEqualTo("Pick a year.");
    assertThat(failing(ToolException.rateLimited(Duration.ofMillis(2100))).client().error(""))
        .contains("Wait 3 seconds");
  }

  @Test
  void aTimeoutInterruptsRunsCancelActionsAndLeavesTheThreadClean() throws InterruptedException {
    CountDownLatch cancelled = new CountDownLatch(1);
    TestTool slow =
        TestTool.binding(
            arguments -> {
              arguments.context().onCancel(cancelled::countDown);
              Thread.sleep(60_000);
              return null;
            });
    assertThat(new Client(slow.server().timeout(Duration.ofMillis(300))).error(""))
        .contains("timed out after 0.3 s (--timeout)");
    assertThat(Thread.currentThread().isInterrupted()).isFalse();
    assertThat(cancelled.await(30, TimeUnit.SECONDS)).isTrue();
  }

  @Test
  void aScanStopsBetweenRowsAndLeavesNoFile(@TempDir Path exports) {
    AtomicBoolean closed = new AtomicBoolean();
    TestTool endless =
        TestTool.of(
            Query.whole(
                () ->
                    Batch.of(
                        Stream.generate(() -> TestTool.row("id", 1L))
                            .onClose(() -> closed.set(true)))));
    assertThat(
            new Client(endless.server().exportDir(exports).scanTimeout(Duration.ofMillis(500)))
                .error(Client.EXPORT, ""))
        .contains("--scan-timeout");
    assertThat(closed).isTrue();
    assertThat(exports).isEmptyDirectory();
  }

  @Test
  void interceptorsWrapFetchingAndWritingOnOneThread() {
    ThreadLocal<String> transaction = new ThreadLocal<>();
    List<String> events = new ArrayList<>();
    Object lazy =
        new Object() {
          @Override
          public String toString() {
            return transaction.get();
          }
        };
    Client client =
        new Client(
            TestTool.values(FieldType.TEXT, lazy)
                .server()
                .around(
                    (context, call) -> {
                      ToolResult result = call.proceed();
                      events.add(context.toolName() + " gave " + result.rowCount());
                      return result;
                    })
                .around(
                    (context, call) -> {
                      transaction.set("open");
                      try {
                        return call.proceed();
                      } catch (RuntimeException e) {
                        events.add("rollback");
                        throw e;
                      } finally {
                        transaction.remove();
                      }
                    }));
    assertThat(client.page("").at("/items/0/v").asString()).isEqualTo("open");
    client.error("`limit`:0");
    assertThat(events).containsExactly("list_items gave 1", "rollback");
  }

  @Test
  void twoToolsOfOneNameFailAtStart() {
    assertThatThrownBy(
            () ->
                TestTool.over(List.of())
                    .server()
                    .tools(TestTool.over(List.of()).named("list_items_export").toolSet())
                    .build())
        .hasMessageContaining("Two tools are named list_items_export");
  }
}
