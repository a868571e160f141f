package dev.pagewright.runtime.internal;

/** Once a row refers to an entity lazily, Hibernate gives its proxy, whose fields are empty. */
public final class Proxies {
  private Proxies() {}

  public static boolean isProxy(Class<?> type) {
    return type.getName().contains("$HibernateProxy");
  }

  /** Returns the entity behind a proxy that is loaded, or else the value. It loads nothing. */
  @SuppressWarnings("unchecked") // The entity is of the class that the proxy extends.
  public static <T> T entityOf(T value) {
    Class<?> type = value.getClass();
    try {
      Object entity = isProxy(type) ? type.getMethod("writeReplace").invoke(value) : null;
      return entity != null && type.getSuperclass().isInstance(entity) ? (T) entity : value;
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException("Could not read the entity behind a proxy", e);
    }
  }
}
