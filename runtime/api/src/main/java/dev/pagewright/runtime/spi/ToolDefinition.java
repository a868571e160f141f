package dev.pagewright.runtime.spi;

import dev.pagewright.annotations.internal.Defaults;
import dev.pagewright.runtime.SortOrder;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What is known at compile time about one annotated method and the tools made from it.
 *
 * @param summary one sentence on the rows, for a list of many methods
 * @param outputSchema null unless the page tool is structured
 * @param sortable the Java property of each field that a caller may sort by
 * @param defaultSort the order without a {@code sort}; none for the method's own
 * @param key the Java property of each field of the unique key
 * @param terms the text of each term, by its name
 */
public record ToolDefinition(
    Registration page,
    @Nullable Registration aggregate,
    @Nullable Registration export,
    String summary,
    @Nullable String outputSchema,
    Envelope envelope,
    RowLayout rowLayout,
    List<Filter<?>> filters,
    boolean isPagedByCursor,
    long maxOffset,
    int defaultLimit,
    int maxLimit,
    int batchSize,
    Map<String, String> sortable,
    List<SortOrder.Term> defaultSort,
    boolean isSortedByServer,
    boolean isUnordered,
    Map<String, String> key,
    boolean hasEntityRows,
    boolean takesAnyPageSize,
    List<String> scopes,
    List<Link> relations,
    Map<String, String> terms) {

  /** Starts a definition with its page tool, and the envelope of all its answers. */
  public static Builder builder(Registration page, Envelope envelope) {
    return new Builder(page, envelope);
  }

  /** Returns the name of the page tool, by which the method is known. */
  public String name() {
    return page.name();
  }

  /** Returns the names of the page tool, and of the aggregate and export tools that there are. */
  public List<String> toolNames() {
    List<String> names = new ArrayList<>(List.of(name()));
    if (aggregate != null) {
      names.add(aggregate.name());
    }
    if (export != null) {
      names.add(export.name());
    }
    return List.copyOf(names);
  }

  /** Returns the Java property by which the method sorts for a field, or null if it can't. */
  public @Nullable String propertyToSortBy(String field) {
    if (isSortedByServer) {
      return null;
    }
    for (SortOrder.Term term : defaultSort) {
      if (term.field().equals(field)) {
        return term.property();
      }
    }
    return sortable.get(field);
  }

  /** Collects a definition. What is not set has the default of {@code @PaginatedTool}. */
  public static final class Builder {
    private final Registration page;
    private final Envelope envelope;
    private final Map<String, String> sortable = new LinkedHashMap<>();
    private final Map<String, String> key = new LinkedHashMap<>();
    private final List<SortOrder.Term> defaultSort = new ArrayList<>();
    private final List<Link> relations = new ArrayList<>();
    private final Map<String, String> terms = new LinkedHashMap<>();
    private String summary = "";
    private boolean sortedByServer;
    private boolean unordered;
    private boolean entityRows;
    private boolean anyPageSize;
    private @Nullable Registration aggregate;
    private @Nullable Registration export;
    private @Nullable String outputSchema;
    private List<Filter<?>> filters = List.of();
    private boolean pagedByCursor;
    private long maxOffset = Defaults.MAX_OFFSET;
    private int defaultLimit = Defaults.LIMIT;
    private int maxLimit = Defaults.MAX_LIMIT;
    private int batchSize = Defaults.BATCH_SIZE;
    private RowLayout rowLayout = RowLayout.tableOfAllFields();
    private List<String> scopes = List.of();

    private Builder(Registration page, Envelope envelope) {
      this.page = page;
      this.envelope = envelope;
    }

    public Builder aggregate(Registration tool) {
      aggregate = tool;
      return this;
    }

    public Builder export(Registration tool) {
      export = tool;
      return this;
    }

    public Builder summary(String sentence) {
      summary = sentence;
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

    public Builder rowLayout(RowLayout layout) {
      rowLayout = layout;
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

    public Builder relation(Link relation) {
      relations.add(relation);
      return this;
    }

    public Builder term(String name, String expression) {
      terms.put(name, expression);
      return this;
    }

    public Builder scopes(String... scopes) {
      this.scopes = List.of(scopes);
      return this;
    }

    /** Returns the definition. The builder is not to be used afterwards. */
    public ToolDefinition build() {
      return new ToolDefinition(
          page,
          aggregate,
          export,
          summary,
          outputSchema,
          envelope,
          rowLayout,
          filters,
          pagedByCursor,
          maxOffset,
          defaultLimit,
          maxLimit,
          batchSize,
          Collections.unmodifiableMap(sortable),
          List.copyOf(defaultSort),
          sortedByServer,
          unordered,
          Collections.unmodifiableMap(key),
          entityRows,
          anyPageSize,
          scopes,
          List.copyOf(relations),
          Collections.unmodifiableMap(terms));
    }
  }
}
