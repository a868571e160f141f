package dev.pagewright.runtime.internal;

import static java.util.Objects.requireNonNullElse;

import dev.pagewright.runtime.ToolInterceptor;
import dev.pagewright.runtime.spi.GeneratedTool;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.ObjectMapper;

/**
 * Everything that a developer has said about a server.
 *
 * @param options the text of each option that is set in code, by its name
 * @param isPartial whether these are the tools of one repository alone, whose relations may lead to
 *     tools that are missing
 */
@SuppressWarnings("exports") // Jackson is optional here, and the engine brings it.
public record ServerSpec(
    String name,
    String version,
    @Nullable String instructions,
    List<GeneratedTool<?>> tools,
    List<ToolInterceptor> interceptors,
    List<AutoCloseable> resources,
    @Nullable ObjectMapper mapper,
    Map<String, String> options,
    boolean isPartial) {
  /** Returns the version in the manifest of a class's jar. */
  public static String versionOf(Class<?> type) {
    return requireNonNullElse(type.getPackage().getImplementationVersion(), "0.0.0");
  }
}
