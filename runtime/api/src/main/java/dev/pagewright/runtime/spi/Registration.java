package dev.pagewright.runtime.spi;

/**
 * What {@code tools/list} says about one tool.
 *
 * @param description the text for the model
 * @param inputSchema the JSON Schema of the arguments
 */
public record Registration(
    String name,
    String title,
    String description,
    String inputSchema,
    boolean readOnlyHint,
    boolean destructiveHint,
    boolean idempotentHint,
    boolean openWorldHint) {

  /** Starts the registration of a tool, whose title is its name for people. */
  public static Builder of(String name, String title) {
    return new Builder(name, title);
  }

  /** Collects a registration. A hint that is not set has MCP's default, which promises nothing. */
  public static final class Builder {
    private final String name;
    private final String title;
    private String description = "";
    private String inputSchema = "{\"type\":\"object\"}";
    private boolean readOnlyHint;
    private boolean destructiveHint = true;
    private boolean idempotentHint;
    private boolean openWorldHint = true;

    private Builder(String name, String title) {
      this.name = name;
      this.title = title;
    }

    /** Joins the parts, which spares generated code the slow first use of {@code +}. */
    public Builder description(String... parts) {
      description = String.join("", parts);
      return this;
    }

    public Builder inputSchema(String schema) {
      inputSchema = schema;
      return this;
    }

    public Builder readOnlyHint(boolean hint) {
      readOnlyHint = hint;
      return this;
    }

    public Builder destructiveHint(boolean hint) {
      destructiveHint = hint;
      return this;
    }

    public Builder idempotentHint(boolean hint) {
      idempotentHint = hint;
      return this;
    }

    public Builder openWorldHint(boolean hint) {
      openWorldHint = hint;
      return this;
    }

    public Registration build() {
      return new Registration(
          name,
          title,
          description,
          inputSchema,
          readOnlyHint,
          destructiveHint,
          idempotentHint,
          openWorldHint);
    }
  }
}
