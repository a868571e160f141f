package dev.pagewright.processor.hiding;

import static dev.pagewright.processor.testing.Tools.json;
import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pagewright.processor.testing.Build;
import dev.pagewright.processor.testing.Project;
import dev.pagewright.processor.testing.Tools;
import dev.pagewright.runtime.PagewrightServer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Classes that hide more than the processor saw: those compiled later, and subtypes. */
@Tag("slow")
class LoadedRowsTest {
  private static final String JACKSON = "@com.fasterxml.jackson.annotation.";
  private static final String PART =
      """
      %s public class Part {
        public long id = 1;
        %s public String cost = "LEAK";
      }
      @java.lang.annotation.Retention(java.lang.annotation.RetentionPolicy.RUNTIME)
      @interface Sensitive {}
      """;
  private static final String STOCK =
      """
      public class Stock {
        public record Box(Part top, List<Part> all, Map<String, Part> named) {}

        @PaginatedTool(%s)
        public List<Part> parts() { return List.of(new Part()); }

        public static class Boxes {
          @PaginatedTool
          public List<Box> boxes() { return List.of(); }
        }
      }
      """;

  /** Builds the tools, then compiles the row alone with more on it, as an IDE does. */
  private static Build stale(String attributes, String onClass, String onField) throws IOException {
    Build tools =
        new Project()
            .with("stock.Part", PART.formatted("", ""))
            .with("stock.Stock", STOCK.formatted(attributes))
            .build();
    Build row =
        new Project()
            .with("stock.Part", PART.formatted(onClass, onField).replace("@J:", JACKSON))
            .withOptions("-proc:none")
            .build();
    Path file = Path.of("stock", "Part.class");
    Files.copy(row.classes().resolve(file), tools.classes().resolve(file), REPLACE_EXISTING);
    return tools;
  }

  private static void start(Tools tools) {
    PagewrightServer.builder("stock").tools(tools.set()).build().close();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          '' | @J:JsonIgnore | hides it with @JsonIgnore
          @J:JsonIgnoreProperties("cost") | '' | hides it with @JsonIgnoreProperties
          @J:JsonIncludeProperties("id") | '' | hides it with @JsonIncludeProperties
          '' | transient | hides it with transient
          '' | @jakarta.json.bind.annotation.JsonbTransient | hides it with @JsonbTransient
          '' | @J:JsonView(Part.class) | masks it with @JsonView
          '' | @Sensitive | may hide or mask it with @Sensitive
          """)
  void whatARowHasHiddenSinceItsToolWasGeneratedFailsTheStart(
      String onClass, String onField, String how) throws IOException {
    Build build = stale("", onClass, onField);

    assertThatThrownBy(() -> start(build.tools("stock.Stock")))
        .hasMessageContainingAll("cost: stock.Part " + how, "rebuild", "hiddenFields = {\"cost\"}")
        .hasMessageNotContaining("id:");
    assertThatThrownBy(() -> start(build.tools("stock.Stock$Boxes", "stock.Stock_BoxesTools")))
        .hasMessageContaining("hiddenFields = {\"top.cost\", \"all.cost\", \"named.cost\"}");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          hiddenFields = {"cost"} | @J:JsonIgnore | {'id':1}
          fields = {"*", "cost"} | @Sensitive | {'id':1,'cost':'LEAK'}
          `` | @J:JsonIgnore(false) | {'id':1,'cost':'LEAK'}
          """)
  void theLineThatIsShownSettlesIt(String attributes, String onField, String row)
      throws IOException {
    assertThat(stale(attributes, "", onField).tools("stock.Stock").firstRow("parts"))
        .isEqualTo(json(row));
  }

  @Test
  void anIgnoredTypeCountsWhereAPropertyHoldsIt() throws IOException {
    Build build = stale("", "@J:JsonIgnoreType", "");

    assertThat(build.tools("stock.Stock").firstRow("parts").has("cost")).isTrue();
    assertThatThrownBy(() -> start(build.tools("stock.Stock$Boxes", "stock.Stock_BoxesTools")))
        .hasMessageContaining("hiddenFields = {\"top\", \"all\", \"named\"}");
  }

  @Test
  void aRowThatHidesWhatTheMethodSortedByIsAnError() {
    Tools tools =
        new Project()
            .with(
                "pay.Staff",
                """
                public class Staff {
                  public interface Paid { long getId(); Integer getPay(); }

                  public static class Clerk implements Paid {
                    private final int pay;
                    Clerk(int pay) { this.pay = pay; }
                    public long getId() { return pay * 7 % 10; }
                    public Integer getPay() { return pay; }
                  }

                  @com.fasterxml.jackson.annotation.JsonIgnoreProperties("pay")
                  public static class Boss extends Clerk { Boss(int pay) { super(pay); } }

                  @PaginatedTool(sortable = "pay")
                  public List<Paid> staff(dev.pagewright.runtime.SortOrder sort) {
                    List<Paid> all = new ArrayList<>(List.of(new Clerk(1), new Clerk(2), new Boss(3)));
                    if (sort.terms().get(0).field().equals("id")) {
                      all.sort(Comparator.comparing(Paid::getId));
                    }
                    return all;
                  }
                }
                """)
            .build()
            .tools("pay.Staff");

    assertThat(tools.error("staff", "{'sort':['pay']}")).contains("sorted by \"pay\"", "sortable");
    assertThat(tools.error("staff_export", "{'sort':['pay'],'fields':['id'],'output':'inline'}"))
        .contains("sorted by \"pay\"");
    assertThat(tools.page("staff", "{}").get("items"))
        .isEqualTo(json("[{'id':1},{'id':4,'pay':2},{'id':7,'pay':1}]"));
  }
}
