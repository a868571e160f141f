package dev.pagewright.engine.internal.tool.call;

import dev.pagewright.engine.internal.common.json.Json;
import dev.pagewright.runtime.ToolDescriptor;
import dev.pagewright.runtime.spi.ToolDefinition;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What is known about a tool without calling it, with its schemas as trees. */
public record Descriptor(
    String name,
    String title,
    String description,
    Map<String, Object> input,
    @Nullable Map<String, Object> output,
    boolean isOpenWorld,
    List<String> scopes)
    implements ToolDescriptor {

  /** Returns the descriptor of a method's aggregate or export tool. */
  static Descriptor ofCompanion(
      ToolDefinition tool, String kind, String description, Map<String, Object> input) {
    return new Descriptor(
        tool.name() + "_" + kind,
        tool.title() + ": " + kind,
        description,
        input,
        null,
        tool.isOpenWorld(),
        tool.scopes());
  }

  @Override
  public String inputSchema() {
    return Json.toText(input);
  }

  @Override
  public Optional<String> outputSchema() {
    return Optional.ofNullable(output).map(Json::toText);
  }

  @Override
  public boolean isReadOnly() {
    return true;
  }

  @Override
  public boolean isDestructive() {
    return false;
  }

  @Override
  public boolean isIdempotent() {
    return true;
  }
}
