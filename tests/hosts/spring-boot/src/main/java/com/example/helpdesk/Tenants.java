package com.example.helpdesk;

import static java.util.Objects.requireNonNullElse;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import org.hibernate.context.spi.CurrentTenantIdentifierResolver;
import org.springframework.security.oauth2.server.resource.authentication.JwtAuthenticationToken;
import org.springframework.stereotype.Component;
import org.springframework.web.servlet.HandlerInterceptor;
import org.springframework.web.servlet.config.annotation.InterceptorRegistry;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;

/** Keeps the token's tenant in a ThreadLocal for the length of a request, where Hibernate asks. */
@Component
public class Tenants
    implements WebMvcConfigurer, HandlerInterceptor, CurrentTenantIdentifierResolver<String> {
  private static final ThreadLocal<String> CURRENT = new ThreadLocal<>();

  @Override
  public void addInterceptors(InterceptorRegistry registry) {
    // Before the interceptor that opens a session for the view.
    registry.addInterceptor(this).order(-1);
  }

  @Override
  public boolean preHandle(
      HttpServletRequest request, HttpServletResponse response, Object handler) {
    if (request.getUserPrincipal() instanceof JwtAuthenticationToken user) {
      CURRENT.set(user.getToken().getClaimAsString("tenant"));
    }
    return true;
  }

  @Override
  public void afterCompletion(
      HttpServletRequest request, HttpServletResponse response, Object handler, Exception failure) {
    CURRENT.remove();
  }

  @Override
  public String resolveCurrentTenantIdentifier() {
    return requireNonNullElse(CURRENT.get(), "none");
  }

  @Override
  public boolean validateExistingCurrentSessions() {
    return true;
  }
}
