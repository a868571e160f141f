package dev.pagewright.runtime.spi;

import java.util.List;

/**
 * What a tool calls, for a host that must know what guards it.
 *
 * @param type the class or interface that has the tool
 * @param methods the annotated method and then its siblings, each with the simple names of its
 *     parameters' classes, as in {@code find(Status, int, int)}
 */
public record Target(Class<?> type, Object repository, List<String> methods) {
  /** Returns a target with these methods. */
  public static Target of(Class<?> type, Object repository, String... methods) {
    return new Target(type, repository, List.of(methods));
  }
}
