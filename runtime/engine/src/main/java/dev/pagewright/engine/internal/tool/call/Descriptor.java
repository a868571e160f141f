package dev.pagewright.engine.internal.tool.call;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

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

  /** Returns the schema of each argument. */
  public Map<String, Object> properties() {
    return requireNonNull(Json.asObject(input.get("properties")));
  }

  /** Returns an argument's type in a word or two, or its choices. */
  public static String typeOf(Map<?, ?> schema) {
    if (schema.get("items") instanceof Map<?, ?> items) {
      return "array of " + typeOf(items);
    }
    return schema.get("enum") instanceof List<?> values
        ? values.stream().map(String::valueOf).collect(joining("|"))
        : String.valueOf(schema.get("type"));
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
