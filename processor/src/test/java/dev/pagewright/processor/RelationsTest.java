package dev.pagewright.processor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pagewright.processor.testing.Build;
import dev.pagewright.processor.testing.Project;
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
