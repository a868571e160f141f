package dev.pagewright.spring.internal;

import static java.util.Objects.requireNonNullElse;

import dev.pagewright.engine.internal.common.config.Settings;
import dev.pagewright.engine.internal.common.json.Json;
import dev.pagewright.engine.internal.tool.host.Engine;
import dev.pagewright.server.internal.auth.Scopes;
import dev.pagewright.server.internal.http.HttpOptions;
import dev.pagewright.server.internal.http.ProtectedResource;
import dev.pagewright.server.internal.http.ServerOptions;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import org.jspecify.annotations.Nullable;
import org.springframework.core.Ordered;
import org.springframework.core.env.Environment;
import org.springframework.web.filter.OncePerRequestFilter;
import org.springframework.web.servlet.support.ServletUriComponentsBuilder;

/**
 * Leads a client from {@code pagewright.path} to the application's issuer. It stands before Spring
 * Security, whose chain may guard the metadata, or serve its own that names no issuer. It lets no
 * request in.
 */
final class IssuerDiscovery extends OncePerRequestFilter implements Ordered {
  private final ProtectedResource resource;
  private final CurrentUser user;
  private final String servletPath;
  private final String path;
  private final @Nullable String publicUrl;

  IssuerDiscovery(
      Engine engine, PagewrightProperties properties, CurrentUser user, Environment environment) {
    this.user = user;
    Settings settings = Settings.of(ServerOptions.ALL, engine.spec());
    resource =
        new ProtectedResource(
            engine.spec().name(),
            environment.getRequiredProperty(PagewrightProperties.ISSUER),
            new Scopes(settings).atSignIn(engine.localTools().scopes()));
    servletPath = properties.servletPath();
    path = properties.path();
    publicUrl = HttpOptions.publicUrl(settings);
  }

  /** After the filter that applies forwarded headers. */
  @Override
  public int getOrder() {
    return HIGHEST_PRECEDENCE + 100;
  }

  @Override
  protected void doFilterInternal(
      HttpServletRequest request, HttpServletResponse response, FilterChain chain)
      throws ServletException, IOException {
    String asked = request.getServletPath() + requireNonNullElse(request.getPathInfo(), "");
    String metadataPath = ProtectedResource.METADATA_PATH + path;
    if (asked.equals(servletPath + path)) {
      boolean hasCredentials = request.getHeader("Authorization") != null;
      chain.doFilter(
          request,
          new ChallengingResponse(
              response,
              () -> baseUrl(request) + metadataPath,
              resource.scopes(),
              () -> !hasCredentials && user.get() == null));
    } else if (asked.equals(servletPath + metadataPath)
        && request.getMethod().matches("GET|HEAD")) {
      response.setContentType("application/json");
      response.setHeader("Cache-Control", "no-store");
      response.setHeader("Access-Control-Allow-Origin", "*");
      Json.encode(resource.metadata(baseUrl(request) + path)).writeTo(response.getOutputStream());
    } else {
      chain.doFilter(request, response);
    }
  }

  private String baseUrl(HttpServletRequest request) {
    return publicUrl != null
        ? publicUrl.substring(0, publicUrl.length() - path.length())
        : ServletUriComponentsBuilder.fromContextPath(request).build().toUriString() + servletPath;
  }
}
