package dev.pagewright.annotations;

import dev.pagewright.annotations.internal.Defaults;
import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Turns a repository method into three MCP tools: {@code <name>} for a page, {@code
 * <name>_aggregate} for exact figures over every row, and {@code <name>_export} for all rows.
 *
 * <p>The processor writes them into {@code <Repository>Tools}, beside the repository. Every method
 * and field that an attribute names is checked at compile time. A dotted path such as {@code
 * customer.name} reaches into a nested object.
 *
 * <p>On a Spring Data or Jakarta Data repository itself, it stands for the paged {@code findAll}
 * that the repository inherits. The tool is then named for the entity, as in {@code list_labels}.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.METHOD, ElementType.TYPE})
@SuppressWarnings("exports") // The defaults are constants, which the compiler copies in.
public @interface PaginatedTool {
  /** The tool's name, of at most 54 characters. By default the method's name in snake_case. */
  String name() default "";

  /** The name that people see. By default made from {@link #name}. */
  String title() default "";

  /** What the model reads about the tool. By default the method's Javadoc. */
  String description() default "";

  /** The page size when the caller gives no {@code limit}. */
  int defaultLimit() default Defaults.LIMIT;

  /** The largest {@code limit} that a caller may give. */
  int maxLimit() default Defaults.MAX_LIMIT;

  /** The most rows that the method is ever asked for at once. */
  int batchSize() default Defaults.BATCH_SIZE;

  /** A sibling method that takes every filter and returns the number of matching rows. */
  String countWith() default "";

  /**
   * A sibling method that takes every filter, and the sort, and returns all matching rows in one
   * pass. Aggregates and exports prefer it.
   */
  String streamWith() default "";

  /**
   * The properties of a record or bean parameter that are filters. Any other may have any type, and
   * is left as the class sets it.
   */
  String[] filters() default "*";

  /** Properties taken out of {@link #filters}, and parameters that always receive null. */
  String[] hiddenFilters() default {};

  /**
   * The filters that callers may leave out, as if they were {@code @Nullable}; {@code "*"} for all.
   */
  String[] optionalFilters() default {};

  /**
   * The fields exposed. Any other can't be read, filtered, sorted, grouped or exported. Of another
   * entity just the id is, unless a path such as {@code author.name} or {@code author.*} names
   * more.
   */
  String[] fields() default "*";

  /** Fields taken out of {@link #fields}, and keys taken out of maps. */
  String[] hiddenFields() default {};

  /** The default columns in Markdown. By default every exposed field. */
  String[] markdownFields() default {};

  /** Writes Markdown as bullets of this form, such as {@code "**{name}** ({id})"}, not a table. */
  String itemFormat() default "";

  /** The fields that a caller may sort by. The method takes the sort, or returns a query. */
  String[] sortable() default {};

  /**
   * The order of pages and exports when the caller gives no {@code sort}: exposed fields, each with
   * a {@code -} in front for descending, as in {@code "-created_at"}. A method that takes the sort
   * is given them; for any other the server sorts.
   */
  String[] defaultSort() default {};

  /**
   * The unique field, or fields, that end every ordering. By default the {@code @Id}, else a field
   * named {@code id}.
   */
  String[] key() default {};

  /**
   * For a Spring Data JPA repository or {@code Specification}: fields that equal their columns,
   * though a getter or a listener is in the way. The database then computes with them, as it does
   * unasked with all others. {@code "*"} stands for those others.
   */
  String[] pushDown() default {};

  /**
   * Classes whose static methods convert the application's own types: values in rows, filters,
   * paging parameters and results. One that takes a {@code ToolContext} supplies a parameter, which
   * callers then can't send. Methods are chosen by their types at compile time, from these classes
   * and from those of each {@link ToolDefaults} around the tool.
   */
  Class<?>[] uses() default {};

  /** Whether to generate {@code <name>_export}. */
  boolean export() default true;

  /** Whether to generate {@code <name>_aggregate}. */
  boolean aggregate() default true;

  /**
   * Whether the page tool declares an {@code outputSchema} and returns {@code structuredContent}.
   * It then has no Markdown form.
   */
  boolean structured() default false;

  /** The {@code openWorldHint}: whether the rows come from outside systems, such as the web. */
  boolean openWorld() default false;

  /** The OAuth scopes that an HTTP caller needs, all of them, to see and call the tools. */
  String[] scopes() default {};
}
