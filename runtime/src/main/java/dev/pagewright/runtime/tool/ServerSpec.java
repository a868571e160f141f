package dev.pagewright.runtime.tool;

import dev.pagewright.runtime.ToolInterceptor;
import dev.pagewright.runtime.config.Settings;
import dev.pagewright.runtime.spi.GeneratedTool;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.ObjectMapper;

/** Everything that a developer and an operator have said about a server. */
public record ServerSpec(
    String name,
    String version,
    @Nullable String instructions,
    List<GeneratedTool<?>> tools,
    List<ToolInterceptor> interceptors,
    List<AutoCloseable> resources,
    @Nullable ObjectMapper mapper,
    Settings settings) {

  public ServerSpec with(Settings changed) {
    return new ServerSpec(
        name, version, instructions, tools, interceptors, resources, mapper, changed);
  }
}
