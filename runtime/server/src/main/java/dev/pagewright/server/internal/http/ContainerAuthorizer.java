package dev.pagewright.server.internal.http;

import dev.pagewright.engine.internal.common.config.Settings;
import dev.pagewright.engine.internal.tool.call.ToolRegistry;
import dev.pagewright.runtime.Caller;
import dev.pagewright.runtime.internal.SetupException;
import dev.pagewright.server.internal.auth.Authenticator;
import dev.pagewright.server.internal.mcp.Message;
import jakarta.servlet.http.HttpServletRequest;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Takes the caller from the application's own sign-in. */
final class ContainerAuthorizer implements Authorizer {
  private final Function<HttpServletRequest, @Nullable Caller> callers;
  private final boolean admitsAnonymous;
  private final Challenges challenges;

  ContainerAuthorizer(
      Function<HttpServletRequest, @Nullable Caller> callers,
      ToolRegistry tools,
      Settings settings) {
    if (Authenticator.isAskedFor(settings)) {
      throw new SetupException(
          "This servlet takes its callers from the container, and checks no token itself. Unset PAGEWRIGHT_TOKEN and the --oauth options.");
    }
    this.callers = callers;
    this.admitsAnonymous = settings.get(HttpOptions.NO_AUTH);
    this.challenges = new Challenges(tools, settings);
  }

  @Override
  public AuthenticatedRequest admit(Exchange exchange, String baseUrl, String resource) {
    Caller caller = callers.apply(exchange.request());
    if (caller == null && !admitsAnonymous) {
      // Not 401, whose challenge only the application's sign-in can word.
      throw new HttpStatusException(403, "Sign in to the application first.");
    }
    return new AuthenticatedRequest(exchange, caller, baseUrl, resource);
  }

  @Override
  public void requireScopes(AuthenticatedRequest admitted, List<Message.Request> requests) {
    // A user with a password or a session can't get more scopes.
    if (Challenges.bearerToken(admitted.request()) != null) {
      challenges.requireScopes(admitted.caller(), requests, null);
    }
  }
}
