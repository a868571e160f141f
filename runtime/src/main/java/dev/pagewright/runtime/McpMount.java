package dev.pagewright.runtime;

import dev.pagewright.runtime.mcp.Specifications;
import dev.pagewright.runtime.tool.Channel;
import dev.pagewright.runtime.tool.ServerSpec;
import dev.pagewright.runtime.tool.Toolbox;
import io.modelcontextprotocol.common.McpTransportContext;
import io.modelcontextprotocol.server.McpServerFeatures;
import io.modelcontextprotocol.server.McpStatelessServerFeatures;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Turns tools into the SDK's specifications, for a server that keeps its own transport and
 * security:
 *
 * <pre>{@code
 * McpServer.sync(transport).tools(McpMount.of(InvoiceRepositoryTools.of(repo)).syncTools())
 * }</pre>
 *
 * <p>Mounting fails closed. A tool with {@code scopes} needs {@link #callers}, and exports come
 * only inline unless {@link #localFiles} or {@link #linkedFiles} says how a file reaches the
 * caller. Calls run on the host's thread.
 */
public final class McpMount {
  private final ServerSpec spec;
  private @Nullable Function<McpTransportContext, @Nullable Caller> callers;
  private Channel channel = new Channel(Channel.STDIO_INLINE_BYTES, null, true);

  private McpMount(ServerSpec spec) {
    this.spec = spec;
  }

  /** Mounts tools with default settings. */
  public static McpMount of(ToolSet tools) {
    return of(tools.standalone());
  }

  /** Mounts a server's tools, with its settings and interceptors. */
  public static McpMount of(PagewrightServer server) {
    return new McpMount(server.spec());
  }

  /** Sets how to tell who calls. For null, the caller is unknown and gets no scoped tool. */
  public McpMount callers(Function<McpTransportContext, @Nullable Caller> resolver) {
    callers = resolver;
    return this;
  }

  /** Offers export files by their path, for a client on the same machine. */
  public McpMount localFiles() {
    return delivering(Channel.BY_PATH);
  }

  /**
   * Offers export files by URL. {@code publish} is given each finished file, on the thread of its
   * call, and returns where that caller can get it; serving and guarding it there is up to the
   * host.
   */
  public McpMount linkedFiles(BiFunction<Path, ToolContext, URI> publish) {
    return delivering(
        (file, call) ->
            new Channel.Link("url", publish.apply(file.path(), call).toString(), file.expiresAt()));
  }

  private McpMount delivering(Channel.Delivery delivery) {
    channel = new Channel(channel.inlineBytes(), delivery, true);
    return this;
  }

  /**
   * Returns the tools for {@code McpServer.sync} on a transport with sessions, or for Spring AI.
   */
  public List<McpServerFeatures.SyncToolSpecification> syncTools() {
    return specifications().sync();
  }

  /** Returns the tools for {@code McpServer.sync} on a stateless transport. */
  public List<McpStatelessServerFeatures.SyncToolSpecification> statelessTools() {
    return specifications().stateless();
  }

  private Specifications specifications() {
    return new Specifications(new Toolbox(spec, channel), callers);
  }
}
