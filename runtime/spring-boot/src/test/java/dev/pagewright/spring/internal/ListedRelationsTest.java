package dev.pagewright.spring.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pagewright.annotations.Define;
import dev.pagewright.annotations.PaginatedTool;
import dev.pagewright.annotations.Relation;
import java.util.List;
import org.junit.jupiter.api.Test;

class ListedRelationsTest {
  record Employee(int id, String name) {}

  record Bonus(int employeeId, int amount) {}

  static class Staff {
    /** Lists employees. */
    @PaginatedTool
    @Relation(name = "rewards", tool = "bonuses", to = "employee_id")
    @Define(name = "favoured", as = "count(rewards) > 0")
    @Define(name = "lucky", as = "id in (select employee_id from bonuses)")
    @Define(name = "founder", as = "id = 1")
    List<Employee> employees() {
      return List.of();
    }

    /** Lists bonuses. */
    @PaginatedTool
    List<Bonus> bonuses() {
      return List.of();
    }
  }

  @Test
  void aCallerIsToldOfNoRelationOrTermWhoseToolARuleDenies() {
    Fixtures.withoutRule()
        .withUserConfiguration(Mcp.Web.class)
        .withBean(Staff.class)
        .withPropertyValues(
            "pagewright.access=isAuthenticated()",
            "pagewright.access-rules[bonuses*]=hasRole('HR')")
        .run(
            context -> {
              String[] needing = {"rewards", "bonuses", "favoured", "lucky"};
              assertThat(Mcp.as(context, "a", "ROLE_HR").listing().toString()).contains(needing);
              assertThat(Mcp.as(context, "b", "ROLE_USER").listing().toString())
                  .contains("founder")
                  .doesNotContain(needing);
            });
  }
}
