package dev.pagewright.server.internal.http;

import dev.pagewright.engine.internal.common.call.ServerThreads;
import dev.pagewright.server.internal.mcp.Conversation;
import dev.pagewright.server.internal.mcp.Dispatcher;
import dev.pagewright.server.internal.mcp.Incoming;
import dev.pagewright.server.internal.mcp.McpApps;
import dev.pagewright.server.internal.mcp.Message;
import dev.pagewright.server.internal.mcp.Reply;
import dev.pagewright.server.internal.mcp.Revisions;
import dev.pagewright.server.internal.mcp.RunningCalls;
import dev.pagewright.server.internal.mcp.Sender;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.util.Collections;
import java.util.concurrent.CompletionStage;
import java.util.function.Function;

/** {@code /mcp}: Streamable HTTP for every revision, without sessions. */
final class StreamableEndpoint {
  private final Dispatcher dispatcher;
  private final Function<AuthenticatedRequest, Sender> senders;
  private final RequestBodyReader bodies;
  private final ServerThreads threads;
  private final RunningCalls cancellable = new RunningCalls();

  StreamableEndpoint(
      Dispatcher dispatcher,
      Function<AuthenticatedRequest, Sender> senders,
      RequestBodyReader bodies,
      ServerThreads threads) {
    this.dispatcher = dispatcher;
    this.senders = senders;
    this.bodies = bodies;
    this.threads = threads;
  }

  void handle(AuthenticatedRequest admitted) throws IOException {
    bodies.read(admitted, (incoming, output) -> serve(admitted, incoming, output));
  }

  private CompletionStage<?> serve(
      AuthenticatedRequest admitted, Incoming incoming, Response output) {
    HttpServletRequest http = admitted.request();
    boolean modern = false;
    for (Message.Request request : incoming.requests()) {
      Reply fault = HeaderRules.check(request, name -> Collections.list(http.getHeaders(name)));
      if (fault != null) {
        throw new HttpStatusException(400, fault);
      }
      modern = request.isModern();
      if (!modern && request.isHandshake() && McpApps.isAgreedBy(request)) {
        output.head(AppsSession::open);
      }
    }
    boolean events =
        String.join(",", Collections.list(http.getHeaders("Accept")))
            .contains(ServerSentEvents.TYPE);
    // On 2026-07-28 only a disconnect cancels. Before, so does a notification, in a POST of its
    // own.
    Conversation conversation =
        modern || Revisions.isModern(http.getHeader(HeaderRules.VERSION))
            ? new Conversation(dispatcher)
            : new Conversation(
                dispatcher, cancellable, admitted.account(), AppsSession.isOpen(http));
    StreamableResponse response =
        new StreamableResponse(output, modern, events, !incoming.requests().isEmpty());
    WatchedOutbox outbox = new WatchedOutbox(response);
    conversation.receive(incoming, senders.apply(admitted), outbox);
    response.startHeartbeat(threads);
    // Older revisions would have a call run on for a client that resumes its stream. None of ours
    // can be resumed.
    output.whenAbandoned(conversation::cancelAll);
    return outbox.answered();
  }
}
