package dev.pagewright.runtime;

import dev.pagewright.runtime.spi.GeneratedTool;
import dev.pagewright.runtime.spi.Target;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The tools of one repository, to serve, to mount, or to call in a test. */
public final class ToolSet {
  private final List<GeneratedTool<?>> tools;
  private @Nullable PagewrightServer standalone;

  private ToolSet(List<GeneratedTool<?>> tools) {
    this.tools = tools;
  }

  /** For generated code. Applications call the generated {@code <Repository>Tools.of}. */
  public static ToolSet of(GeneratedTool<?>... tools) {
    for (GeneratedTool<?> tool : tools) {
      try {
        Target unused = tool.target();
      } catch (AbstractMethodError e) {
        // The first contract had neither this method nor a number.
        GeneratedTool.requireContract(1, tool.getClass().getNestHost());
      }
    }
    return new ToolSet(List.of(tools));
  }

  /** Returns the name of each tool, the aggregate and export tools included. */
  public List<String> names() {
    return standalone().toolNames();
  }

  /** As {@link PagewrightServer#call}, on a server with default settings and no interceptors. */
  public ToolResult call(String tool, Map<String, ?> arguments) {
    return standalone().call(tool, arguments);
  }

  /** As {@link PagewrightServer#check}, on a server with default settings and no interceptors. */
  public CheckReport check(String tool, Map<String, ?> filters) {
    return standalone().check(tool, filters);
  }

  List<GeneratedTool<?>> generated() {
    return tools;
  }

  synchronized PagewrightServer standalone() {
    if (standalone == null) {
      standalone = PagewrightServer.standalone(this);
    }
    return standalone;
  }
}
