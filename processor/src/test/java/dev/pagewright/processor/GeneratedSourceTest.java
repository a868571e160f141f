package dev.pagewright.processor;

import static com.google.testing.compile.CompilationSubject.assertThat;
import static com.google.testing.compile.Compiler.javac;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.testing.compile.Compilation;
import com.google.testing.compile.JavaFileObjects;
import dev.pagewright.processor.testing.Build;
import dev.pagewright.processor.testing.Compiler;
import dev.pagewright.processor.testing.Project;
import java.io.IOException;
import java.lang.reflect.Proxy;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;
import java.util.TreeMap;
import java.util.stream.Stream;
import javax.annotation.processing.Filer;
import javax.annotation.processing.ProcessingEnvironment;
import javax.annotation.processing.Processor;
import javax.lang.model.element.Element;
import javax.tools.JavaFileObject;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class GeneratedSourceTest {
  private static final Path GOLDEN = Path.of("src/test/resources/golden");

  /** After a change that is meant, {@code -Dgolden.update} rewrites the files for review. */
  @Test
  void isWhatTheGoldenFilesShow() throws IOException {
    Map<String, String> generated = Project.fixture("billing").generatedSources();
    assertThat(generated).hasSameSizeAs(Build.javaFilesIn(GOLDEN));
    for (Map.Entry<String, String> source : generated.entrySet()) {
      Path golden = GOLDEN.resolve(source.getKey());
      if (System.getProperty("golden.update") != null) {
        Files.writeString(golden, source.getValue());
      }
      assertThat(golden).usingCharset(UTF_8).hasContent(source.getValue());
    }
  }

  @ParameterizedTest
  @EnumSource
  @Tag("slow")
  void hasTheSameBytesInEveryBuildOnEveryCompiler(Compiler compiler) throws IOException {
    for (String fixture :
        List.of(
            "billing",
            "shapes",
            "rows",
            "filters",
            "hiding",
            "hidden",
            "enums",
            "dates",
            "types",
            "converted",
            "related",
            "awkward")) {
      Map<String, String> again =
          new Project().withFixture(fixture).build(compiler).assertClean().generatedSources();
      Map<String, String> first = Project.fixture(fixture).generatedSources();
      assertThat(again.keySet()).isNotEmpty().isEqualTo(first.keySet());
      again.forEach((name, source) -> assertThat(source).as(name).isEqualTo(first.get(name)));
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"billing", "filters", "rows", "awkward"})
  void theSchemasComeLastInLinesThatFitAScreen(String fixture) throws IOException {
    Map<String, String> sources = Project.fixture(fixture).generatedSources();
    sources.keySet().removeIf(name -> !name.endsWith("Tools.java"));

    assertThat(sources).isNotEmpty();
    for (String source : sources.values()) {
      int schemas = source.indexOf("\"\"\"\n");
      assertThat(source.lastIndexOf("> query(")).isBetween(0, source.indexOf("ValueWriter out"));
      assertThat(source.lastIndexOf("ValueWriter out")).isLessThan(schemas);
      assertThat(source.substring(schemas).lines())
          .allSatisfy(line -> assertThat(line).hasSizeLessThanOrEqualTo(100));
    }
  }

  @Test
  void theFiltersAreStatedOnceAndNoTextIsJoinedWithPlusAtRunTime() throws IOException {
    Build billing = Project.fixture("billing");
    assertThat(billing.generatedSources().get("InvoiceRepositoryTools.java"))
        .containsOnlyOnce("\"issued_from\": {");
    Path classes = billing.classes().resolve("billing");
    assertThat(
            Files.readString(
                classes.resolve("InvoiceRepositoryTools$ListInvoicesSchemas.class"), ISO_8859_1))
        .doesNotContain("<clinit>");
    for (String nested : List.of("ListInvoices", "ListInvoicesSchemas", "Answers")) {
      assertThat(
              Files.readString(
                  classes.resolve("InvoiceRepositoryTools$" + nested + ".class"), ISO_8859_1))
          .doesNotContain("StringConcatFactory");
    }
  }

  /** The engine is built before the processor, so its tests have a copy. */
  @Test
  void theEnginesTestsRunOnTheEnvelopeThatIsGenerated() throws IOException {
    String generated =
        Project.fixture("billing").generatedSources().get("InvoiceRepositoryTools.java");
    int start = generated.indexOf("static final Answers INSTANCE");
    assertThat(
            Files.readString(
                Path.of("../runtime/engine/src/testkit/java/dev/pagewright/testkit/Answers.java")))
        .containsIgnoringWhitespaces(
            generated.substring(start, generated.indexOf("\n  }\n", start)));
  }

  @Test
  void drawsNoWarningFromAnyLintNorFromDoclint() {
    Compilation compilation =
        javac()
            .withProcessors(new PagewrightProcessor())
            .withOptions("-Xlint:all", "-Xdoclint:all/protected", "-Werror")
            .compile(
                JavaFileObjects.forSourceString(
                    "p.Words",
                    """
                    package p;
                    import dev.pagewright.annotations.*;
                    @ToolServer
                    class Words {
                      @PaginatedTool
                      java.util.List<String> words(@Arg int size, @PageOffset int from, int limit) {
                        return java.util.List.of();
                      }
                    }
                    """));
    assertThat(compilation).succeededWithoutWarnings();
    assertThat(compilation).generatedSourceFile("p.WordsServer");
  }

  @Test
  void anErrorStandsOnTheParameterAtFault() {
    JavaFileObject source =
        JavaFileObjects.forSourceString(
            "Words",
            """
            interface Words {
              @dev.pagewright.annotations.PaginatedTool
              java.util.List<String> words(String word, int pageSize);
            }
            """);
    assertThat(javac().withProcessors(new PagewrightProcessor()).compile(source))
        .hadErrorContaining("[PagewrightUnmarkedPaging]")
        .inFile(source)
        .onLine(3)
        .atColumn(49);
  }

  @Test
  void namesItsRepositoryAsTheOriginOfEachFile() throws IOException {
    Map<String, List<String>> origins = new TreeMap<>();
    new Project()
        .withFixture("billing")
        .withProcessors(recording(origins))
        .withOptions("-proc:only")
        .build()
        .assertClean();

    assertThat(origins)
        .isEqualTo(
            Map.of(
                "billing.InvoiceRepositoryTools", List.of("billing.InvoiceRepository"),
                "billing.InvoiceRepositoryServer", List.of("billing.InvoiceRepository"),
                "billing.PaymentRepositoryTools", List.of("billing.PaymentRepository")));
  }

  @Test
  void theProcessorIsFoundAsAService() {
    assertThat(
            ServiceLoader.load(Processor.class).stream().map(provider -> provider.type().getName()))
        .contains(PagewrightProcessor.class.getName());
  }

  /**
   * Returns the processor with a filer that notes each file's originating elements, as Gradle's
   * does.
   */
  private static Processor recording(Map<String, List<String>> origins) {
    Processor real = new PagewrightProcessor();
    return proxy(
        Processor.class,
        (self, method, arguments) ->
            method.getName().equals("init")
                ? method.invoke(real, recording((ProcessingEnvironment) arguments[0], origins))
                : method.invoke(real, arguments));
  }

  private static ProcessingEnvironment recording(
      ProcessingEnvironment real, Map<String, List<String>> origins) {
    Filer filer =
        proxy(
            Filer.class,
            (self, method, arguments) -> {
              origins.put(
                  arguments[0].toString(),
                  Stream.of((Element[]) arguments[1]).map(Object::toString).toList());
              return method.invoke(real.getFiler(), arguments);
            });
    return proxy(
        ProcessingEnvironment.class,
        (self, method, arguments) ->
            method.getName().equals("getFiler") ? filer : method.invoke(real, arguments));
  }

  private static <T> T proxy(Class<T> type, java.lang.reflect.InvocationHandler handler) {
    return type.cast(Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, handler));
  }
}
