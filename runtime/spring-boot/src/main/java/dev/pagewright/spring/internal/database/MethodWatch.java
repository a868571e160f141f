package dev.pagewright.spring.internal.database;

import dev.pagewright.runtime.CursorPage;
import dev.pagewright.runtime.OffsetPage;
import dev.pagewright.spring.internal.advice.BeanMethod;
import dev.pagewright.sql.SqlQuery;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Proxy;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.aopalliance.intercept.MethodInterceptor;
import org.aopalliance.intercept.MethodInvocation;
import org.jspecify.annotations.Nullable;
import org.springframework.aop.framework.Advised;
import org.springframework.aop.support.StaticMethodMatcherPointcutAdvisor;
import org.springframework.transaction.interceptor.TransactionAttribute;
import org.springframework.transaction.interceptor.TransactionAttributeSource;
import org.springframework.transaction.interceptor.TransactionInterceptor;

/**
 * Advice on a tool's method, inside the application's own. There the application has chosen its
 * database, so that is where a call takes the connection for a query or a stream that runs later.
 */
final class MethodWatch implements MethodInterceptor {
  private final BeanMethod method;

  /** The method's own transaction, if it has one. */
  private final @Nullable TransactionAttribute declared;

  /** Another tool's method that this one calls is only the application's code. */
  private final List<String> tools;

  private final boolean placed;

  /** Adds it where the method's own transaction or Spring Data would begin, or else innermost. */
  MethodWatch(BeanMethod method, List<String> tools) {
    this.method = method;
    this.tools = tools;
    List<BeanMethod.Layer> advice = method.advice();
    declared =
        advice.stream().map(this::attributeOf).filter(Objects::nonNull).findFirst().orElse(null);
    BeanMethod.Layer first =
        advice.stream()
            .filter(layer -> attributeOf(layer) != null || isOfSpringData(layer))
            .findFirst()
            .orElse(null);
    List<Advised> proxies = method.proxies();
    Advised proxy =
        first != null ? first.proxy() : proxies.isEmpty() ? null : proxies.get(proxies.size() - 1);
    placed = proxy != null && proxy.getTargetSource().isStatic() && !proxy.isFrozen();
    if (proxy != null && placed) {
      placeIn(proxy, first != null ? proxy.indexOf(first.advisor()) : proxy.getAdvisorCount());
    }
  }

  private static boolean isOfSpringData(BeanMethod.Layer layer) {
    return layer.advisor().getAdvice().getClass().getName().startsWith("org.springframework.data.");
  }

  private @Nullable TransactionAttribute attributeOf(BeanMethod.Layer layer) {
    TransactionAttributeSource source =
        layer.advisor().getAdvice() instanceof TransactionInterceptor transactions
            ? transactions.getTransactionAttributeSource()
            : null;
    return source == null
        ? null
        : source.getTransactionAttribute(method.declared(), layer.targetClass());
  }

  private void placeIn(Advised proxy, int index) {
    List<Method> own = List.of(method.declared(), method.implemented());
    proxy.addAdvisor(
        index,
        new StaticMethodMatcherPointcutAdvisor(this) {
          private static final long serialVersionUID = 1;

          @Override
          public boolean matches(Method called, Class<?> type) {
            return own.stream()
                .anyMatch(
                    each ->
                        each.getName().equals(called.getName())
                            && Arrays.equals(each.getParameterTypes(), called.getParameterTypes()));
          }
        });
  }

  boolean missesAdvice() {
    return !placed && !method.proxies().isEmpty();
  }

  boolean returnsQuery() {
    Class<?> returned = method.declared().getReturnType();
    return returned == SqlQuery.class || returned.getSimpleName().endsWith("Specification");
  }

  /** Returns whether the application's own call would write no entity that it changed. */
  boolean onlyReads() {
    return declared != null ? declared.isReadOnly() : returnsQuery() || hasNoCode();
  }

  /** Returns whether the application's own call would use just one connection. */
  boolean takesOneConnection() {
    return declared != null || returnsQuery() || hasNoCode();
  }

  /** As for a query that Spring Data or MyBatis derives. */
  private boolean hasNoCode() {
    return Modifier.isAbstract(method.declared().getModifiers())
        && Proxy.isProxyClass(method.beanClass());
  }

  @Override
  public @Nullable Object invoke(MethodInvocation call) throws Throwable {
    Visit visit = Visit.current();
    if (visit == null || visit.reader == null || !tools.contains(visit.reader)) {
      return call.proceed();
    }
    OwnTransaction own = OwnTransaction.inForce();
    WatchedConnection connection = own == null ? null : own.connection;
    boolean isChosen = connection != null && connection.route().isChosen();
    if (own != null && connection != null) {
      own.isSettled = false;
      if (isChosen && joinsTransaction() && !connection.route().isLazy()) {
        connection.connectAsChosen();
        own.isSettled = true;
      }
    }
    Object result = call.proceed();
    if (result instanceof SqlQuery<?> query) {
      TransactionConnections.reserve(visit, query.dataSource());
    } else if (connection != null && (returnsQuery() || (isChosen && !isRead(result)))) {
      connection.connectAsChosen();
    }
    if (own != null) {
      own.isSettled = connection != null && connection.real() != null;
    }
    return result;
  }

  private boolean joinsTransaction() {
    return declared != null
        && declared.getPropagationBehavior() == TransactionAttribute.PROPAGATION_REQUIRED;
  }

  private static boolean isRead(@Nullable Object result) {
    return result instanceof Iterable
        || result instanceof OffsetPage
        || result instanceof CursorPage
        || result instanceof Number;
  }

  @Override
  public String toString() {
    return method.toString();
  }
}
