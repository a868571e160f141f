package dev.pagewright.processor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pagewright.annotations.PaginatedTool;
import dev.pagewright.processor.testing.Build;
import dev.pagewright.processor.testing.Project;
import dev.pagewright.runtime.ToolSet;
import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import javax.tools.Diagnostic;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A library of repositories needs no SDK, engine or server to compile. */
@Tag("slow")
class ApiAloneTest {
  private static final List<Path> API =
      Stream.of(ToolSet.class, PaginatedTool.class, Nullable.class)
          .map(type -> type.getProtectionDomain().getCodeSource().getLocation().toString())
          .map(url -> Path.of(URI.create(url)))
          .toList();

  /** The jars that a fixture gets if its own sources name the package. */
  private static final Map<String, String> LIBRARIES =
      Map.ofEntries(
          Map.entry("org.springframework.", "spring-.*"),
          Map.entry(
              "jakarta.", "jakarta.(data|persistence|validation|annotation|json.bind|xml.bind).*"),
          Map.entry("jackson.annotation.", "jackson-annotations.*"),
          Map.entry("jackson.databind.", "jackson-(annotations|core|databind).*"),
          Map.entry("com.google.gson.", "gson.*"),
          Map.entry("com.alibaba.", "fastjson.*"),
          Map.entry("com.baomidou.", "mybatis.*"),
          Map.entry("io.swagger.", "swagger-annotations.*"),
          Map.entry("javax.cache.", "cache-api.*"),
          Map.entry("io.quarkus.", "quarkus-cache.*"),
          Map.entry("org.joda.", "joda-time.*"),
          Map.entry("reactor.", "(reactor-core|reactive-streams).*"));

  /** The first is there to fail, and the second has no tools. */
  private static final Set<String> WITHOUT_TOOLS = Set.of("faults", "masks");

  static List<String> fixtures() throws IOException {
    try (Stream<Path> folders = Files.list(Project.FIXTURES)) {
      return folders
          .map(folder -> folder.getFileName().toString())
          .filter(name -> !WITHOUT_TOOLS.contains(name))
          .sorted()
          .toList();
    }
  }

  @ParameterizedTest
  @MethodSource("fixtures")
  void generatedToolsCompileOnTheClassPath(String fixture) throws IOException {
    List<Path> path = new ArrayList<>(API);
    path.addAll(librariesOf(fixture));

    Build build = new Project().withFixture(fixture).withOnly(path).build();

    assertCompiled(build, fixture);
    assertThat(build.generatedSources())
        .isNotEmpty()
        .isEqualTo(new Project().withFixture(fixture).build().generatedSources());
  }

  @ParameterizedTest
  @MethodSource("fixtures")
  void generatedToolsCompileInAModule(String fixture) throws IOException {
    List<Path> libraries = librariesOf(fixture);

    Build build =
        new Project()
            .withFixture(fixture)
            .withFile(
                "module-info.java",
                "module fixture { requires dev.pagewright.api; requires java.sql; requires java.desktop; }")
            .onDisk()
            .withOnly(libraries)
            .withOptions("--module-path", Project.join(API), "--add-reads", "fixture=ALL-UNNAMED")
            .build();

    assertCompiled(build, fixture);
    assertThat(build.generatedSources()).isNotEmpty();
    assertThat(build.classes().resolve("module-info.class")).exists();
  }

  @Test
  void thatPathHasNeitherTheEngineNorTheSdk() {
    Build build =
        new Project()
            .with(
                "p.Uses",
                "class Uses { dev.pagewright.query.internal.row.Rows<?> a; io.modelcontextprotocol.spec.McpSchema b; }")
            .withOnly(API)
            .build();

    assertThat(build.messages()).hasSize(2).allMatch(message -> message.endsWith("does not exist"));
  }

  private static void assertCompiled(Build build, String fixture) {
    if (fixture.equals("warnings")) {
      assertThat(build.diagnostics()).noneMatch(d -> d.getKind() == Diagnostic.Kind.ERROR);
    } else {
      build.assertClean();
    }
  }

  private static List<Path> librariesOf(String fixture) throws IOException {
    StringBuilder sources = new StringBuilder();
    for (Path file : Build.javaFilesIn(Project.FIXTURES.resolve(fixture))) {
      sources.append(Files.readString(file));
    }
    return Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
        .filter(entry -> entry.endsWith(".jar"))
        .map(Path::of)
        .filter(
            jar ->
                LIBRARIES.entrySet().stream()
                    .anyMatch(
                        library ->
                            sources.indexOf(library.getKey()) >= 0
                                && jar.getFileName().toString().matches(library.getValue())))
        .toList();
  }
}
