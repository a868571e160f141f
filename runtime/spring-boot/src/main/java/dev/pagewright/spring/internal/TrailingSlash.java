package dev.pagewright.spring.internal;

import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.ServletRequest;
import jakarta.servlet.ServletRequestWrapper;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletRequestWrapper;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.Collections;
import org.jspecify.annotations.Nullable;
import org.springframework.core.Ordered;
import org.springframework.web.filter.OncePerRequestFilter;

/**
 * Takes the slash off the end of {@code pagewright.path}. It stands before Spring Security, which
 * so applies its rule for the path itself. A guard that has chosen by the URL already may have let
 * the slash pass, so where there can be one, the client is sent to the path instead.
 */
final class TrailingSlash extends OncePerRequestFilter implements Ordered {
  private static final int PERMANENT_REDIRECT = 308;

  private final String path;

  /** Takes the path as it is below the context's. */
  TrailingSlash(String path) {
    this.path = path;
  }

  @Override
  public int getOrder() {
    return HIGHEST_PRECEDENCE;
  }

  @Override
  protected void doFilterInternal(
      HttpServletRequest request, HttpServletResponse response, FilterChain chain)
      throws ServletException, IOException {
    if (!request.getRequestURI().equals(request.getContextPath() + path + "/")) {
      chain.doFilter(request, response);
    } else if (isProxied(request) || hasOwnFilter(request)) {
      String query = request.getQueryString();
      response.setStatus(PERMANENT_REDIRECT);
      response.setHeader(
          "Location",
          ".." + path.substring(path.lastIndexOf('/')) + (query == null ? "" : "?" + query));
    } else {
      chain.doFilter(new WithoutSlash(request), response);
    }
  }

  /** The filter that applies forwarded headers also hides them, so this looks behind it. */
  private static boolean isProxied(ServletRequest request) {
    return request instanceof ServletRequestWrapper wrapper
        ? isProxied(wrapper.getRequest())
        : Collections.list(((HttpServletRequest) request).getHeaderNames()).stream()
            .anyMatch(name -> name.matches("(?i)forwarded|via|x-forwarded-.*|x-real-ip"));
  }

  private boolean hasOwnFilter(HttpServletRequest request) {
    return request.getServletContext().getFilterRegistrations().values().stream()
        .anyMatch(filter -> filter.getUrlPatternMappings().contains(path));
  }

  private static final class WithoutSlash extends HttpServletRequestWrapper {
    WithoutSlash(HttpServletRequest request) {
      super(request);
    }

    @Override
    public String getRequestURI() {
      return cut(super.getRequestURI());
    }

    @Override
    @SuppressWarnings("JdkObsolete") // The servlet API's own type.
    public StringBuffer getRequestURL() {
      return new StringBuffer(cut(super.getRequestURL().toString()));
    }

    @Override
    public String getServletPath() {
      return cut(super.getServletPath());
    }

    @Override
    public @Nullable String getPathInfo() {
      String below = super.getPathInfo();
      return below == null ? null : cut(below);
    }

    private static String cut(String text) {
      return text.endsWith("/") ? text.substring(0, text.length() - 1) : text;
    }
  }
}
