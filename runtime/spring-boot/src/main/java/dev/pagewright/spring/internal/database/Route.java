package dev.pagewright.spring.internal.database;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;
import org.springframework.aop.framework.AopProxyUtils;
import org.springframework.core.ResolvableType;
import org.springframework.util.ClassUtils;
import org.springframework.util.ReflectionUtils;

/**
 * Where a data source would now take a connection from. Routers, wrappers and pools are known by
 * the names of their methods, as their libraries are the application's.
 *
 * @param path the data source, then each that it hands the request to, and last the pool
 * @param group the name that {@code @DS} has chosen, which may stand for several replicas
 */
record Route(List<DataSource> path, @Nullable String group) {
  private static final List<String> ROUTERS =
      List.of("determineTargetDataSource", "determineDataSource");
  private static final List<String> WRAPPERS = List.of("getTargetDataSource", "getRealDataSource");
  private static final List<String> SIZES =
      List.of(
          "getMaximumPoolSize",
          "getMaxActive",
          "getMaxTotal",
          "getMaxPoolSize",
          "getMaxConnections");

  /** That of Hikari, which is Boot's default. */
  private static final int USUAL_SIZE = 10;

  static Route of(DataSource source) {
    List<DataSource> path = new ArrayList<>();
    String group = null;
    for (Object step = source; step instanceof DataSource next && !path.contains(next); ) {
      step = AopProxyUtils.getSingletonTarget(next);
      if (step == null) {
        path.add(next);
        group = group == null ? groupOf(next) : group;
        step = isRouter(next) ? chosenBy(next) : ask(next, WRAPPERS);
        step = step == null && !isRouter(next) ? hikariBehind(next) : step;
      }
    }
    return new Route(path, group);
  }

  private static boolean isRouter(DataSource source) {
    return method(source, ROUTERS) != null;
  }

  private static @Nullable Object chosenBy(DataSource router) {
    try {
      return ask(router, ROUTERS);
    } catch (RuntimeException noChoice) {
      // It has no default. If a connection is wanted, the router will say so itself.
      return null;
    }
  }

  /** Looks through a wrapper that logs or traces. */
  private static @Nullable Object hikariBehind(DataSource source) {
    try {
      Class<?> hikari = classNear(source, "com.zaxxer.hikari.HikariDataSource");
      return hikari != null && source.isWrapperFor(hikari) ? source.unwrap(hikari) : null;
    } catch (SQLException | UnsupportedOperationException opaque) {
      return null;
    }
  }

  private static @Nullable String groupOf(DataSource source) {
    Class<?> choice =
        method(source, List.of("getGroupDataSources")) == null
            ? null
            : classNear(
                source, "com.baomidou.dynamic.datasource.toolkit.DynamicDataSourceContextHolder");
    return choice == null
        ? null
        : String.valueOf(ReflectionUtils.invokeMethod(ClassUtils.getMethod(choice, "peek"), null));
  }

  private static @Nullable Class<?> classNear(Object near, String name) {
    ClassLoader loader = near.getClass().getClassLoader();
    return ClassUtils.isPresent(name, loader) ? ClassUtils.resolveClassName(name, loader) : null;
  }

  DataSource pool() {
    return path.get(path.size() - 1);
  }

  int poolSize() {
    return ask(pool(), SIZES) instanceof Integer size && size > 0 ? size : USUAL_SIZE;
  }

  boolean leadsToTheSameData(Route other) {
    return pool().equals(other.pool()) || (group != null && group.equals(other.group));
  }

  /** Returns whether the database is chosen anew for each connection. */
  boolean isChosen() {
    return path.stream().anyMatch(step -> isRouter(step) || holdsSeveral(step));
  }

  /** Returns whether it is chosen by a router that can't be asked for its choice. */
  boolean isChosenUnseen() {
    return path.stream().anyMatch(step -> !isRouter(step) && !isLazy(step) && holdsSeveral(step));
  }

  /** Returns whether the application itself takes a connection only at its first statement. */
  boolean isLazy() {
    return path.stream().anyMatch(Route::isLazy);
  }

  private static boolean isLazy(DataSource source) {
    return method(source, List.of("checkDefaultConnectionProperties")) != null;
  }

  /** Returns whether Spring's lazy proxy sends read-only transactions elsewhere. */
  boolean hasReadOnlyTarget() {
    return path.stream()
        .filter(Route::isLazy)
        .anyMatch(
            lazy -> {
              Field target = ReflectionUtils.findField(lazy.getClass(), "readOnlyDataSource");
              ReflectionUtils.makeAccessible(requireNonNull(target));
              return ReflectionUtils.getField(target, lazy) != null;
            });
  }

  private static boolean holdsSeveral(DataSource source) {
    if (method(source, SIZES) != null || method(source, WRAPPERS) != null) {
      return false;
    }
    int[] held = {0};
    ReflectionUtils.doWithFields(
        source.getClass(),
        field -> {
          ResolvableType type = ResolvableType.forField(field);
          boolean many =
              Stream.concat(Stream.of(type.getGenerics()), Stream.of(type.getComponentType()))
                  .anyMatch(item -> DataSource.class.isAssignableFrom(item.toClass()));
          held[0] += many ? 2 : DataSource.class.isAssignableFrom(field.getType()) ? 1 : 0;
        });
    return held[0] > 1;
  }

  private static @Nullable Object ask(Object owner, List<String> names) {
    Method method = method(owner, names);
    if (method == null) {
      return null;
    }
    ReflectionUtils.makeAccessible(method);
    return ReflectionUtils.invokeMethod(method, owner);
  }

  private static @Nullable Method method(Object owner, List<String> names) {
    return names.stream()
        .map(name -> ReflectionUtils.findMethod(owner.getClass(), name))
        .filter(Objects::nonNull)
        .findFirst()
        .orElse(null);
  }
}
