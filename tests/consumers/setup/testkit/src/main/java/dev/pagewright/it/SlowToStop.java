package dev.pagewright.it;

import dev.pagewright.annotations.PaginatedTool;
import dev.pagewright.runtime.PagewrightServer;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.stream.Stream;

/** A tool whose page times out, and whose method returns only some time after the interrupt. */
public final class SlowToStop {
  private volatile String state = "running";

  /** Returns a server of this tool, for a host to mount. */
  public static PagewrightServer server() {
    return PagewrightServer.builder("slow")
        .tools(SlowToStopTools.of(new SlowToStop()))
        .timeout(Duration.ofSeconds(2))
        .build();
  }

  /** Never gives a page. Its export says whether the method has returned. */
  @PaginatedTool(name = "list_for_ever", streamWith = "state")
  public List<String> forEver(int offset, int limit) throws InterruptedException {
    try {
      new CountDownLatch(1).await();
    } catch (InterruptedException e) {
      Thread.sleep(500);
      state = "returned";
    }
    return List.of();
  }

  public Stream<String> state() {
    return Stream.of(state);
  }
}
