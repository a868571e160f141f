package dev.pagewright.engine.internal.tool.call;

import dev.pagewright.engine.internal.common.json.Json;
import dev.pagewright.runtime.ToolDescriptor;
import dev.pagewright.runtime.spi.Registration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What is known about a tool without calling it, with its schemas as trees. */
public record Descriptor(
    Registration registration,
    Map<String, Object> input,
    @Nullable Map<String, Object> output,
    List<String> scopes)
    implements ToolDescriptor {

  static Descriptor of(Registration tool, @Nullable String outputSchema, List<String> scopes) {
    return new Descriptor(
        tool,
        Json.readObject(tool.inputSchema()),
        outputSchema == null ? null : Json.readObject(outputSchema),
        scopes);
  }

  @Override
  public String name() {
    return registration.name();
  }

  @Override
  public String title() {
    return registration.title();
  }

  @Override
  public String description() {
    return registration.description();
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
    return registration.readOnlyHint();
  }

  @Override
  public boolean isDestructive() {
    return registration.destructiveHint();
  }

  @Override
  public boolean isIdempotent() {
    return registration.idempotentHint();
  }

  @Override
  public boolean isOpenWorld() {
    return registration.openWorldHint();
  }
}
