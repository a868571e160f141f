package dev.pagewright.runtime.spi;

import dev.pagewright.runtime.SortOrder;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What is known at compile time about one annotated method and the tools made from it. */
public final class ToolDefinition {
  private final Builder values;

  private ToolDefinition(Builder values) {
    this.values = values;
  }

  /** Starts a definition with the page tool's name, title, description and input schema. */
  public static Builder builder(String name, String title, String description, String schema) {
    return new Builder(name, title, new Listing(description, schema));
  }

  /**
   * What {@code tools/list} says about one tool.
   *
   * @param description the text for the model
   * @param inputSchema the JSON Schema of the arguments
   */
  public record Listing(String description, String inputSchema) {}

  public String name() {
    return values.name;
  }

  /** Returns the names of the page tool, and of the aggregate and export tools that there are. */
  public List<String> toolNames() {
    List<String> names = new ArrayList<>(List.of(name()));
    if (aggregate() != null) {
      names.add(name() + "_aggregate");
    }
    if (export() != null) {
      names.add(name() + "_export");
    }
    return List.copyOf(names);
  }

  public String title() {
    return values.title;
  }

  public Listing page() {
    return values.page;
  }

  public @Nullable Listing aggregate() {
    return values.aggregate;
  }

  public @Nullable Listing export() {
    return values.export;
  }

  public @Nullable String outputSchema() {
    return values.outputSchema;
  }

  public List<Filter<?>> filters() {
    return values.filters;
  }

  public boolean isPagedByCursor() {
    return values.pagedByCursor;
  }

  public long maxOffset() {
    return values.maxOffset;
  }

  public int defaultLimit() {
    return values.defaultLimit;
  }

  public int maxLimit() {
    return values.maxLimit;
  }

  public int batchSize() {
    return values.batchSize;
  }

  public List<String> markdownFields() {
    return values.markdownFields;
  }

  public @Nullable String itemFormat() {
    return values.itemFormat;
  }

  /** Returns the Java property of each field that a caller may sort by. */
  public Map<String, String> sortable() {
    return Collections.unmodifiableMap(values.sortable);
  }

  /** Returns the order without a {@code sort}; none for the method's own. */
  public List<SortOrder.Term> defaultSort() {
    return Collections.unmodifiableList(values.defaultSort);
  }

  /** Returns the Java property by which the method sorts for a field, or null if it can't. */
  public @Nullable String propertyToSortBy(String field) {
    if (values.sortedByServer) {
      return null;
    }
    for (SortOrder.Term term : values.defaultSort) {
      if (term.field().equals(field)) {
        return term.property();
      }
    }
    return values.sortable.get(field);
  }

  public boolean isUnordered() {
    return values.unordered;
  }

  public boolean hasEntityRows() {
    return values.entityRows;
  }

  public boolean takesAnyPageSize() {
    return values.anyPageSize;
  }

  /** Returns the Java property of each field of the unique key. */
  public Map<String, String> key() {
    return Collections.unmodifiableMap(values.key);
  }

  public boolean isOpenWorld() {
    return values.openWorld;
  }

  public List<String> scopes() {
    return values.scopes;
  }

  /** Collects a definition. What is not set has the default of {@code @PaginatedTool}. */
  public static final class Builder {
    private final String name;
    private final String title;
    private final Listing page;
    private final Map<String, String> sortable = new LinkedHashMap<>();
    private final Map<String, String> key = new LinkedHashMap<>();
    private final List<SortOrder.Term> defaultSort = new ArrayList<>();
    private boolean sortedByServer;
    private boolean unordered;
    private boolean entityRows;
    private boolean anyPageSize;
    private @Nullable Listing aggregate;
    private @Nullable Listing export;
    private @Nullable String outputSchema;
    private List<Filter<?>> filters = List.of();
    private boolean pagedByCursor;
    private long maxOffset = Integer.MAX_VALUE;
    private int defaultLimit = 20;
    private int maxLimit = 100;
    private int batchSize = 1000;
    private List<String> markdownFields = List.of();
    private @Nullable String itemFormat;
    private boolean openWorld;
    private List<String> scopes = List.of();

    private Builder(String name, String title, Listing page) {
      this.name = name;
      this.title = title;
      this.page = page;
    }

    /** Adds {@code <name>_aggregate}. */
    public Builder aggregate(String description, String schema) {
      aggregate = new Listing(description, schema);
      return this;
    }

    /** Adds {@code <name>_export}. */
    public Builder export(String description, String schema) {
      export = new Listing(description, schema);
      return this;
    }

    /** Makes the page tool structured, with this schema for its result. */
    public Builder outputSchema(String schema) {
      outputSchema = schema;
      return this;
    }

    public Builder filters(Filter<?>... filters) {
      this.filters = List.of(filters);
      return this;
    }

    /** Has callers page by cursor, as a query by token or by key needs. */
    public Builder pagedByCursor() {
      pagedByCursor = true;
      return this;
    }

    /** Sets the largest offset that the method can take, if that is not the largest int. */
    public Builder maxOffset(long maxOffset) {
      this.maxOffset = maxOffset;
      return this;
    }

    public Builder limits(int defaultLimit, int maxLimit) {
      this.defaultLimit = defaultLimit;
      this.maxLimit = maxLimit;
      return this;
    }

    public Builder batchSize(int batchSize) {
      this.batchSize = batchSize;
      return this;
    }

    public Builder markdownFields(String... paths) {
      markdownFields = List.of(paths);
      return this;
    }

    /** Sets the bullet. {@code {path}} stands for a field, and a doubled brace for a brace. */
    public Builder itemFormat(String itemFormat) {
      this.itemFormat = itemFormat;
      return this;
    }

    /** Adds a field that callers may sort by, with its Java property path. */
    public Builder sortable(String field, String property) {
      sortable.put(field, property);
      return this;
    }

    /** Adds a field to the order without a {@code sort}, with its Java property path. */
    public Builder byDefaultAscending(String field, String property) {
      defaultSort.add(new SortOrder.Term(field, property, false));
      return this;
    }

    /** As {@link #byDefaultAscending}, with the largest value first. */
    public Builder byDefaultDescending(String field, String property) {
      defaultSort.add(new SortOrder.Term(field, property, true));
      return this;
    }

    /** Says that the method can give no order but its own, so that the server gives every other. */
    public Builder sortedByServer() {
      sortedByServer = true;
      return this;
    }

    /** Says that the method's rows come in no order, so that the server pages them by their key. */
    public Builder unordered() {
      unordered = true;
      return this;
    }

    /** Says that the rows are entities of JPA, which takes two rows with one id for the same. */
    public Builder entityRows() {
      entityRows = true;
      return this;
    }

    /** Says that the method does not cap its pages, so that one may be larger than the caller's. */
    public Builder anyPageSize() {
      anyPageSize = true;
      return this;
    }

    /** Adds a field of the unique key, exposed or not, with its Java property path. */
    public Builder key(String field, String property) {
      key.put(field, property);
      return this;
    }

    public Builder openWorld() {
      openWorld = true;
      return this;
    }

    public Builder scopes(String... scopes) {
      this.scopes = List.of(scopes);
      return this;
    }

    /** Returns the definition. The builder is not to be used afterwards. */
    public ToolDefinition build() {
      return new ToolDefinition(this);
    }
  }
}
