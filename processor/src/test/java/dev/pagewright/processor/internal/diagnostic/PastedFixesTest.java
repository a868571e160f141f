package dev.pagewright.processor.internal.diagnostic;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pagewright.processor.testing.Build;
import dev.pagewright.processor.testing.Project;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.Test;

/** Each fix that a message prints is pasted into its faulty source, compiled, and called. */
class PastedFixesTest {
  private static final String TEMPLATE =
      """
      import com.fasterxml.jackson.annotation.*; import dev.pagewright.runtime.*; import java.time.*;
      import java.util.concurrent.*; import java.util.stream.*; import org.springframework.data.domain.*;
      import reactor.core.publisher.*; import jakarta.persistence.Column; import jakarta.persistence.Entity;
      import jakarta.persistence.Id; import jakarta.persistence.ManyToOne;
      import org.springframework.security.access.prepost.PreAuthorize;
      class Case {
        record Item(int id) {}
        static final List<Item> ITEMS = List.of(new Item(7));
        static class Types { /* methods */ }
        /** Lists rows. */ /* annotations */ @PaginatedTool(name = "rows", uses = Types.class %s /* attributes */)
        %s
      }
      """;

  /**
   * The tag, the number of fixes, what the developer fills in for dots, the call, and the source.
   */
  private static final String CASES =
      """
      SecretField | 2 | | {}
      List<Row> rows() { return List.of(new Row(7, "x")); } record Row(int id, String password) {}

      UnknownMasking | 2 | | {}
      List<Row> rows() { return List.of(new Row(7, "x")); } record Row(int id, @Sensitive String phone) {} @interface Sensitive {}

      CoarseDate | 2 | | {}
      List<Row> rows() { return List.of(new Row(7, LocalDate.EPOCH)); } record Row(int id, @JsonFormat(pattern = "yyyy") LocalDate born) {}

      UnsupportedField | 2 | "text" | {}
      List<Row> rows() { return List.of(new Row(7, null)); } record Row(int id, java.sql.Clob text) {}

      UnsupportedMasking | 1 | | {}
      List<Row> rows() { return List.of(new Row(7, "x")); } record Row(int id, @JsonView(Object.class) String phone) {}

      RowCycle | 2 | | {}
      List<Row> rows() { return List.of(new Row(7, null, null, null)); }
      record Row(int id, Row parent, Team team, List<Dense> dense) {} record Team(String name, List<Row> members) {}
      record Dense(Dense one, Dense other, Team team) {}

      OmittedField | 2 | | {}
      List<Row> rows() { return List.of(new Row()); }
      public static class Row { public int getId() { return 7; } private int size; public int size() { return size; } }

      MapRows | 2 | 7 | {}
      List<Map<String, Object>> rows() { return List.of(Map.of("id", 7)); } record Row(int id) {}

      UnsupportedFilter | 1 | | {'since':'2031-01-31T09:30:00Z'}
      List<Item> rows(java.sql.Timestamp since) { return since.getTime() == 1927618200000L ? ITEMS : List.of(); }

      UnsupportedFilter | 1 | | {'days':['2031-01-31'],'locale':'de'}
      List<Item> rows(java.sql.Date[] days, String locale) { return days[0].toString().equals("2031-01-31") ? ITEMS : List.of(); }

      UnsupportedFilter | 2 | () -> 7 | {}
      List<Item> rows(@org.jspecify.annotations.Nullable Code code) { return ITEMS; } interface Code { int value(); }

      UnsupportedFilter | 1 | new Bounds() { public int from() { return offset; } } | {}
      List<Item> rows(Bounds bounds) { return ITEMS.stream().skip(bounds.from()).toList(); } interface Bounds { int from(); }

      UnsupportedFilter | 3 | null | {'ids':[7]}
      List<Item> rows(Query query) { return List.of(new Item(query.ids[0].intValue())); }
      public static class Query { public Long[] ids; public Map<String, Object> params; }

      UnsupportedReturn | 1 | | {}
      Res<Item> rows(Pageable page) { return new Res<>(page.getOffset() == 0 ? ITEMS : List.of(), 1, 200); }
      record Res<T>(List<T> records, long totalCount, int code) {}

      UnsupportedReturn | 1 | | {}
      Reply rows() { return new Reply(); } public static class Reply { public List<Item> getData() { return ITEMS; } }

      UnsupportedReturn | 1 | | {}
      Item[] rows() { return ITEMS.toArray(Item[]::new); }

      UnsupportedReturn | 1 | | {}
      Flux<Item> rows() { return Flux.fromIterable(ITEMS); }

      UnsupportedReturn | 1 | | {}
      Mono<List<Item>> rows() { return Mono.just(ITEMS); }

      UnmarkedPaging | 1 | | {}
      List<Item> rows(int pageNo, int pageSize) { return pageNo == 0 ? ITEMS : List.of(); }

      UnmarkedPaging | 1 | new PageQuery(page, limit) | {}
      List<Item> rows(PageQuery query) { return query.pageNo() == 0 ? ITEMS : List.of(); } record PageQuery(int pageNo, int pageSize) {}

      SuspectedPaging | 1 | | {'after':0,'count':1}
      List<Item> rows(long after, int count) { return ITEMS; }

      ChosenByCaller | 2 | new Tenant(null) | {}
      List<Item> rows(Tenant tenant) { return ITEMS; } record Tenant(Optional<String> code) {}

      WritingMethod | 1 | | {}
      List<Item> deleteAll() { return ITEMS; }

      SuspectedPaging | 1 | | {}
      All<Item> rows() { return new All<>(); }
      static class All<T> extends AbstractList<Item> { public Item get(int i) { return ITEMS.get(i); } public int size() { return 1; } public long getTotal() { return 1; } public int getPageNum() { return 1; } }

      CachedMethod | 1 | | {}
      @org.springframework.cache.annotation.Cacheable("rows") List<Item> rows() { return ITEMS; }

      BypassedGuard | 2 | | {}
      <<~Put (.*) on rows>> List<Item> rows() { return all(); } @PreAuthorize("hasRole('A')") List<Item> all() { return ITEMS; }

      LibraryValue | 2 | java.time.LocalDate.EPOCH | {}
      List<Row> rows() { return List.of(new Row(7, null)); } record Row(int id, org.joda.time.LocalDate on) {}

      OptionalPrimitive | 2 | "7" | {}
      List<Item> rows(<<@Arg(optional = true)~@Arg\\(.*?\\)>> <<int~Use (\\w+)>> id) { return ITEMS; }

      ReservedName | 1 | "most" | {'most':7}
      List<Item> rows(<<@Arg~@Arg\\(.*?\\)>> int limit) { return List.of(new Item(limit)); }

      UnportableName | 2 | "search" | {}
      List<Item> rows(<<@Arg(name = "$search")~@Arg\\(.*?\\)>> Optional<String> text) { return ITEMS; }

      InvalidName | 1 | | {'fields':'id,same_row.id'}
      @Relation(<<name = "same row"~name = "\\w+">>, tool = "rows") List<Item> rows() { return ITEMS; }

      UnknownTool | 2 | | {}
      @Relation(name = "same", <<tool = "row"~tool = "\\w+">>) List<Item> rows() { return ITEMS; }

      OmittedField | 3 | | {}
      , fields = {"id", <<"author"~"author\\.[^"]*">>}
      List<Post> rows() { return List.of(new Post()); }
      @Entity public static class Post { @Id public int id = 7; @ManyToOne public Author author; }
      @Entity public static class Author { @Id public int id; public String name; }

      NullableKey | 2 | | {}
      List<Post> rows(@PageAfter("code") Integer after, int limit) { return after == null ? List.of(new Post()) : List.of(); }
      @Entity public static class Post { @Id public int id = 7; <<~@Column\\(.*?\\)>> public Integer code = 7; }

      UnknownColumn | 2 | | {}
      @org.springframework.data.jpa.repository.NativeQuery("select p.*, 1 <<one~by: (as \\w+)>> from post p")
      Page<Post> rows(Pageable page) { return new PageImpl<>(List.of(new Post())); }
      @Entity public static class Post { @Id @Column(name = "`Post No`") public int id = 7; }

      MissingKey | 1 | code | {}
      List<Row> rows(SortOrder sort) { return List.of(new Row(7)); } record Row(int code) {}
      """;

  private static final Pattern METHOD = Pattern.compile("static [^{]*\\{[^}]*}");
  private static final Pattern ATTRIBUTE =
      Pattern.compile("\\b(hiddenFields|hiddenFilters|fields|key) = (\\{[^}]*}|\"[^\"]*\")");
  private static final Pattern HIDING = Pattern.compile("[Aa]dd (\"[^\"]*\") to the hiddenFields");
  private static final Pattern SUPPRESSION = Pattern.compile("@SuppressWarnings\\(.*?\\)");
  private static final Pattern PARAMETERS =
      Pattern.compile("Say what each parameter is: (.*)\\. Mark");

  /** A faulty text in a source, and what finds its replacement in the message. */
  private static final Pattern FAULTY = Pattern.compile("<<(.*?)~(.*?)>>");

  private record Case(String tag, int fixes, String filler, String arguments, String source) {
    static Case of(String text) {
      // A line that starts with a comma has attributes of the tool.
      String[] parts = text.replaceFirst("^(.*\n)(?!,)", "$1\n").split("\n", 3);
      List<String> head = Stream.of(parts[0].split("\\|", -1)).map(String::strip).toList();
      return new Case(
          head.get(0),
          Integer.parseInt(head.get(1)),
          head.get(2),
          head.get(3),
          TEMPLATE.formatted(parts[1], parts[2]));
    }

    /** Returns the source once for each fix in a message. */
    List<String> fixedBy(String printed) {
      String message = printed.replace("0 or 1", "0");
      List<String> fixed = new ArrayList<>();
      METHOD
          .matcher(message)
          .results()
          .forEach(
              fix -> fixed.add(with("methods", fix.group().replace("{ ... }", "{ return ...; }"))));
      ATTRIBUTE
          .matcher(message)
          .results()
          .forEach(fix -> fixed.add(with("attributes", ", " + fix.group())));
      HIDING
          .matcher(message)
          .results()
          .forEach(fix -> fixed.add(with("attributes", ", hiddenFields = " + fix.group(1))));
      SUPPRESSION
          .matcher(message)
          .results()
          .forEach(fix -> fixed.add(with("annotations", fix.group())));
      PARAMETERS
          .matcher(message)
          .results()
          .forEach(
              fix ->
                  fixed.add(source.replaceFirst("rows\\([^)]*\\)", "rows(" + fix.group(1) + ")")));

      for (MatchResult place : FAULTY.matcher(source).results().toList()) {
        Pattern.compile(place.group(2))
            .matcher(message)
            .results()
            .forEach(
                fix ->
                    fixed.add(
                        source.replace(
                            place.group(), fix.group(fix.groupCount()).replace("...", filler))));
      }
      return fixed;
    }

    private String with(String place, String code) {
      return source.replace("/* " + place + " */", code.replace("...", filler));
    }
  }

  private static Build build(List<String> sources) {
    Project project = new Project();
    for (int i = 0; i < sources.size(); i++) {
      project.with(
          "p.Case" + i,
          FAULTY.matcher(sources.get(i)).replaceAll("$1").replace("class Case", "class Case" + i));
    }
    return project.build();
  }

  @Test
  void eachCompilesAndGivesTheRows() {
    List<Case> cases = Stream.of(CASES.split("\n\n", -1)).map(Case::of).toList();
    Build faulty = build(cases.stream().map(Case::source).toList());
    List<String> fixed = new ArrayList<>();
    List<String> calls = new ArrayList<>();
    SoftAssertions softly = new SoftAssertions();
    for (int i = 0; i < cases.size(); i++) {
      Case each = cases.get(i);
      String start = "Case" + i + ".java:";
      List<String> messages =
          faulty.diagnostics().stream()
              .map(Build::describe)
              .filter(line -> line.startsWith(start))
              .toList();
      softly
          .assertThat(messages)
          .as(each.source())
          .isNotEmpty()
          .allMatch(line -> line.contains("[Pagewright" + each.tag() + "]"));
      List<String> pasted = messages.isEmpty() ? List.of() : each.fixedBy(messages.get(0));
      softly.assertThat(pasted).as("%s", messages).hasSize(each.fixes());
      fixed.addAll(pasted);
      calls.addAll(Collections.nCopies(pasted.size(), each.arguments()));
    }
    softly.assertAll();
    Build mended = build(fixed).assertClean();
    for (int i = 0; i < fixed.size(); i++) {
      assertThat(mended.tools("p.Case" + i).page("rows", calls.get(i)).get("items").toString())
          .as(fixed.get(i))
          .matches("\\[\\{.*\"(id|code)\":7\\b.*}]");
    }
  }
}
