package dev.pagewright.processor.internal.diagnostic;

import dev.pagewright.processor.testing.Build;
import dev.pagewright.processor.testing.Project;

/** Each fix that a message prints is pasted into its faulty source, compiled, and called. */
class PastedFixesTest {
  private static final String TEMPLATE =
      """
      import com.fasterxml.jackson.annotation.*; import dev.pagewright.runtime.*; import java.time.*;
      import java.util.concurrent.*; import java.util.stream.*; import org.springframework.data.domain.*;
      import reactor.core.publisher.*;
      class Case {
        record Item(int id) {}
        static final List<Item> ITEMS = List.of(new Item(7));
        static class Types { /* methods */ }
        /** Lists rows. */ /* annotations */ @PaginatedTool(name = "rows", uses = Types.class /* attributes */)
        %s
      }
      """;

  /** The tag, the number of fixes, what the developer fills in for dots, the call, and the source. */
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
      List<Item> deleteCandidates() { return ITEMS; }

      MissingKey | 1 | code | {}
      List<Row> rows(SortOrder sort) { return List.of(new Row(7)); } record Row(int code) {}
      """;

  private static final Pattern METHOD = Pattern.compile("static [^{]*\\{[^}]*}");
  private static final Pattern ATTRIBUTE = Pattern.compile("\\b(hiddenFields|hiddenFilters|fields|key) = (\\{[^}]*}|\"[^\"]*\")");
  private static final Pattern HIDING = Pattern.compile("[Aa]dd (\"[^\"]*\") to the hiddenFields");
  private static final Pattern SUPPRESSION = Pattern.compile("@SuppressWarnings\\(.*?\\)");
  private static final Pattern PARAMETERS = Pattern.compile("Say what each parameter is: (.*)\\. Mark");

  private record Case(String tag, int fixes, String filler, String arguments, String source) {
    static Case of(String text) {
      String[] parts = text.split("\n", 2);
      List<String> head = Stream.of(parts[0].split("\\|", -1)).map(String::strip).toList();
      return new Case(head.get(0), Integer.parseInt(head.get(1)), head.get(2), head.get(3), TEMPLATE.formatted(parts[1]));
    }

    /** Returns the source once for each fix in a message. */
    List<String> fixedBy(String printed) {
      String message = printed.replace("0 or 1", "0");
      List<String> fixed = new ArrayList<>();
      METHOD.matcher(message).results().forEach(fix -> fixed.add(with("methods", fix.group().replace("{ ... }", "{ return ...; }"))));
      ATTRIBUTE.matcher(message).results().forEach(fix -> fixed.add(with("attributes", ", " + fix.group())));
      HIDING.matcher(message).results().forEach(fix -> fixed.add(with("attributes", ", hiddenFields = " + fix.group(1))));
      SUPPRESSION.matcher(message).results().forEach(fix -> fixed.add(with("annotations", fix.group())));
      PARAMETERS.matcher(message).results().forEach(fix -> fixed.add(source.replaceFirst("rows\\([^)]*\\)", "rows(" + fix.group(1) + ")")));
      return fixed;
    }

    private String with(String place, String code) {
      return source.replace("/* " + place + " */", code.replace("...", filler));
    }
  }

  private static Build build(List<String> sources) {
    Project project = new Project();
    for (int i = 0; i < sources.size(); i++) {
      project.with("p.Case" + i, sources.get(i).replace("class Case", "class Case" + i));
    }
    return project.build();
  }

  @Test
  void eachCompilesAndGivesTheRows() {
    List<Case> cases = Stream.of(CASES.split("\n\n", -1)).map(Case::of).toList();
    Build faulty = build(cases.stream().map(Case::source).toList());
    List<String> fixed = new ArrayList<>();
    List<String> calls = new ArrayList<>();
    for (int i = 0; i < cases.size(); i++) {
      Case each = cases.get(i);
      String start = "Case" + i + ".java:";
      List<String> messages = faulty.diagnostics().stream().map(Build::describe).filter(line -> line.startsWith(start)).toList();
      assertThat(messages).as(each.source()).isNotEmpty().allMatch(line -> line.contains("[Pagewright" + each.tag() + "]"));
      List<String> pasted = each.fixedBy(messages.get(0));
      assertThat(pasted).as(messages.get(0)).hasSize(each.fixes());
      fixed.addAll(pasted);
      calls.addAll(Collections.nCopies(pasted.size(), each.arguments()));
    }
    Build mended = build(fixed).assertClean();
    for (int i = 0; i < fixed.size(); i++) {
      assertThat(mended.tools("p.Case" + i).page("rows", calls.get(i)).get("items").toString()).as(fixed.get(i)).matches("\\[\\{.*\"(id|code)\":7\\b.*}]");
    }
  }
}
