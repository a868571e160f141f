package dev.pagewright.processor;

import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.belongToAnyOf;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import dev.pagewright.processor.testing.Build;
import dev.pagewright.runtime.spi.FieldType;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import javax.lang.model.element.Modifier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArchitectureTest {
  private static final String ROOT = "dev.pagewright.processor";
  private static final JavaClasses CLASSES =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages(ROOT);

  /** A row of the table in CONTRIBUTING.md: a package, its job, and the packages that it uses. */
  private static final Pattern PICTURED =
      Pattern.compile("(?m)^\\| `(\\w+)` \\|[^|]+\\|([ `\\w,]+)\\|$");

  @Test
  void thePictureShowsEveryPackageAndWhatItUses() throws IOException {
    String guide = Files.readString(Path.of("../CONTRIBUTING.md"));
    int section = guide.indexOf("### The processor");
    Map<String, Set<String>> pictured = new TreeMap<>();
    PICTURED
        .matcher(guide.substring(section, guide.indexOf("\n#", section)))
        .results()
        .forEach(
            row ->
                pictured.put(
                    row.group(1),
                    Pattern.compile("\\w+")
                        .matcher(row.group(2))
                        .results()
                        .map(MatchResult::group)
                        .collect(toSet())));

    Map<String, Set<String>> actual = new TreeMap<>();
    for (JavaClass type : CLASSES.that(not(resideInAnyPackage(ROOT)))) {
      type.getDirectDependenciesFromSelf().stream()
          .map(dependency -> dependency.getTargetClass().getBaseComponentType())
          .filter(target -> target.getPackageName().startsWith(ROOT))
          .map(ArchitectureTest::packageOf)
          .filter(name -> !name.equals(packageOf(type)))
          .forEach(actual.computeIfAbsent(packageOf(type), name -> new TreeSet<>())::add);
    }

    assertThat(actual).isEqualTo(pictured);
  }

  private static String packageOf(JavaClass type) {
    return type.getPackageName().replace(ROOT + ".internal.", "");
  }

  @Test
  void noPackagesFormACycle() {
    slices().matching("dev.pagewright.(**)").should().beFreeOfCycles().check(CLASSES);
  }

  @ParameterizedTest
  @CsvSource({"SpringData, org.springframework.data", "JakartaData, jakarta.data"})
  void oneClassKnowsEachPagingFrameworkAndOneRegistersIt(String name, String itsPackage)
      throws IOException {
    List<String> naming = new ArrayList<>();
    for (Path file : Build.javaFilesIn(Path.of("src/main/java"))) {
      if (Files.readString(file).contains(itsPackage)) {
        naming.add(file.getFileName().toString());
      }
    }

    assertThat(naming).containsExactly(name + ".java");
    assertThat(CLASSES.get(ROOT + ".internal.framework." + name).getDirectDependenciesToSelf())
        .extracting(dependency -> dependency.getOriginClass().getSimpleName())
        .containsOnly("Frameworks");
  }

  @Test
  void onlyReadingKnowsTheCompiler() {
    noClasses()
        .that()
        .resideOutsideOfPackages(ROOT, ROOT + ".internal.read")
        .should()
        .dependOnClassesThat(
            resideInAnyPackage(
                    "javax.lang.model..", "javax.annotation.processing..", "javax.tools..")
                // JavaPoet's word for "private" and "static".
                .and(not(belongToAnyOf(Modifier.class))))
        .check(CLASSES);
  }

  @Test
  void knowsTheRuntimeAndFrameworksOnlyByName() {
    noClasses()
        // These two describe tools to the type check of pagewright-query.
        .that()
        .haveNameNotMatching(".*\\.(TermChecker|ModelColumns)(\\$.*)?")
        .should()
        .dependOnClassesThat(
            resideInAnyPackage(
                    "dev.pagewright.runtime..",
                    "dev.pagewright.engine..",
                    "org.springframework..",
                    "jakarta..",
                    "com.sun..")
                // The model shares the types of fields with that check.
                .and(not(belongToAnyOf(FieldType.class))))
        .check(CLASSES);
  }
}
