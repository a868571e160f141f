package dev.pagewright.databases;

import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.importer.ClassFileImporter;
import org.junit.jupiter.api.Test;

class LayersTest {
  @Test
  void noPackagesOfTheSqlModuleOrTheStarterFormACycle() {
    slices()
        .matching("dev.pagewright.(**)")
        .should()
        .beFreeOfCycles()
        .check(
            new ClassFileImporter().importPackages("dev.pagewright.sql", "dev.pagewright.spring"));
  }
}
