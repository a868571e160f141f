package dev.pagewright.server.internal.mcp;

import static java.util.Objects.requireNonNull;

import dev.pagewright.engine.internal.common.call.Log;
import dev.pagewright.engine.internal.common.json.Json;
import dev.pagewright.engine.internal.output.answer.Answer;
import dev.pagewright.engine.internal.tool.call.ToolRegistry;
import dev.pagewright.engine.internal.tool.host.Engine;
import dev.pagewright.runtime.Caller;
import org.jspecify.annotations.Nullable;

/**
 * Hands each request to the SDK server of its era, which is built when it is first needed. Those
 * servers run no tool: they would turn each answer into a string, and could not cancel a call.
 */
public final class Dispatcher {
  final Engine engine;
  final ToolRegistry tools;
  private @Nullable HandshakeProtocol handshake;
  private @Nullable ModernProtocol modern;

  public Dispatcher(Engine engine, ToolRegistry tools) {
    this.engine = engine;
    this.tools = tools;
  }

  /**
   * Returns the protocol's reply to a request. To a tool call that may run, it is a result that
   * still lacks the answer, which {@link #complete} adds.
   */
  Reply replyTo(Message.Request request, @Nullable Caller caller, boolean offersView) {
    try {
      if (offersView && McpApps.serves(request)) {
        // The SDK's servers have no resources, but would check and frame them as a list of tools.
        Reply empty =
            replyOfItsEra(new Message.Request(request.id(), "tools/list", request.params()));
        return empty.isError() ? empty : McpApps.replyTo(request, empty);
      }
      Reply reply = replyOfItsEra(request);
      if (reply.isError()) {
        return reply;
      }
      if (request.callsTool() && tools.find(request.toolName()) == null) {
        String name = String.valueOf(request.param("name"));
        return Reply.error(request.id(), Reply.INVALID_PARAMS, tools.unknown(name, caller));
      }
      if (request.listsTools()) {
        return reply.with(ToolMessages.listing(tools.visibleTo(caller), offersView));
      }
      return offersView ? reply.withCapabilities(McpApps.capabilities()) : reply;
    } catch (RuntimeException | Error e) {
      return internalError(request, e);
    }
  }

  private Reply replyOfItsEra(Message.Request request) {
    if (request.revision() instanceof String stated
        && request.isModern()
        && !Revisions.MODERN.contains(stated)) {
      return Revisions.unsupported(request.id(), stated);
    }
    if (request.continuesToolList()) {
      return Reply.error(
          request.id(),
          Reply.INVALID_PARAMS,
          "Invalid cursor: this server lists all its tools at once. Send none.");
    }
    return request.isModern() ? modern().replyTo(request) : handshake().replyTo(request);
  }

  /** Adds a tool's answer to the result with which {@link #replyTo} accepted the call. */
  Reply complete(Message.Request request, Reply accepted, Answer answer) {
    boolean hasSchema = requireNonNull(tools.find(request.toolName())).output() != null;
    // An interceptor may give plain text where the tool's outputSchema promises JSON.
    return request.isModern() && hasSchema && !answer.isStructured() && !answer.isError()
        ? Reply.error(request.id(), Reply.INTERNAL_ERROR, "Internal error")
        : accepted.with(ToolMessages.result(answer));
  }

  static Reply internalError(Message.Request request, Throwable cause) {
    String incident = Log.incident(Json.toText(request.method()), cause);
    return Reply.error(
        request.id(), Reply.INTERNAL_ERROR, "Internal error (incident " + incident + ").");
  }

  private synchronized HandshakeProtocol handshake() {
    if (handshake == null) {
      handshake = new HandshakeProtocol(engine.spec());
    }
    return handshake;
  }

  private synchronized ModernProtocol modern() {
    if (modern == null) {
      modern = new ModernProtocol(engine.spec());
    }
    return modern;
  }
}
