package dev.pagewright.server;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.Dependency;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.io.IOException;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArchitectureTest {
  private static final JavaClasses CLASSES =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages(
              "dev.pagewright.runtime",
              "dev.pagewright.query",
              "dev.pagewright.engine",
              "dev.pagewright.server");

  /** The rows of the table in CONTRIBUTING.md, each of which may use only those after it. */
  private static List<String> layers() throws IOException {
    return Files.readAllLines(Path.of("../../CONTRIBUTING.md")).stream()
        .filter(line -> line.matches("\\| `(api|(server|engine|query)\\.[\\w.]+)` \\|.*"))
        .map(line -> line.split("`", 3)[1])
        .toList();
  }

  /** The API is one layer: public signatures tie its packages to each other. */
  private static String layerOf(JavaClass type) {
    String name =
        type.getBaseComponentType().getPackageName().substring("dev.pagewright.".length());
    return name.startsWith("runtime") ? "api" : name.replace(".internal", "");
  }

  @Test
  void thePictureShowsEveryPackage() throws IOException {
    assertThat(layers())
        .containsExactlyInAnyOrderElementsOf(
            CLASSES.stream().map(ArchitectureTest::layerOf).distinct().toList());
  }

  @Test
  void packagesImportInOneDirection() throws IOException {
    List<String> layers = layers();
    assertThat(
            CLASSES.stream()
                .flatMap(type -> type.getDirectDependenciesFromSelf().stream())
                .filter(
                    use -> CLASSES.contain(use.getTargetClass().getBaseComponentType().getName()))
                .filter(
                    use ->
                        layers.indexOf(layerOf(use.getTargetClass()))
                            < layers.indexOf(layerOf(use.getOriginClass())))
                .map(Dependency::getDescription))
        .isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          io.modelcontextprotocol..;        .*\\.(mcp\\..*|HeaderRules|McpMount|SdkSpecifications)
          io.modelcontextprotocol.modern..; .*\\.(mcp\\..*|HeaderRules)
          reactor..;                        .*\\.mcp\\..*
          org.eclipse.jetty..;              .*\\.JettyServer.*
          jakarta.servlet..;                .*\\.(http\\..*|PagewrightServlet|ServletProvider.*)
          com.nimbusds..;                   .*\\.(AccessTokens|IssuerKeys)
          picocli..;                        .*\\.Flags
          """)
  void eachLibraryStaysInItsPlace(String library, String users) {
    noClasses()
        .that()
        .haveNameNotMatching(users)
        .should()
        .dependOnClassesThat()
        .resideInAPackage(library)
        .check(CLASSES);
  }

  @Test
  void theApiIsThin() throws IOException {
    long lines = 0;
    try (Stream<Path> files = Files.walk(Path.of("../api/src/main/java"))) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        lines += Files.readAllLines(file).size();
      }
    }
    assertThat(lines).isBetween(1000L, 3000L);
    ModuleDescriptor api =
        ModuleFinder.of(Path.of("../api/target/classes"))
            .find("dev.pagewright.api")
            .orElseThrow()
            .descriptor();
    assertThat(api.requires())
        .filteredOn(
            module -> !module.modifiers().contains(ModuleDescriptor.Requires.Modifier.STATIC))
        .extracting(ModuleDescriptor.Requires::name)
        .containsExactlyInAnyOrder(
            "java.base", "java.sql", "dev.pagewright.annotations", "org.jspecify");
  }
}
