package dev.pagewright.processor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pagewright.processor.testing.Build;
import dev.pagewright.processor.testing.Project;
import dev.pagewright.processor.testing.Tools;
import dev.pagewright.runtime.Caller;
import dev.pagewright.runtime.PagewrightServer;
import dev.pagewright.runtime.ToolDescriptor;
import dev.pagewright.runtime.ToolResult;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.RoundEnvironment;
import javax.annotation.processing.SupportedAnnotationTypes;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.TypeElement;
import org.junit.jupiter.api.Test;

class RelationsTest {
  /** Returns the generated source of a repository, without white space. */
  private static String source(Build build, String repository) throws IOException {
    return build.generatedSources().get(repository + "Tools.java").replaceAll("\\s", "");
  }

  private static List<String> relations(String source) {
    return Pattern.compile("\\.relation\\(Link\\.of(.*?)\\)(?=\\.(relation|term|scopes|build))")
        .matcher(source)
        .results()
        .map(found -> found.group(1).replace('"', '\''))
        .toList();
  }

  @Test
  void relationsAreStatedByTheirPathsOnTheWire() throws IOException {
    String sales = source(Project.fixture("related"), "Sales");

    assertThat(relations(sales))
        .containsExactly(
            "('buyer','list_buyers').fromFields('buyer_token').toFields('api_token').toOneRow()",
            "('sold_by','list_buyers').fromFields('seller')",
            "('neighbours','list_buyers').fromFields('place.country','place.zip').toFields('country','zip')");
    assertThat(sales).contains(".term(\"abroad\",\"buyer.country!='DE'\")");
  }

  @Test
  void anAssociationIsARelationIfNothingHidesItAndOneToolServesAllOfItsEntity() throws IOException {
    String shelf =
        "('shelf','list_shelves').fromFields('shelf.place.room','shelf.place.row').associationWith(Library.Shelf.class)";

    assertThat(relations(source(Project.fixture("related"), "Library")))
        .containsExactly(
            "('books','books').toFields('author.id').associationWith(Library.Book.class)",
            "('portrait','portraits').toFields('author.id').toOneRow().associationWith(Library.Portrait.class)",
            "('author','authors').fromFields('author.id').associationWith(Library.Author.class)",
            shelf,
            shelf,
            "('books','books').toFields('shelf.place.room','shelf.place.row').associationWith(Library.Book.class)");
  }

  @Test
  void onlyAQueryWithoutAConditionServesAllOfAnEntity() throws IOException {
    Map<String, Boolean> methods =
        Map.of(
            "List<T> findAllByOrderById();", true,
            "List<T> findBy();", true,
            "@Query(\"select e from T e\") List<T> everything();", true,
            "List<T> findByActiveTrue();", false,
            "List<T> findTop3By();", false,
            "List<T> findTop3ByOrderById();", false,
            "@Query(\"select e from T e where e.active\") List<T> all();", false);
    StringBuilder source =
        new StringBuilder(
            "import jakarta.persistence.*; import org.springframework.data.jpa.repository.Query;\n@SuppressWarnings(\"PagewrightSuspectedPaging\") class All {");
    List<String> all = List.copyOf(methods.keySet());
    for (int i = 0; i < all.size(); i++) {
      source.append(
          """
          @Entity public static class E# { @Id public long id; public boolean active; @ManyToOne public E# parent; }
          interface R# extends org.springframework.data.repository.Repository<E#, Long> { @PaginatedTool(name = "t#") %s }
          """
              .formatted(all.get(i).replaceAll("\\bT\\b", "E#"))
              .replace("#", Integer.toString(i)));
    }
    Build build = new Project().with("p.All", source + "}").build().assertClean();

    for (int i = 0; i < all.size(); i++) {
      assertThat(relations(source(build, "All_R" + i)))
          .as(all.get(i))
          .hasSize(methods.get(all.get(i)) ? 1 : 0);
    }
  }

  @Test
  void aToolWaitsForARepositoryOfALaterRoundThatNamesItsHiddenField() throws IOException {
    Build build =
        new Project()
            .withProcessors(new WritesLate(), new PagewrightProcessor())
            .with(
                "p.Early",
                "interface Early { record Row(long id, String code) {} @PaginatedTool(hiddenFields = \"code\") List<Row> early(); }")
            .with(
                "p.Waiting",
                "interface Waiting { @PaginatedTool @Relation(name = \"early\", tool = \"early\", to = \"code\") List<Late> late(); }")
            .build()
            .assertClean();

    assertThat(source(build, "Early")).contains("linkWriter()", "row.code()");
  }

  private static PagewrightServer.Builder shop() {
    Build build = Project.fixture("related");
    return PagewrightServer.builder("shop")
        .tools(build.tools("related.Sales").set())
        .tools(build.tools("related.Buyers").set());
  }

  private static String export(PagewrightServer server, String tool, String... fields) {
    ToolResult result = server.call(tool + "_export", Map.of("fields", List.of(fields)));
    assertThat(result.isError()).as(result.text()).isFalse();
    return Tools.json(result.text()).required("items").toString().replace('"', '\'');
  }

  @Test
  void hiddenFieldsAreMatchedOnAndCanNeitherBeSeenNorNamed() {
    try (PagewrightServer server = shop().build()) {
      assertThat(
              export(
                  server,
                  "list_sales",
                  "buyer.name as b",
                  "sold_by.name as s",
                  "count(neighbours) as n",
                  "abroad"))
          .isEqualTo(
              "[{'b':'Ann','s':'Bob','n':1,'abroad':false},{'b':'Bob','s':'Ann','n':0,'abroad':true},{'b':'Ann','s':'Bob','n':1,'abroad':false}]");
      assertThat(
              export(server, "list_sales", "buyer", "neighbours")
                  + export(server, "list_buyers", "sales"))
          .contains("Ann", "PAID")
          .doesNotContain("secret", "place");
      for (String hidden : List.of("buyer_token", "place.zip", "buyer.api_token", "buyer.id")) {
        assertThat(server.call("list_sales", Map.of("where", hidden + " is null")).isError())
            .as(hidden)
            .isTrue();
        assertThat(server.call("list_sales", Map.of("fields", hidden)).isError())
            .as(hidden)
            .isTrue();
      }
      assertThat(server.host().tools()).noneMatch(tool -> tool.inputSchema().contains("_token"));
    }
  }

  @Test
  void associationsAreFollowedBothWays() {
    try (PagewrightServer server =
        PagewrightServer.builder("library")
            .tools(Project.fixture("related").tools("related.Library").set())
            .build()) {
      assertThat(
              export(
                  server,
                  "books",
                  "author.name as a",
                  "shelf.label as s",
                  "author.portrait.id as p",
                  "count(shelf.books) as n"))
          .isEqualTo("[{'a':'Ann','s':'Poetry','p':3,'n':1}]");
    }
  }

  private static String schema(List<ToolDescriptor> tools, String name) {
    String schema =
        tools.stream()
            .filter(tool -> tool.name().equals(name))
            .findFirst()
            .orElseThrow()
            .inputSchema();
    return Tools.json(schema).toString();
  }

  @Test
  void theSchemaNamesEachRelationAndTermAndCallsAForeignKeyAnId() {
    try (PagewrightServer server = shop().build()) {
      assertThat(schema(server.host().tools(), "list_sales"))
          .containsOnlyOnce(
              "Relation buyer (Who pays): one row of list_buyers, as in buyer.<field>.")
          .containsOnlyOnce("Relation sold_by: one row of list_buyers.")
          .containsOnlyOnce("Relation neighbours: a list from list_buyers, as in any(")
          .containsOnlyOnce("Condition abroad: buyer.country != 'DE'.")
          .contains("id: id, seller;")
          .doesNotContain("zip", "revenue");
      assertThat(schema(server.host().tools(), "list_sales_aggregate"))
          .containsOnlyOnce("Figure revenue: Paid sales.")
          .contains("Relation buyer:", "abroad");
    }
  }

  @Test
  void aCallerIsToldOfNothingThatNeedsAToolWhichTheyLack() {
    String[] needing = {"buyer", "sold_by", "neighbours", "abroad"};
    try (PagewrightServer server = shop().build()) {
      List<ToolDescriptor> allowed =
          server.host().tools(new Caller("test", "ann", Set.of("buyers")));
      List<ToolDescriptor> refused = server.host().tools(new Caller("test", "bob", Set.of()));

      for (String tool : List.of("list_sales", "list_sales_aggregate")) {
        assertThat(schema(allowed, tool)).contains(needing);
        assertThat(schema(refused, tool)).doesNotContain(needing);
      }
      assertThat(schema(refused, "list_sales_aggregate")).contains("revenue");
    }
    try (PagewrightServer server =
        shop().excludeTools("list_sales", "list_buyers_aggregate").build()) {
      assertThat(schema(server.host().tools(), "list_sales_aggregate")).doesNotContain(needing);
      assertThat(schema(server.host().tools(), "list_sales_export")).contains(needing);
    }
  }

  @Test
  void oneRepositoryCanBeCalledInATestWithoutTheToolsThatItIsRelatedTo() {
    Tools sales = Project.fixture("related").tools("related.Sales");

    assertThat(
            sales
                .call("list_sales_aggregate", "{'select':['revenue'],'response_format':'json'}")
                .at("/items/0/revenue")
                .asInt())
        .isEqualTo(15);
    assertThat(sales.error("list_sales", "{'where':['buyer.name = Ann']}"))
        .contains("the relation buyer leads to a tool that is off");
  }

  @Test
  void aToolThatWasCompiledWithoutTheRelationToItsHiddenFieldFailsTheStart() {
    Build target =
        new Project()
            .with(
                "p.Keys",
                "class Keys { record Row(long id, long code) {} @PaginatedTool(hiddenFields = \"code\") List<Row> keys() { return List.of(); } }")
            .build();
    Build source =
        new Project()
            .with(
                "q.Locks",
                "class Locks { record Row(long id) {} @PaginatedTool @Relation(name = \"keys\", tool = \"keys\", to = \"code\") List<Row> locks() { return List.of(); } }")
            .build()
            .assertClean();

    assertThatThrownBy(
            PagewrightServer.builder("doors")
                    .tools(target.tools("p.Keys").set())
                    .tools(source.tools("q.Locks").set())
                ::build)
        .hasMessageContainingAll("keys has no field code", "compile both tools together");
  }

  @SupportedAnnotationTypes("*")
  private static final class WritesLate extends AbstractProcessor {
    private boolean isWritten;

    @Override
    public SourceVersion getSupportedSourceVersion() {
      return SourceVersion.latestSupported();
    }

    @Override
    public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
      if (!isWritten) {
        isWritten = true;
        try (Writer out = processingEnv.getFiler().createSourceFile("p.Late").openWriter()) {
          out.write("package p; record Late(String id) {}");
        } catch (IOException e) {
          throw new UncheckedIOException(e);
        }
      }
      return false;
    }
  }
}
