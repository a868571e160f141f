package dev.pagewright.server.internal.stdio;

import static java.util.Objects.requireNonNullElse;

import dev.pagewright.engine.internal.common.call.FileDelivery;
import dev.pagewright.engine.internal.common.call.Log;
import dev.pagewright.engine.internal.common.call.ServerThreads;
import dev.pagewright.engine.internal.common.config.Settings;
import dev.pagewright.engine.internal.common.json.Utf8Buffer;
import dev.pagewright.engine.internal.tool.call.PreparedCall;
import dev.pagewright.engine.internal.tool.call.ToolOptions;
import dev.pagewright.engine.internal.tool.host.Engine;
import dev.pagewright.server.internal.mcp.Conversation;
import dev.pagewright.server.internal.mcp.Dispatcher;
import dev.pagewright.server.internal.mcp.Incoming;
import dev.pagewright.server.internal.mcp.Outbox;
import dev.pagewright.server.internal.mcp.RequestMemory;
import dev.pagewright.server.internal.mcp.RequestOptions;
import dev.pagewright.server.internal.mcp.Scheduler;
import dev.pagewright.server.internal.mcp.Sender;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Map;
import java.util.concurrent.Semaphore;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;

/** Serves one client until its input ends and every request has its reply. */
public final class StdioServer implements Scheduler {
  private static final int DEFAULT_CALLS = 8;

  /** Reading pauses while requests that wait for their replies take this many KiB of memory. */
  private static final int BACKLOG_KIB = (int) (Math.min(RequestMemory.LIMIT, 64 << 20) >> 10);

  private final Settings settings;
  private final ServerThreads threads;
  private final Sender client = new Sender(null, FileDelivery.BY_PATH, this);
  private final Conversation conversation;
  private final CallQueue pages;
  private final CallQueue scans;
  private final Semaphore backlog = new Semaphore(BACKLOG_KIB);
  private final LineWriter out;
  private volatile boolean clientGone;

  public StdioServer(Engine engine, OutputStream output) {
    settings = engine.settings();
    threads = engine.threads();
    conversation = new Conversation(new Dispatcher(engine, engine.localTools()));
    // Scans have threads of their own, so that they can't starve pages.
    int calls = requireNonNullElse(settings.find(RequestOptions.MAX_CALLS), DEFAULT_CALLS);
    pages = new CallQueue("page", calls, settings.get(ToolOptions.TIMEOUT), threads);
    scans =
        new CallQueue(
            "scan",
            settings.get(RequestOptions.MAX_SCANS),
            settings.get(ToolOptions.SCAN_TIMEOUT),
            threads);
    out = new LineWriter(output);
  }

  public void serve(InputStream input) throws IOException {
    LineReader lines = new LineReader(input, settings.get(RequestOptions.MAX_REQUEST_BYTES));
    while (!clientGone && lines.next()) {
      if (lines.isBlank()) {
        continue;
      }
      Utf8Buffer line = lines.line();
      long memory = lines.isTooLong() ? 0 : RequestMemory.of(line);
      boolean fits = memory <= RequestMemory.LIMIT;
      int kib = fits ? (int) Math.min(BACKLOG_KIB, 1 + memory / 1024) : 1;
      backlog.acquireUninterruptibly(kib);
      Incoming incoming;
      if (lines.isTooLong()) {
        incoming = Incoming.refused(Incoming.tooLarge(Incoming.idIn(lines.wholeLine()), settings));
      } else if (fits) {
        incoming = Incoming.parse(line, settings);
      } else {
        incoming =
            Incoming.refused(Incoming.tooMuchMemory(Incoming.idIn(lines.wholeLine()), settings));
      }
      conversation.receive(incoming, client, new Replies(kib));
    }
    backlog.acquireUninterruptibly(BACKLOG_KIB);
  }

  @Override
  public void submit(PreparedCall prepared, Runnable work) {
    (prepared.isScan() ? scans : pages).submit(prepared.call(), work);
  }

  /** Stops the calls under way, so that their repositories can be closed. */
  public void stop() throws InterruptedException {
    // Off this thread, since cancelling may write the rest of a batch to a client that does not
    // read.
    threads.execute(conversation::cancelAll);
    pages.stop();
    scans.stop();
  }

  private void send(Object message) {
    if (clientGone) {
      return;
    }
    try {
      out.write(message);
    } catch (IOException | JacksonException e) {
      clientGone = true;
      Log.debug("Standard output is closed", e);
      threads.execute(conversation::cancelAll);
    }
  }

  private final class Replies implements Outbox {
    private final int kib;

    Replies(int kib) {
      this.kib = kib;
    }

    @Override
    public void progress(Map<String, Object> notification) {
      send(notification);
    }

    @Override
    public void finish(@Nullable Object reply) {
      try {
        if (reply != null) {
          send(reply);
        }
      } finally {
        backlog.release(kib);
      }
    }
  }
}
