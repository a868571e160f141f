package dev.pagewright.spring.internal;

import dev.pagewright.runtime.Caller;
import dev.pagewright.runtime.internal.SetupException;
import org.jspecify.annotations.Nullable;
import org.springframework.context.ApplicationContext;
import org.springframework.util.ClassUtils;

/** Tells who is signed in on the current thread. */
interface CurrentUser {
  /** Returns null if no one is. */
  @Nullable Caller get();

  /** Asks Spring Security, if the application has it. */
  static CurrentUser of(ApplicationContext context, PagewrightProperties properties) {
    requireSecurity(context, properties);
    return hasSecurity(context) ? new SpringSecurityUser(context) : () -> null;
  }

  private static boolean hasSecurity(ApplicationContext context) {
    return ClassUtils.isPresent(
        "org.springframework.security.core.Authentication", context.getClassLoader());
  }

  /** Without it, an application must say that it wants no sign-in. */
  static void requireSecurity(ApplicationContext context, PagewrightProperties properties) {
    if (!hasSecurity(context) && !properties.isOn(PagewrightProperties.NO_AUTH)) {
      throw new SetupException(
          "Refusing to serve tools without Spring Security. Add it, or set pagewright.no-auth=true"
              + " to let anyone who reaches this application read all that its tools return.");
    }
  }
}
