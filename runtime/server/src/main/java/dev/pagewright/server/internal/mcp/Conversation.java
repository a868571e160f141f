package dev.pagewright.server.internal.mcp;

import static java.util.Objects.requireNonNull;

import dev.pagewright.engine.internal.common.call.Call;
import dev.pagewright.engine.internal.common.call.SerialTasks;
import dev.pagewright.engine.internal.common.json.Json;
import dev.pagewright.engine.internal.tool.call.CallRunner;
import dev.pagewright.engine.internal.tool.call.PreparedCall;
import dev.pagewright.runtime.ToolCall;
import dev.pagewright.runtime.ToolException;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** The requests of one client that are under way: their threads, progress and cancellation. */
public final class Conversation {
  private final Dispatcher dispatcher;
  private final RunningCalls cancellable;
  private final String account;
  private final Set<Exchange> running = ConcurrentHashMap.newKeySet();

  /** Whether the handshake settled on a revision whose errors state a null id. */
  private volatile boolean nullIds;

  /** Whether the handshake agreed on MCP Apps. */
  private volatile boolean hasApps;

  /** Creates the conversation of a connection or a session, which cancels only its own calls. */
  public Conversation(Dispatcher dispatcher) {
    this(dispatcher, new RunningCalls(), "", false);
  }

  /**
   * Creates a conversation that can cancel the calls of an account's other conversations.
   *
   * @param hasApps whether the handshake, in one of those, agreed on MCP Apps
   */
  public Conversation(
      Dispatcher dispatcher, RunningCalls cancellable, String account, boolean hasApps) {
    this.dispatcher = dispatcher;
    this.cancellable = cancellable;
    this.account = account;
    this.hasApps = hasApps;
  }

  /** Takes messages, and returns without waiting for any tool. */
  public void receive(Incoming incoming, Sender sender, Outbox outbox) {
    Replies replies = new Replies(incoming, outbox);
    for (Message message : incoming.messages()) {
      if (message instanceof Message.Request request) {
        if (request.isHandshake() && request.params() != null) {
          nullIds = Revisions.hasNullIds(request.params().get("protocolVersion"));
          hasApps = McpApps.isAgreedBy(request);
        }
        new Exchange(request, sender, replies).start();
      } else if (message instanceof Message.Invalid invalid) {
        // Only a revision with null ids has batches.
        Reply error = invalid.error();
        replies.finish(nullIds || incoming.batch() ? error.statingNullId() : error);
      } else {
        if (message instanceof Message.Cancellation cancellation) {
          cancel(cancellation.requestId());
        }
        replies.finish(null);
      }
    }
  }

  private void cancel(Object requestId) {
    RunningCalls.Cancellable call = cancellable.only(new RunningCalls.Name(account, requestId));
    if (call != null) {
      call.cancel();
    }
  }

  /** Stops every call, as when the client has gone. */
  public void cancelAll() {
    running.forEach(Exchange::cancel);
  }

  /** One request, from its arrival to its reply. */
  private final class Exchange implements ToolCall.Progress, RunningCalls.Cancellable {
    private final RunningCalls.Name name;
    private final Message.Request request;
    private final Sender sender;
    private final Outbox outbox;
    private final @Nullable Object progressToken;
    private final Call call;
    private final SerialTasks output = new SerialTasks();
    private boolean finished;

    Exchange(Message.Request request, Sender sender, Outbox outbox) {
      this.name = new RunningCalls.Name(account, request.id());
      this.request = request;
      this.sender = sender;
      this.outbox = outbox;
      this.progressToken = request.meta("progressToken");
      this.call =
          new Call(
              sender.caller(),
              sender.delivery(),
              progressToken == null ? null : this,
              dispatcher.engine.threads());
      call.willBeQuoted();
    }

    void start() {
      boolean offersView = request.isModern() ? McpApps.isAgreedBy(request) : hasApps;
      Reply reply = dispatcher.replyTo(request, sender.caller(), offersView);
      String tool = request.toolName();
      if (tool == null || reply.isError()) {
        finish(reply);
        return;
      }
      PreparedCall prepared =
          dispatcher.tools.prepare(tool, requireNonNull(request.arguments()), call);
      running.add(this);
      cancellable.add(name, this);
      try {
        sender.scheduler().submit(prepared, () -> run(prepared, reply));
      } catch (ToolException refusal) {
        call.refuse(refusal);
        run(prepared, reply);
      }
    }

    private void run(PreparedCall prepared, Reply accepted) {
      CallRunner runner = dispatcher.engine.runner();
      try {
        runner.run(
            prepared,
            answer -> finishUnlessWithdrawn(dispatcher.complete(request, accepted, answer)));
      } catch (RuntimeException | Error e) {
        finishUnlessWithdrawn(Dispatcher.internalError(request, e));
      }
    }

    @Override
    public void cancel() {
      if (call.stop(Call.Stop.CANCELLED)) {
        finish(null);
      }
    }

    private void finishUnlessWithdrawn(Reply reply) {
      finish(call.isWithdrawn() ? null : reply);
    }

    private void finish(@Nullable Reply reply) {
      running.remove(this);
      cancellable.remove(name, this);
      output.run(
          () -> {
            if (!finished) {
              finished = true;
              outbox.finish(reply);
            }
          });
    }

    @Override
    public void report(long rows, OptionalLong total) {
      Long known = total.orElse(-1) >= rows ? (Long) total.getAsLong() : null;
      Map<String, Object> params =
          Json.object("progressToken", progressToken, "progress", rows, "total", known);
      Map<String, Object> notification =
          Json.object("jsonrpc", "2.0", "method", "notifications/progress", "params", params);
      // Stopping the call interrupts this thread, which in a write would break the connection.
      output.runOn(
          dispatcher.engine.threads(),
          () -> {
            if (!finished) {
              outbox.progress(notification);
            }
          });
    }
  }

  /** Passes on the reply to one message, or collects those to a batch into one array. */
  private static final class Replies implements Outbox {

    private final Outbox outbox;
    private final boolean batch;
    private final Queue<Object> collected = new ConcurrentLinkedQueue<>();
    private final AtomicInteger open;

    Replies(Incoming incoming, Outbox outbox) {
      this.outbox = outbox;
      this.batch = incoming.batch();
      this.open = new AtomicInteger(incoming.messages().size());
    }

    @Override
    public void progress(Map<String, Object> notification) {
      outbox.progress(notification);
    }

    @Override
    public void finish(@Nullable Object reply) {
      if (batch && reply != null) {
        collected.add(reply);
      }
      if (open.decrementAndGet() == 0) {

        outbox.finish(collected.isEmpty() ? reply : List.copyOf(collected));
      }
    }
  }
}
