package dev.pagewright.spring.internal.access;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.pagewright.engine.internal.common.call.Log;
import dev.pagewright.runtime.internal.SetupException;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.aopalliance.intercept.MethodInvocation;
import org.springframework.beans.BeanUtils;
import org.springframework.context.ApplicationContext;
import org.springframework.expression.EvaluationContext;
import org.springframework.expression.Expression;
import org.springframework.expression.ParseException;
import org.springframework.expression.spel.SpelNode;
import org.springframework.expression.spel.ast.BeanReference;
import org.springframework.expression.spel.ast.CompoundExpression;
import org.springframework.expression.spel.ast.MethodReference;
import org.springframework.expression.spel.ast.PropertyOrFieldReference;
import org.springframework.expression.spel.standard.SpelExpression;
import org.springframework.security.access.AccessDeniedException;
import org.springframework.security.access.PermissionEvaluator;
import org.springframework.security.access.expression.method.DefaultMethodSecurityExpressionHandler;
import org.springframework.security.access.expression.method.MethodSecurityExpressionHandler;
import org.springframework.security.access.hierarchicalroles.RoleHierarchy;
import org.springframework.security.authentication.AnonymousAuthenticationToken;
import org.springframework.security.config.core.GrantedAuthorityDefaults;
import org.springframework.security.core.Authentication;
import org.springframework.security.core.authority.AuthorityUtils;
import org.springframework.security.core.context.SecurityContextHolder;
import org.springframework.security.core.context.SecurityContextHolderStrategy;
import org.springframework.security.util.SimpleMethodInvocation;
import org.springframework.util.ClassUtils;
import org.springframework.util.ReflectionUtils;

/** Reads a rule as {@code @PreAuthorize} would in this application. */
final class SecurityExpressions {
  private static final Authentication NOBODY =
      new AnonymousAuthenticationToken(
          "pagewright", "anonymousUser", AuthorityUtils.createAuthorityList("ROLE_ANONYMOUS"));

  /** A rule stands on no method, but a handler wants one. */
  private static final MethodInvocation NO_METHOD =
      new SimpleMethodInvocation(new Object(), ClassUtils.getMethod(Object.class, "toString"));

  private final ApplicationContext beans;
  private final MethodSecurityExpressionHandler handler;
  private final SecurityContextHolderStrategy users;

  SecurityExpressions(ApplicationContext beans) {
    this.beans = beans;
    handler =
        beans
            .getBeanProvider(MethodSecurityExpressionHandler.class)
            .getIfUnique(this::usualHandler);
    users =
        beans
            .getBeanProvider(SecurityContextHolderStrategy.class)
            .getIfUnique(SecurityContextHolder::getContextHolderStrategy);
  }

  private MethodSecurityExpressionHandler usualHandler() {
    DefaultMethodSecurityExpressionHandler usual = new DefaultMethodSecurityExpressionHandler();
    usual.setApplicationContext(beans);
    beans.getBeanProvider(RoleHierarchy.class).ifUnique(usual::setRoleHierarchy);
    beans.getBeanProvider(PermissionEvaluator.class).ifUnique(usual::setPermissionEvaluator);
    if (ClassUtils.isPresent(
        "org.springframework.security.config.Customizer", beans.getClassLoader())) {
      beans
          .getBeanProvider(GrantedAuthorityDefaults.class)
          .ifUnique(defaults -> usual.setDefaultRolePrefix(defaults.getRolePrefix()));
    }
    return usual;
  }

  /** Returns what tells whether a property's rule holds for the user on the current thread. */
  BooleanSupplier read(String property, String text) {
    Expression rule;
    try {
      rule = handler.getExpressionParser().parseExpression(text);
    } catch (ParseException | IllegalArgumentException e) {
      throw invalid(property, text, "it does not parse");
    }
    if (rule instanceof SpelExpression parsed) {
      Object root = requireNonNull(contextOf(NOBODY).getRootObject().getValue());
      requireKnownNames(parsed.getAST(), root.getClass(), property, text);
    }
    return () -> holds(rule, property);
  }

  private boolean holds(Expression rule, String property) {
    Authentication user = requireNonNullElse(users.getContext().getAuthentication(), NOBODY);
    try {
      return Boolean.TRUE.equals(rule.getValue(contextOf(user), Boolean.class));
    } catch (AccessDeniedException e) {
      return false;
    } catch (RuntimeException e) {
      Log.incident(property + ", which therefore denies the caller", e);
      return false;
    }
  }

  private EvaluationContext contextOf(Authentication user) {
    return handler.createEvaluationContext(() -> user, NO_METHOD);
  }

  /** To evaluate the rule at the start would call the application's beans without a user. */
  private void requireKnownNames(SpelNode node, Class<?> root, String property, String text) {
    if (node instanceof BeanReference && !beans.containsBean(beanNameOf(node))) {
      throw invalid(property, text, "there is no bean " + beanNameOf(node));
    }
    if (node instanceof MethodReference call
        && Stream.of(root.getMethods()).noneMatch(each -> each.getName().equals(call.getName()))) {
      throw invalid(property, text, "there is no function " + call.getName());
    }
    if (node instanceof PropertyOrFieldReference value
        && BeanUtils.getPropertyDescriptor(root, value.getName()) == null
        && ReflectionUtils.findField(root, value.getName()) == null) {
      throw invalid(property, text, "there is no value " + value.getName());
    }
    // The later steps of a.b.c() name members of classes that only a call will show.
    int children = node instanceof CompoundExpression ? 1 : node.getChildCount();
    for (int i = 0; i < children; i++) {
      requireKnownNames(node.getChild(i), root, property, text);
    }
  }

  private static String beanNameOf(SpelNode reference) {
    return reference.toStringAST().substring(1).replace("'", "");
  }

  private static SetupException invalid(String property, String text, String reason) {
    return new SetupException(
        property
            + " must be a Spring Security expression such as hasRole('STAFF'), but is \""
            + text
            + "\": "
            + reason
            + ".");
  }
}
