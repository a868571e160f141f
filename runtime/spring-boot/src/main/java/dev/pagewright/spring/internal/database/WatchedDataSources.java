package dev.pagewright.spring.internal.database;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.Modifier;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.aopalliance.intercept.MethodInterceptor;
import org.aopalliance.intercept.MethodInvocation;
import org.jspecify.annotations.Nullable;
import org.springframework.aop.framework.ProxyFactory;
import org.springframework.aop.scope.ScopedProxyUtils;
import org.springframework.beans.factory.config.BeanPostProcessor;
import org.springframework.beans.factory.config.ConfigurableListableBeanFactory;
import org.springframework.core.Ordered;
import org.springframework.util.ReflectionUtils;

/** Has each {@code DataSource} bean give watched connections during a call, and only then. */
public final class WatchedDataSources implements BeanPostProcessor, Ordered {
  private final ConfigurableListableBeanFactory beans;
  private final List<DataSource> watched = new CopyOnWriteArrayList<>();

  public WatchedDataSources(ConfigurableListableBeanFactory beans) {
    this.beans = beans;
  }

  /** Before the processors that wrap a data source for tracing, which hide its class. */
  @Override
  public int getOrder() {
    return Ordered.HIGHEST_PRECEDENCE;
  }

  @Override
  public Object postProcessAfterInitialization(Object bean, String name) {
    // The transaction-aware proxy hands out the transaction's connection, which is watched already.
    if (!(bean instanceof DataSource source)
        || ScopedProxyUtils.isScopedTarget(name)
        || ReflectionUtils.findMethod(
                bean.getClass(), "getTransactionAwareConnectionProxy", DataSource.class)
            != null) {
      return bean;
    }
    boolean bySubclass = canBeSubclassed(bean.getClass());
    if (!bySubclass && !isDeclaredAsInterface(name)) {
      return bean;
    }
    ProxyFactory factory = new ProxyFactory(bean);
    factory.setProxyTargetClass(bySubclass);
    factory.addAdvice((MethodInterceptor) call -> intercept(source, call));
    DataSource proxy = (DataSource) factory.getProxy(beans.getBeanClassLoader());
    watched.add(proxy);
    return proxy;
  }

  private static boolean canBeSubclassed(Class<?> type) {
    return !Modifier.isFinal(type.getModifiers())
        && !Stream.of(type.getDeclaredConstructors())
            .allMatch(constructor -> Modifier.isPrivate(constructor.getModifiers()))
        && Stream.of(type.getMethods())
            .noneMatch(
                method ->
                    Modifier.isFinal(method.getModifiers())
                        && !Modifier.isStatic(method.getModifiers())
                        && method.getDeclaringClass() != Object.class);
  }

  private boolean isDeclaredAsInterface(String name) {
    return beans.containsBeanDefinition(name)
        && beans.getMergedBeanDefinition(name).getResolvableType().toClass().isInterface();
  }

  private static @Nullable Object intercept(DataSource source, MethodInvocation call)
      throws Throwable {
    if (Visit.current() == null || !call.getMethod().getName().equals("getConnection")) {
      return call.proceed();
    }
    Object[] login = call.getArguments();
    return WatchedConnection.from(source, () -> open(source, login));
  }

  private static Connection open(DataSource source, Object[] login) throws SQLException {
    return requireNonNull(
        login.length == 0
            ? source.getConnection()
            : source.getConnection((String) login[0], (String) login[1]));
  }

  boolean watches(DataSource source) {
    return watched.contains(source);
  }
}
