package dev.pagewright.server.internal.mcp;

import dev.pagewright.engine.internal.common.call.Call;
import dev.pagewright.engine.internal.common.call.Log;
import dev.pagewright.engine.internal.common.json.Json;
import dev.pagewright.engine.internal.tool.call.Descriptor;
import dev.pagewright.engine.internal.tool.call.PreparedCall;
import dev.pagewright.engine.internal.tool.call.ToolRegistry;
import dev.pagewright.engine.internal.tool.host.Engine;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Hands each request to the SDK server of its era. A server is built when it is first needed. */
public final class Dispatcher {
  private final Engine engine;
  private final ToolRegistry tools;
  private @Nullable HandshakeProtocol handshake;
  private @Nullable ModernProtocol modern;

  public Dispatcher(Engine engine, ToolRegistry tools) {
    this.engine = engine;
    this.tools = tools;
  }

  Executor threads() {
    return engine.threads();
  }

  /** Prepares the call that a request makes, if it calls a tool that exists. */
  @Nullable PreparedCall prepare(Message.Request request, Call call) {
    Descriptor tool = tools.find(request.toolName());
    return tool == null ? null : tools.prepare(tool.name(), request.arguments(), call);
  }

  /** Handles a request on the current thread. {@code reply} is called exactly once. */
  void dispatch(Message.Request request, RequestScope scope, Consumer<Reply> reply) {
    try {
      if (request.revision() instanceof String stated
          && request.isModern()
          && !Revisions.MODERN.contains(stated)) {
        reply.accept(Revisions.unsupported(request.id(), stated));
      } else if (request.continuesToolList()) {
        reply.accept(
            Reply.error(
                request.id(),
                Reply.INVALID_PARAMS,
                "Invalid cursor: this server lists all its tools at once. Send none."));
      } else if (request.isModern()) {
        modern().handle(request, scope, reply);
      } else {
        handshake().handle(request, scope, reply);
      }
    } catch (RuntimeException | Error e) {
      reply.accept(internalError(request, e));
    }
  }

  static Reply internalError(Message.Request request, Throwable cause) {
    String incident = Log.incident(Json.toText(request.method()), cause);
    return Reply.error(
        request.id(), Reply.INTERNAL_ERROR, "Internal error (incident " + incident + ").");
  }

  private synchronized HandshakeProtocol handshake() {
    if (handshake == null) {
      handshake = new HandshakeProtocol(engine, tools);
    }
    return handshake;
  }

  private synchronized ModernProtocol modern() {
    if (modern == null) {
      modern = new ModernProtocol(engine, tools);
    }
    return modern;
  }
}
