package dev.pagewright.processor;

import static dev.pagewright.processor.testing.Tools.json;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pagewright.processor.testing.Build;
import dev.pagewright.processor.testing.Compiler;
import dev.pagewright.processor.testing.Project;
import dev.pagewright.processor.testing.Tools;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.Set;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.Processor;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.TypeElement;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Types that come from a jar, from another processor or from Lombok. */
class OtherSourcesTest {
  private static final Path LIBRARY =
      new Project()
          .with(
              "library.Types",
              """
              import com.fasterxml.jackson.annotation.*;
              public class Types {
                public record Row(int id, @JsonIgnore String note, @JsonProperty("n") String name) {}
                public record Search(@org.jspecify.annotations.Nullable String word, int stars) {}
                public record Account(String password) {}
                public static class Bean {
                  @JsonIgnore private String note = "LEAK";
                  public String getNote() { return note; }
                  public int getId() { return 1; }
                }
                public interface Counted { default long count(Search search) { return 1; } }
              }
              """)
          .withOptions("-proc:none")
          .build()
          .assertClean()
          .jar();

  @ParameterizedTest
  @EnumSource
  void typesFromAJarKeepTheirNamesAndHideWhatTheyHide(Compiler compiler) {
    Tools tools =
        new Project()
            .withLibrary(LIBRARY)
            .with(
                "p.Repository",
                """
                import library.Types.*;
                public class Repository implements Counted {
                  @PaginatedTool(countWith = "count")
                  List<Row> rows(Search search) { return List.of(new Row(search.stars(), "LEAK", search.word())); }
                  @PaginatedTool
                  List<Bean> beans() { return List.of(new Bean()); }
                }
                """)
            .build(compiler)
            .assertClean()
            .tools("p.Repository");

    assertThat(tools.schema("rows").get("required")).isEqualTo(json("['stars']"));
    assertThat(tools.firstRow("rows", "{'stars':5,'word':'oak'}"))
        .isEqualTo(json("{'id':5,'n':'oak'}"));
    assertThat(tools.firstRow("beans")).isEqualTo(json("{'id':1}"));
  }

  @Test
  void aFaultInAJarIsReportedAtTheToolThatUsesIt() {
    Build build =
        new Project()
            .withLibrary(LIBRARY)
            .with(
                "p.Repository",
                "interface Repository {\n @PaginatedTool List<library.Types.Account> accounts(); }")
            .build();
    assertThat(build.messages()).singleElement().asString().startsWith("[PagewrightSecretField]");
    assertThat(build.diagnostics().get(0).getLineNumber()).isEqualTo(2);
  }

  @ParameterizedTest
  @EnumSource
  void typesThatAnotherProcessorWritesAreWaitedFor(Compiler compiler) {
    Build build =
        new Project()
            .withProcessors(new LateTypes(), new PagewrightProcessor())
            .with(
                "p.AsRow",
                "public class AsRow { @PaginatedTool List<Late> rows() { return List.of(new Late()); } }")
            .with(
                "p.AsField",
                "public class AsField { record Row(Late late) {} @PaginatedTool List<Row> rows() { return List.of(new Row(new Late())); } }")
            .with(
                "p.AsParent",
                "public class AsParent { static class Row extends Late {} @PaginatedTool List<Row> rows() { return List.of(new Row()); } }")
            .with(
                "p.AsConstant",
                "public class AsConstant { @PaginatedTool(name = Late.NAME) List<String> rows() { return List.of(); } }")
            .build(compiler)
            .assertClean();

    assertThat(build.tools("p.AsRow").firstRow("rows")).isEqualTo(json("{'id':1}"));
    assertThat(build.tools("p.AsField").firstRow("rows")).isEqualTo(json("{'late':{'id':1}}"));
    assertThat(build.tools("p.AsParent").firstRow("rows")).isEqualTo(json("{'id':1}"));
    assertThat(build.tools("p.AsConstant").set().names()).contains("late");
  }

  private static final class LateTypes extends AbstractProcessor {
    private boolean written;

    @Override
    public Set<String> getSupportedAnnotationTypes() {
      return Set.of("*");
    }

    @Override
    public SourceVersion getSupportedSourceVersion() {
      return SourceVersion.latestSupported();
    }

    @Override
    public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
      if (!written) {
        written = true;
        try (Writer out = processingEnv.getFiler().createSourceFile("p.Late").openWriter()) {
          out.write(
              "package p; public class Late { static final String NAME = \"late\"; public int id = 1; }");
        } catch (IOException e) {
          throw new UncheckedIOException(e);
        }
      }
      return false;
    }
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void lombokMayRunFirstOrLast(boolean lombokFirst) throws ReflectiveOperationException {
    Processor lombok =
        Class.forName("lombok.launch.AnnotationProcessorHider$AnnotationProcessor")
            .asSubclass(Processor.class)
            .getConstructor()
            .newInstance();
    Processor pagewright = new PagewrightProcessor();
    Tools tools =
        new Project()
            .withProcessors(lombokFirst ? lombok : pagewright, lombokFirst ? pagewright : lombok)
            .with("p.Base", "public class Base { @lombok.Getter private int id = 1; }")
            .with(
                "p.Row",
                """
                @lombok.Getter @lombok.AllArgsConstructor
                public class Row extends Base {
                  private String name;
                  private boolean isOpen;
                  @com.fasterxml.jackson.annotation.JsonIgnore private String note;
                  @lombok.Getter(lombok.AccessLevel.NONE) private String internal;
                }
                """)
            .with("p.Search", "@lombok.Data public class Search { private String word; }")
            .with(
                "p.Repository",
                """
                public class Repository {
                  @PaginatedTool
                  List<Row> rows(Search search) { return List.of(new Row(search.getWord(), true, "LEAK", "LEAK")); }
                }
                """)
            .build()
            .assertClean()
            .tools("p.Repository");

    assertThat(tools.firstRow("rows", "{'word':'oak'}"))
        .isEqualTo(json("{'id':1,'name':'oak','open':true}"));
  }
}
