package dev.pagewright.spring.internal;

import static org.springframework.http.HttpHeaders.WWW_AUTHENTICATE;

import dev.pagewright.engine.internal.common.json.Json;
import jakarta.servlet.http.HttpServletResponse;
import jakarta.servlet.http.HttpServletResponseWrapper;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Gives a refusal the challenge that the MCP spec asks for, whichever filter words it. A stranger
 * gets 401 in place of a login page, or of the 403 for a missing CSRF token.
 */
final class ChallengingResponse extends HttpServletResponseWrapper {
  private static final String BEARER = "Bearer";
  private static final Pattern PARAMETER =
      Pattern.compile("\\w++=(?:\"(?:[^\"\\\\]++|\\\\.)*+\"|[^\\s,]++)");

  private final Supplier<String> metadataUrl;
  private final Set<String> scopes;
  private final BooleanSupplier isStranger;

  ChallengingResponse(
      HttpServletResponse response,
      Supplier<String> metadataUrl,
      Set<String> scopes,
      BooleanSupplier isStranger) {
    super(response);
    this.metadataUrl = metadataUrl;
    this.scopes = scopes;
    this.isStranger = isStranger;
  }

  private boolean asksForToken(int status) {
    return status == SC_UNAUTHORIZED
        || ((status == SC_FORBIDDEN || status == SC_FOUND) && isStranger.getAsBoolean());
  }

  @Override
  public void setStatus(int status) {
    super.setStatus(asksForToken(status) ? SC_UNAUTHORIZED : status);
    amendChallenge();
  }

  @Override
  public void sendError(int status) throws IOException {
    sendError(status, null);
  }

  @Override
  public void sendError(int status, @Nullable String message) throws IOException {
    if (asksForToken(status)) {
      // The error page would go through Spring Security again, and get another challenge.
      setStatus(status);
    } else {
      super.sendError(status, message);
    }
  }

  @Override
  public void sendRedirect(String location) throws IOException {
    if (asksForToken(SC_FOUND)) {
      setStatus(SC_FOUND);
    } else {
      super.sendRedirect(location);
    }
  }

  @Override
  public void setHeader(String name, String value) {
    super.setHeader(name, value);
    amendChallenge();
  }

  @Override
  public void addHeader(String name, String value) {
    super.addHeader(name, value);
    amendChallenge();
  }

  /** The status and the header come in either order, so this runs after each. */
  private void amendChallenge() {
    int status = getStatus();
    if (status != SC_UNAUTHORIZED && status != SC_FORBIDDEN) {
      return;
    }
    String bearer = status == SC_UNAUTHORIZED ? BEARER : null;
    List<String> others = new ArrayList<>();
    for (String challenge : getHeaders(WWW_AUTHENTICATE)) {
      if (challenge.startsWith(BEARER)) {
        bearer = challenge;
      } else {
        others.add(challenge);
      }
    }
    if (bearer != null) {
      // Clients read only the first.
      super.setHeader(WWW_AUTHENTICATE, amended(bearer, status));
      others.forEach(challenge -> super.addHeader(WWW_AUTHENTICATE, challenge));
    }
  }

  private String amended(String challenge, int status) {
    List<String> parameters =
        new ArrayList<>(PARAMETER.matcher(challenge).results().map(MatchResult::group).toList());
    parameters.removeIf(parameter -> parameter.startsWith("resource_metadata="));
    if (status == SC_UNAUTHORIZED
        && !scopes.isEmpty()
        && parameters.stream().noneMatch(parameter -> parameter.startsWith("scope="))) {
      parameters.add("scope=" + Json.toText(String.join(" ", scopes)));
    }
    parameters.add("resource_metadata=" + Json.toText(metadataUrl.get()));
    return BEARER + " " + String.join(", ", parameters);
  }
}
