package dev.pagewright.spring.internal;

import dev.pagewright.engine.internal.common.call.Causes;
import dev.pagewright.engine.internal.tool.access.AccessRules;
import dev.pagewright.engine.internal.tool.access.OwnInterceptor;
import dev.pagewright.runtime.ToolContext;
import dev.pagewright.runtime.ToolException;
import dev.pagewright.runtime.ToolResult;
import org.springframework.security.access.AccessDeniedException;
import org.springframework.security.core.AuthenticationException;

/** Makes a refusal by method security a plain answer, and not an incident to retry. */
final class AccessDenial implements OwnInterceptor {
  @Override
  public ToolResult intercept(ToolContext context, Invocation call) {
    try {
      return call.proceed();
    } catch (RuntimeException e) {
      // A related tool's refusal has been put into words, which name that tool.
      if (!(e instanceof ToolException) && isDenial(e)) {
        // Spring's message may quote the rule.
        throw new ToolException(AccessRules.refusalOf(context.toolName()), e);
      }
      throw e;
    }
  }

  private static boolean isDenial(Throwable failure) {
    return Causes.first(AccessDeniedException.class, failure).isPresent()
        || Causes.first(AuthenticationException.class, failure).isPresent();
  }
}
