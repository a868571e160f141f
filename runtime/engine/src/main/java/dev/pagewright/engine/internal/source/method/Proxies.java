package dev.pagewright.engine.internal.source.method;

import java.lang.reflect.Method;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A query gives Hibernate's proxy in place of an entity if an earlier row refers to that entity
 * lazily. The proxy's own fields are empty, so a row that is read by its fields would be wrong.
 */
final class Proxies {
  /** For a proxy that is loaded, as a query's rows are, {@code writeReplace} gives the entity. */
  private static final ClassValue<Optional<Method>> REPLACERS =
      new ClassValue<>() {
        @Override
        protected Optional<Method> computeValue(Class<?> type) {
          for (Class<?> face : type.getInterfaces()) {
            if (face.getName().equals("org.hibernate.proxy.HibernateProxy")) {
              return Stream.of(face.getMethods())
                  .filter(each -> each.getName().equals("writeReplace"))
                  .findFirst();
            }
          }
          return Optional.empty();
        }
      };

  private Proxies() {}

  /** Returns the entity behind a row, or else the row. */
  @SuppressWarnings("unchecked") // It is of the class that the proxy extends.
  static <R> R entityOf(R row) {
    Optional<Method> replacer = REPLACERS.get(row.getClass());
    try {
      Object entity = replacer.isEmpty() ? null : replacer.get().invoke(row);
      return entity != null && row.getClass().getSuperclass().isInstance(entity) ? (R) entity : row;
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException("Could not read the entity behind a proxy", e);
    }
  }
}
