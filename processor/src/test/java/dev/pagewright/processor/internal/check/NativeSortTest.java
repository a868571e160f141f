package dev.pagewright.processor.internal.check;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pagewright.processor.testing.Build;
import dev.pagewright.processor.testing.Compiler;
import dev.pagewright.processor.testing.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What is decided at compile time. The project spring-data-jpa runs such queries. */
class NativeSortTest {
  private static final String IMPORTS =
      "import org.springframework.data.domain.*; import org.springframework.data.jpa.repository.*;";
  private static final String STANDARD =
      "org.hibernate.boot.model.naming.PhysicalNamingStrategyStandardImpl";

  @TempDir Path classes;

  /** The processor knows Spring Boot by the name of this class alone. */
  private Project underSpringBoot() {
    return new Project()
        .with("org.springframework.boot.SpringApplication", "public class SpringApplication {}")
        .onDisk()
        .withOptions("-d", classes.toString());
  }

  @ParameterizedTest
  @CsvSource({
    "application.properties, spring.jpa.open-in-view=false, parcel_no",
    "application.properties, '#spring.jpa.hibernate.naming.physical-strategy="
        + STANDARD
        + "', parcel_no",
    "application.properties, spring.jpa.hibernate.naming.physical-strategy="
        + STANDARD
        + ", parcelNo",
    "application.yml, 'spring.jpa.hibernate.naming.physical-strategy: " + STANDARD + "', parcelNo"
  })
  void theAssumedColumnFollowsSpringBootsConfiguration(String file, String line, String column)
      throws IOException {
    Files.writeString(classes.resolve(file), line);
    Build build =
        underSpringBoot()
            .with(
                "p.Parcels",
                IMPORTS
                    + """
                    interface Parcels {
                      class Parcel { @jakarta.persistence.Id public Long parcelNo; }
                      @NativeQuery("select * from parcel p")
                      @PaginatedTool(description = "Parcels.") Page<Parcel> parcels(Pageable pageable);
                    }
                    """)
            .withOptions("-Werror")
            .build(Compiler.JAVAC)
            .assertClean();

    assertThat(build.messages()).singleElement().asString().contains("by a column " + column + " ");
  }

  @Test
  void queriesThatKnowTheJavaNamesAreSortedByThem() throws IOException {
    Build build =
        underSpringBoot()
            .with(
                "p.Parcels",
                IMPORTS
                    + """
                    interface Parcels {
                      class Parcel { @jakarta.persistence.Id public Long id; public int grams; }
                      interface Brief { Long getId(); int getNetGrams(); }

                      @NativeQuery("select p.* from parcel p join depot d on d.id = p.depot_id")
                      @PaginatedTool(description = "Parcels.", sortable = "grams") Page<Parcel> entity(Pageable pageable);

                      @NativeQuery("select p.id, sum(j.net_grams) as netGrams from parcel p, jar j group by p.id")
                      @PaginatedTool(description = "Parcels.", sortable = "net_grams") Page<Brief> aliases(Pageable pageable);

                      @NativeQuery("with b as (select no as id, net_grams as netGrams from parcel) select * from b")
                      @PaginatedTool(description = "Parcels.", sortable = "net_grams") Page<Brief> inner(Pageable pageable);

                      @NativeQuery("select * from brief")
                      @PaginatedTool(description = "Parcels.", sortable = "net_grams") Page<Brief> view(Pageable pageable);
                    }
                    """)
            .build();

    assertThat(build.messages()).isEmpty();
    assertThat(build.generatedSources().get("ParcelsTools.java"))
        .contains("repository.view(")
        .doesNotContain("JpaSort");
  }
}
