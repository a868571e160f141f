package dev.pagewright.spring.internal;

import static dev.pagewright.spring.internal.Fixtures.complaintOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pagewright.annotations.PaginatedTool;
import dev.pagewright.annotations.Relation;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.boot.test.context.runner.WebApplicationContextRunner;
import org.springframework.security.access.hierarchicalroles.RoleHierarchy;
import org.springframework.security.access.hierarchicalroles.RoleHierarchyImpl;
import org.springframework.security.config.core.GrantedAuthorityDefaults;
import org.springframework.security.core.context.SecurityContextHolder;

class AccessRulesTest {
  private static final String STAFF = "pagewright.access=hasRole('STAFF')";
  private static final String EXPORTS =
      "pagewright.access-rules[*_export]=@permissions.has('export')";

  private final WebApplicationContextRunner application =
      Fixtures.withoutRule()
          .withUserConfiguration(Mcp.Web.class)
          .withBean(Payroll.class)
          .withBean("permissions", Permissions.class);

  record Person(String name) {}

  record Salary(int id, Person person, int amount) {}

  static class Payroll {
    /** Lists salaries. */
    @PaginatedTool(name = "list_salaries", defaultLimit = 1)
    List<Salary> salaries() {
      return List.of(new Salary(1, new Person("a"), 7001), new Salary(2, new Person("b"), 7002));
    }

    /** Lists audits. */
    @PaginatedTool(name = "list_audits", scopes = "audit", aggregate = false, export = false)
    List<String> audits() {
      return List.of("checked");
    }
  }

  public static class Permissions {
    public boolean has(String permission) {
      return SecurityContextHolder.getContext().getAuthentication().getAuthorities().stream()
          .anyMatch(granted -> granted.getAuthority().equals(permission));
    }

    public boolean broken() {
      throw new IllegalStateException("The directory is down");
    }
  }

  @Test
  void aToolWithoutAGuardStopsTheStartAndTheLineThatItShowsSettlesIt() {
    String complaint = complaintOf(application);
    assertThat(complaint)
        .contains("list_salaries, list_salaries_aggregate, list_salaries_export.")
        .doesNotContain("list_audits");

    String line = complaint.lines().filter(each -> each.startsWith(" ")).findFirst().orElseThrow();
    application
        .withPropertyValues(line.strip())
        .run(
            context -> {
              assertThat(Mcp.as(context, "a", "ROLE_ADMIN").call("list_salaries")).contains("7001");
              assertThat(Mcp.as(context, "b", "ROLE_USER").call("list_salaries_export"))
                  .startsWith("Error: Access denied");
            });
  }

  @Test
  void aRuleForSomeToolsLeavesTheOthersUnguarded() {
    assertThat(complaintOf(application.withPropertyValues(EXPORTS)))
        .contains("tools: list_salaries, list_salaries_aggregate.");
  }

  @ParameterizedTest
  @CsvSource({"pagewright.no-auth=true", "pagewright.exclude-tools=list_salaries*"})
  void noRuleIsNeededWith(String property) {
    application.withPropertyValues(property).run(context -> assertThat(context).hasNotFailed());
  }

  @Test
  void aCallerSeesOnlyWhatItMayCall() {
    application
        .withPropertyValues(STAFF)
        .run(
            context -> {
              assertThat(Mcp.as(context, "a", "ROLE_STAFF").tools())
                  .containsExactly(
                      "list_salaries", "list_salaries_aggregate", "list_salaries_export");
              // A tool with a guard of its own is not held to pagewright.access.
              assertThat(Mcp.as(context, "b", "SCOPE_audit").tools())
                  .containsExactly("list_audits");
              assertThat(Mcp.as(context, "c", "ROLE_USER").tools()).isEmpty();
            });
  }

  @Test
  void aManagerMayListButNotExport(@TempDir Path folder) {
    application
        .withPropertyValues(STAFF, EXPORTS, "pagewright.export-dir=" + folder.resolve("exports"))
        .run(
            context -> {
              Mcp manager = Mcp.as(context, "a", "ROLE_STAFF");
              Map<String, ?> asFile = Map.of("group_by", "id,amount", "output", "csv");
              assertThat(manager.call("list_salaries"))
                  .contains("7001", "list_salaries_aggregate")
                  .doesNotContain("_export");
              assertThat(manager.listing().toString()).doesNotContain("_export", "csv");
              assertThat(manager.call("list_salaries_export")).startsWith("Error: Access denied");
              assertThat(manager.call("list_salaries_aggregate", asFile)).startsWith("Error: ");

              assertThat(Mcp.as(context, "b", "export").call("list_salaries_export"))
                  .as("both rules must hold")
                  .startsWith("Error: Access denied");

              Mcp promoted = Mcp.as(context, "a", "ROLE_STAFF", "export");
              String file = promoted.call("list_salaries_export", Map.of("output", "csv"));
              assertThat(promoted.download(file)).isEqualTo(200);
              assertThat(promoted.download(promoted.call("list_salaries_aggregate", asFile)))
                  .isEqualTo(200);
              assertThat(manager.download(file)).as("once the right is gone").isEqualTo(404);
            });
  }

  @Test
  void theCompactStyleHasTheSameRules(@TempDir Path folder) {
    application
        .withPropertyValues(
            STAFF,
            EXPORTS,
            "pagewright.tool-style=compact",
            "pagewright.export-dir=" + folder.resolve("exports"))
        .run(
            context -> {
              Mcp manager = Mcp.as(context, "a", "ROLE_STAFF");
              Mcp auditor = Mcp.as(context, "b", "SCOPE_audit");
              Map<String, ?> salaries = Map.of("from", "list_salaries");
              Map<String, ?> asFile = Map.of("from", "list_salaries", "output", "csv");
              assertThat(manager.tools()).isEqualTo(auditor.tools()).hasSize(4);
              assertThat(manager.call("describe_data"))
                  .contains("- list_salaries: Lists salaries.")
                  .doesNotContain("audits");
              assertThat(manager.call("describe_data", salaries))
                  .contains("person.name")
                  .doesNotContain("export");
              assertThat(manager.call("list_rows", salaries))
                  .contains("7001")
                  .doesNotContain("export");
              assertThat(manager.call("export_rows", salaries)).startsWith("Error: ");
              assertThat(manager.call("aggregate_rows", asFile)).startsWith("Error: ");
              assertThat(manager.call("list_rows", Map.of("from", "list_audits")))
                  .contains("no such data");
              assertThat(auditor.call("list_rows", Map.of("from", "list_audits")))
                  .contains("checked");
              assertThat(auditor.call("aggregate_rows", salaries)).contains("no such data");

              Mcp promoted = Mcp.as(context, "a", "ROLE_STAFF", "export");
              String file = promoted.call("export_rows", asFile);
              assertThat(promoted.download(file)).isEqualTo(200);
              assertThat(manager.download(file)).as("once the right is gone").isEqualTo(404);
            });
  }

  @Test
  void aRuleForAPageHoldsForItsAggregateAndExport() {
    application
        .withPropertyValues(STAFF, "pagewright.access-rules[list_salaries]=hasRole('ADMIN')")
        .run(context -> assertThat(Mcp.as(context, "a", "ROLE_STAFF").tools()).isEmpty());
  }

  @Test
  void rolesMeanWhatTheyDoInTheApplication() {
    application
        .withPropertyValues(STAFF)
        .withBean(GrantedAuthorityDefaults.class, "IS_")
        .withBean(RoleHierarchy.class, () -> RoleHierarchyImpl.fromHierarchy("IS_BOSS > IS_STAFF"))
        .run(
            context -> {
              assertThat(Mcp.as(context, "a", "IS_BOSS").tools()).contains("list_salaries");
              assertThat(Mcp.as(context, "b", "ROLE_STAFF").tools()).isEmpty();
            });
  }

  /** As in RuoYi, whose services choose a user's rows by the permission that was last checked. */
  public static class Noting {
    private String last = "";

    public boolean has(String permission) {
      last = permission;
      return true;
    }

    record Seen(int id, String permission) {}

    /** Lists users. */
    @PaginatedTool(name = "users", batchSize = 1, maxLimit = 1, defaultLimit = 1)
    @Relation(name = "dept", tool = "depts", from = "id")
    List<Seen> users(int offset, int limit) {
      return Stream.of(new Seen(1, last), new Seen(2, last)).skip(offset).limit(limit).toList();
    }

    /** Lists departments. */
    @PaginatedTool(name = "depts")
    List<Seen> depts() {
      return List.of(new Seen(1, last), new Seen(2, last));
    }
  }

  @Test
  void aMethodRunsAfterItsOwnRuleAndNoOther() {
    application
        .withBean("noting", Noting.class)
        .withPropertyValues(
            STAFF,
            "pagewright.access-rules[users]=@noting.has('users')",
            "pagewright.access-rules[depts]=@noting.has('depts')",
            "pagewright.access-rules[users_export]=@noting.has('export')")
        .run(
            context -> {
              Mcp user = Mcp.as(context, "a", "ROLE_STAFF");
              assertThat(user.call("users")).contains("| 1 | users |");
              assertThat(
                      user.call(
                          "users_aggregate",
                          Map.of(
                              "group_by",
                              "permission,dept.permission",
                              "where",
                              "id in (select id from depts)")))
                  .contains("| users | depts | 2 |");
            });
  }

  @Test
  void aRuleThatFailsDenies() {
    application
        .withPropertyValues("pagewright.access=@permissions.broken()")
        .run(
            context ->
                assertThat(Mcp.as(context, "a").call("list_salaries"))
                    .startsWith("Error: Access denied")
                    .doesNotContain("directory"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          access=hasRole('STAFF'                         | does not parse
          access=STAFF                                   | no value STAFF
          access=hasRol('STAFF')                         | no function hasRol
          access=@permission.has('x')                    | no bean permission
          access=                                        | does not parse
          access-rules[*_exports]=denyAll                | matches no tool
          access-rules.*_export=denyAll                  | only in brackets
          access-rules=denyAll                           | followed by a glob
          """)
  void aRuleThatCouldNotWorkStopsTheStart(String property, String cause) {
    assertThat(complaintOf(application.withPropertyValues(STAFF, "pagewright." + property)))
        .contains(cause);
  }

  @Test
  void theLogHasOneTableOfWhoReadsWhat() {
    List<String> records =
        Fixtures.logOf(
            () ->
                application
                    .withPropertyValues(STAFF, EXPORTS)
                    .run(context -> assertThat(context).hasNotFailed()));

    assertThat(records)
        .filteredOn(record -> record.startsWith("Serving"))
        .singleElement()
        .asString()
        .isEqualToNormalizingWhitespace(
            """
            Serving MCP tools at /mcp:
            Tool                    Who may call it                                  Fields
            list_salaries           hasRole('STAFF')                                 id, person.name, amount
            list_salaries_aggregate hasRole('STAFF')                                 as list_salaries
            list_salaries_export    hasRole('STAFF'), and @permissions.has('export') as list_salaries
            list_audits             the scopes audit                                 value
            """);
  }
}
