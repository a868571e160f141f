package dev.pagewright.processor.internal.diagnostic;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import dev.pagewright.processor.internal.model.Names;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Writes, for a message, the conversion that would make one type usable. */
public final class ConversionHints {
  private static final Pattern PAGING = Pattern.compile(".*(Page|Paging|Pagination|Bounds).*");

  /** What a library's value is best written as, by the simple name of its class. */
  private static final Map<String, String> TARGETS =
      Map.ofEntries(
          Map.entry("LocalDate", "java.time.LocalDate"),
          Map.entry("LocalTime", "java.time.LocalTime"),
          Map.entry("LocalDateTime", "java.time.LocalDateTime"),
          Map.entry("DateTime", "java.time.Instant"),
          Map.entry("Instant", "java.time.Instant"),
          Map.entry("Timestamp", "java.time.Instant"),
          Map.entry("Duration", "java.time.Duration"),
          Map.entry("MonetaryAmount", "BigDecimal"),
          Map.entry("Money", "BigDecimal"),
          Map.entry("ByteString", "byte[]"));

  /** What callers send for a class of the JDK, and the method that makes that of it. */
  private static final Map<String, List<String>> SENT =
      Map.of(
          "java.sql.Timestamp", List.of("java.time.Instant", "from"),
          "java.sql.Date", List.of("java.time.LocalDate", "valueOf"),
          "java.sql.Time", List.of("java.time.LocalTime", "valueOf"),
          "java.net.URI", List.of("String", "create"),
          "java.util.Locale", List.of("String", "forLanguageTag"),
          "java.util.Currency", List.of("String", "getInstance"));

  private ConversionHints() {}

  /** For a field's value. Its full name needs no import, and tells two LocalDates apart. */
  public static String ofValue(TypeName type) {
    String target = TARGETS.getOrDefault(Names.simpleName(type), "String");
    return inUses("static %s convert(%s value) { ... }".formatted(target, type));
  }

  /** For rows that are maps. */
  public static String ofMapRow(TypeName type) {
    return "declare a record Row(...) of the columns, and "
        + inUses("static Row row(%s map) { return new Row(...); }".formatted(Names.display(type)));
  }

  /**
   * For a parameter that is no filter as it is. The supplier comes first, as whoever pastes the
   * first fix for a tenant must not let callers choose it.
   *
   * @param item the type of its items if it has any, else its own
   */
  public static String ofParameter(TypeName type, TypeName item) {
    List<String> sent = SENT.get(item.toString());
    if (sent != null) {
      return "To take it, "
          + inUses(
              "static %1$s %2$s(%3$s value) { return %1$s.%4$s(value); }"
                  .formatted(item, methodFor(item), sent.get(0), sent.get(1)));
    }
    if (PAGING.matcher(Names.simpleName(type)).matches()) {
      return "Annotate a wrapper that builds the value, or " + ofPaging(type);
    }
    return ("If the application decides the value, as it does a tenant, %s Only if callers may"
            + " choose any value, write: static %s %s(String text) { ... } Or annotate a wrapper"
            + " that builds the value.")
        .formatted(ofSupplied(type), Names.display(item), methodFor(item));
  }

  /** For a parameter that callers are not to send. */
  public static String ofSupplied(TypeName type) {
    return inUses(
        "static %s current%s(ToolContext context) { ... }"
            .formatted(Names.display(type), Names.capitalize(Names.simpleName(type))));
  }

  /** For a parameter that holds a position and a limit. */
  public static String ofPaging(TypeName type) {
    String position =
        Names.simpleName(type).contains("Page")
            ? "@PageNumber(first = 0 or 1) int page"
            : "int offset";
    return inUses(
        "static %s %s(%s, int limit) { ... }"
            .formatted(Names.display(type), methodFor(type), position));
  }

  /**
   * For a result with a getter of its rows, and perhaps one of their total.
   *
   * @param row null if it is the result's type argument
   */
  public static String ofPage(
      String page, @Nullable TypeName row, String rows, @Nullable String total) {
    String head = row == null ? "<T> %s<T>" : "%s<" + Names.display(row) + ">";
    return inUses(
        total == null
            ? "static %s rows(%s page) { return page.%s(); }"
                .formatted(head.formatted("List"), page, rows)
            : "static %s rows(%s page) { return OffsetPage.of(page.%s(), page.%s()); }"
                .formatted(head.formatted("OffsetPage"), page, rows, total));
  }

  /** For what else a method returns. */
  public static String ofResult(TypeName type, boolean hasHibernateReactive) {
    String name = Names.simpleName(type);
    if (type.box().isBoxedPrimitive()
        || type.equals(TypeName.VOID)
        || type.equals(ClassName.OBJECT)) {
      return "annotate a method that returns rows.";
    }
    if (hasHibernateReactive && name.equals("Uni")) {
      // A conversion would come too late, as the method itself must run on a context of Vert.x.
      return "annotate a wrapper that calls it for the dots in: try { return VertxContextSupport.subscribeAndAwait(() -> Panache.withSession(() -> ...)); } catch (Throwable e) { throw new IllegalStateException(e); }";
    }
    if (type instanceof ArrayTypeName array) {
      return inUses(
          "static List<%1$s> rows(%1$s[] array) { return List.of(array); }"
              .formatted(Names.display(array.componentType().box())));
    }
    boolean generic =
        type instanceof ParameterizedTypeName given && given.typeArguments().size() == 1;
    String page = "page) { ... }";
    return inUses(
        switch (name) {
          case "Flux" -> "static <T> Stream<T> rows(Flux<T> flux) { return flux.toStream(); }";
          case "Multi" ->
              "static <T> Stream<T> rows(Multi<T> multi) { return multi.subscribe().asStream(); }";
          case "Mono" ->
              "static <T> CompletionStage<T> stage(Mono<T> mono) { return mono.toFuture(); }";
          case "Uni" ->
              "static <T> CompletionStage<T> stage(Uni<T> uni) { return uni.subscribeAsCompletionStage(); }";
          default ->
              generic
                  ? "static <T> OffsetPage<T> rows(" + name + "<T> " + page
                  : "static OffsetPage<Row> rows(" + Names.display(type) + " " + page;
        });
  }

  private static String methodFor(TypeName type) {
    return "to" + Names.capitalize(Names.simpleName(type));
  }

  private static String inUses(String method) {
    return "add this to a class in uses: " + method;
  }
}
