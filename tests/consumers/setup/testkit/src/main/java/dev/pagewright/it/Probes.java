package dev.pagewright.it;

import dev.pagewright.annotations.Arg;
import dev.pagewright.annotations.PaginatedTool;
import dev.pagewright.runtime.PagewrightServer;
import dev.pagewright.runtime.ToolContext;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;

/** Tools that report how their host treats them. */
public final class Probes {
  /** What reached a method, and where. */
  public record Sighting(BigDecimal amount, String thread) {}

  private final CountDownLatch released = new CountDownLatch(1);
  private final List<String> events = new CopyOnWriteArrayList<>();

  /** Returns a server of these tools, for a host to mount. */
  public static PagewrightServer server() {
    return PagewrightServer.builder("probes")
        .tools(ProbesTools.of(new Probes()))
        .exportDir(Path.of("target/exports"))
        .build();
  }

  /**
   * Lists what this call received.
   *
   * @param amount any decimal
   */
  @PaginatedTool(name = "list_sightings")
  public List<Sighting> sightings(@Arg(defaultValue = "0") BigDecimal amount) {
    return List.of(new Sighting(amount, Thread.currentThread().getName()));
  }

  /** Lists the caller's subject. */
  @PaginatedTool(name = "list_audited", scopes = "audit")
  public List<String> audited(ToolContext context) {
    return List.of(context.caller().orElseThrow().subject());
  }

  /** Waits for {@code list_release}, and notes whether it was stopped first. */
  @PaginatedTool(name = "list_slowly")
  public List<String> slowly(ToolContext context) {
    events.add("started");
    try {
      released.await();
      events.add(context.isCancelled() ? "cancelled" : "finished");
    } catch (InterruptedException e) {
      events.add("interrupted");
    }
    return List.of();
  }

  /** Lets {@code list_slowly} go on. */
  @PaginatedTool(name = "list_release")
  public List<String> release() {
    released.countDown();
    return List.of();
  }

  /** Lists what has happened to {@code list_slowly}. */
  @PaginatedTool(name = "list_events")
  public List<String> events() {
    return List.copyOf(events);
  }
}
