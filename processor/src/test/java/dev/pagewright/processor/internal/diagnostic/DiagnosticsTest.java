package dev.pagewright.processor.internal.diagnostic;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pagewright.processor.PagewrightProcessor;
import dev.pagewright.processor.internal.read.KotlinStubCheck;
import dev.pagewright.processor.testing.Build;
import dev.pagewright.processor.testing.Compiler;
import dev.pagewright.processor.testing.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import javax.tools.Diagnostic;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The fixtures say, in a comment on each faulty line, what is reported there. */
class DiagnosticsTest {
  private static final Map<String, Build> BUILDS = new HashMap<>();

  private static Build build(String fixture, Compiler compiler) {
    return BUILDS.computeIfAbsent(
        fixture + compiler, key -> new Project().withFixture(fixture).build(compiler));
  }

  @ParameterizedTest
  @CsvSource({"faults, JAVAC", "faults, ECJ", "warnings, JAVAC", "warnings, ECJ"})
  void eachFaultIsReportedOnItsLineAndNothingElseIs(String fixture, Compiler compiler)
      throws IOException {
    List<String> reported =
        new ArrayList<>(
            build(fixture, compiler).diagnostics().stream().map(Build::describe).toList());
    List<String> missing = new ArrayList<>();
    for (Path file : Build.javaFilesIn(Project.FIXTURES.resolve(fixture))) {
      List<String> lines = Files.readAllLines(file);
      for (int i = 0; i < lines.size(); i++) {
        String[] expectations = lines.get(i).split(" ! ", -1);
        for (int e = 1; e < expectations.length; e++) {
          String[] words = expectations[e].split(" ", 2);
          String start =
              file.getFileName()
                  + ":"
                  + linePattern(i, lines, compiler)
                  + " .Pagewright"
                  + words[0]
                  + "] .*";
          reported.stream()
              .filter(line -> line.matches(start) && line.contains(words[1]))
              .findFirst()
              .ifPresentOrElse(reported::remove, () -> missing.add(start + words[1]));
        }
      }
    }
    assertThat(missing).as("Not reported. Left over: %s", reported).isEmpty();
    assertThat(reported).as("Not expected").isEmpty();
  }

  /** ECJ has no position for a record's component, so its faults stand on what uses the record. */
  private static String linePattern(int index, List<String> lines, Compiler compiler) {
    for (int i = index - 1; compiler == Compiler.ECJ && !lines.get(i).isBlank(); i--) {
      if (lines.get(i).matches(" *record .*\\(")) {
        return "[1-9]\\d*";
      }
    }
    return Integer.toString(index + 1);
  }

  @Test
  void everyMessageOfTheCatalogueIsProvoked(@TempDir Path generated) throws IOException {
    List<String> messages = new ArrayList<>(build("faults", Compiler.JAVAC).messages());
    messages.addAll(missingType().messages());
    messages.addAll(kotlinStubs().messages());
    messages.addAll(oldRelease().messages());
    messages.addAll(ProcessorFailureTest.withBlockedOutput(generated).messages());
    messages.addAll(build("warnings", Compiler.JAVAC).messages());
    for (Problem problem : Problem.values()) {
      String template = problem.message(Collections.nCopies(9, "\\E.*\\Q").toArray());
      assertThat(messages)
          .as(problem.name())
          .anyMatch(message -> message.matches("\\Q" + template));
    }
  }

  @Test
  void faultsStopTheBuildAndWarningsDoNot() {
    assertThat(build("faults", Compiler.JAVAC).diagnostics().stream().map(Diagnostic::getKind))
        .containsOnly(Diagnostic.Kind.ERROR);
    assertThat(build("warnings", Compiler.JAVAC).diagnostics().stream().map(Diagnostic::getKind))
        .contains(Diagnostic.Kind.WARNING)
        .doesNotContain(Diagnostic.Kind.ERROR);
  }

  @Test
  void aTypeThatNoRoundBringsIsReportedAtTheField() {
    assertThat(missingType().diagnostics())
        .anySatisfy(
            diagnostic -> {
              assertThat(diagnostic.getMessage(Locale.ROOT))
                  .startsWith("[PagewrightUnresolvedType] rows needs Missing");
              assertThat(diagnostic.getLineNumber()).isEqualTo(2);
            });
  }

  @Test
  void aKotlinFunctionThatIsMissingFromItsStubIsReported() {
    assertThat(kotlinStubs().messages())
        .satisfiesExactlyInAnyOrder(
            message ->
                assertThat(message)
                    .startsWith("[PagewrightInaccessible] Generated code can't call inBed()"),
            message ->
                assertThat(message)
                    .startsWith("[PagewrightUnseenFunction] Java can't call inPot()"));
  }

  /** The least of two stubs whose only tools take a value class. A consumer test runs kapt. */
  private static Build kotlinStubs() {
    return new Project()
        .withProcessors(new PagewrightProcessor(), new KotlinStubCheck())
        .with(
            "kotlin.Metadata",
            "public @interface Metadata { int k(); int[] mv(); String[] d1(); String[] d2(); }")
        .with(
            "p.Beds",
            """
            @kotlin.Metadata(
                k = 1,
                mv = {2, 4, 0},
                d1 = "\\0\\0J\\15\\20\\0b\\2\\b\\2\\242\\6\\2\\b\\1\\30\\0",
                d2 = {"inBed", "inBed-bmDU5PY", "Ldev/pagewright/annotations/PaginatedTool;"})
            class Beds {}
            """)
        .with(
            "p.Pots",
            """
            @kotlin.Metadata(
                k = 1,
                mv = {2, 2, 0},
                d1 = "\\0\\0J\\11\\20\\0H\\7\\242\\6\\2\\b\\1\\30\\0",
                d2 = {"inPot", "inPot-bmDU5PY"})
            class Pots {}
            """)
        .build();
  }

  @Test
  void aReleaseBelow17GetsOneMessage() {
    assertThat(oldRelease().diagnostics())
        .filteredOn(each -> each.getKind() == Diagnostic.Kind.ERROR)
        .singleElement()
        .extracting(Build::describe)
        .asString()
        .contains("needs Java 17 or later", "compiled for 8");
  }

  private static Build oldRelease() {
    return new Project()
        .withOptions("--release", "8")
        .with("p.Old", "interface Old { @PaginatedTool List<String> rows(); }")
        .build();
  }

  private static Build missingType() {
    return new Project()
        .with(
            "p.Repository",
            """
            interface Repository {
              record Row(Missing part) {}
              @PaginatedTool List<Row> rows();
            }
            """)
        .build();
  }

  @Test
  void aFaultyToolDoesNotStopTheOthers() throws IOException {
    Build build = new Project().withFixture("faults").onDisk().build();
    assertThat(build.generatedSources().get("ShapesTools.java"))
        .contains("new TrueFilters(repository)")
        .doesNotContain("NoLimit");
  }

  @Test
  void theManualHasASectionForEachTagAndNoOther() throws IOException {
    List<String> sections =
        Files.readAllLines(Path.of("../docs/diagnostics.md")).stream()
            .filter(line -> line.startsWith("### "))
            .map(line -> line.substring("### ".length()))
            .toList();
    assertThat(sections)
        .containsExactlyInAnyOrderElementsOf(
            Stream.of(Problem.values()).map(Problem::tag).distinct().toList());
  }
}
