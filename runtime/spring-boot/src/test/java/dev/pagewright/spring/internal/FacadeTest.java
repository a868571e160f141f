package dev.pagewright.spring.internal;

import static org.assertj.core.api.Assertions.assertThat;

import com.github.pagehelper.Page;
import com.github.pagehelper.PageHelper;
import com.github.pagehelper.PageInterceptor;
import dev.pagewright.annotations.PageNumber;
import dev.pagewright.annotations.PaginatedTool;
import dev.pagewright.runtime.OffsetPage;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.sql.DataSource;
import org.apache.ibatis.annotations.Select;
import org.apache.ibatis.mapping.Environment;
import org.apache.ibatis.session.Configuration;
import org.apache.ibatis.session.SqlSessionFactoryBuilder;
import org.junit.jupiter.api.Test;
import org.mybatis.spring.SqlSessionTemplate;
import org.mybatis.spring.transaction.SpringManagedTransactionFactory;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Import;
import org.springframework.security.access.prepost.PreAuthorize;
import org.springframework.security.config.annotation.method.configuration.EnableMethodSecurity;
import org.springframework.security.core.context.SecurityContextHolder;

/** The manual's facade, over a service whose controller did the guarding. */
class FacadeTest {
  public static class Member {
    public long id;
    public long deptId;
    public String phone;
  }

  public static class MemberQuery {
    public String status;
    public Long deptId;
    public Map<String, Object> params = new HashMap<>();
  }

  record MemberView(long id, String phone) {
    static MemberView of(Member member) {
      return new MemberView(member.id, member.phone.replaceAll(".(?=..)", "x"));
    }
  }

  interface MemberMapper {
    @Select(
        "select id, dept_id as deptId, phone from member where dept_id = #{deptId} and status = coalesce(#{status}, status)")
    List<Member> find(MemberQuery query);
  }

  static class Departments {
    long ofCaller() {
      return SecurityContextHolder.getContext().getAuthentication().getName().equals("ann") ? 1 : 2;
    }
  }

  static class MemberFacade {
    private final MemberMapper members;
    private final Departments departments;

    MemberFacade(MemberMapper members, Departments departments) {
      this.members = members;
      this.departments = departments;
    }

    /** Lists the members of the caller's department. */
    @PaginatedTool(name = "list_members", filters = "status")
    @PreAuthorize("hasAuthority('member:list')")
    public OffsetPage<MemberView> list(
        MemberQuery query, @PageNumber(first = 1) int page, int limit) {
      query.deptId = departments.ofCaller();
      try (Page<Member> rows = PageHelper.startPage(page, limit, "id")) {
        return OffsetPage.of(
            members.find(query).stream().map(MemberView::of).toList(), rows.getTotal());
      }
    }
  }

  @EnableMethodSecurity
  @Import({MemberFacade.class, Departments.class})
  static class Application {
    @Bean
    MemberMapper members(DataSource source) {
      Configuration myBatis =
          new Configuration(new Environment("test", new SpringManagedTransactionFactory(), source));
      myBatis.addInterceptor(new PageInterceptor());
      myBatis.addMapper(MemberMapper.class);
      return new SqlSessionTemplate(new SqlSessionFactoryBuilder().build(myBatis))
          .getMapper(MemberMapper.class);
    }
  }

  @Test
  void itKeepsTheGuardTheScopeAndTheMask() {
    Databases.withJdbc(
            "create table member as select x id, 1 + mod(x, 2) dept_id, 'A' status, '5550' || x phone from system_range(1001, 4000)")
        .withUserConfiguration(Application.class)
        .run(
            context -> {
              Mcp ann = Mcp.as(context, "ann", "member:list");
              assertThat(ann.call("list_members", Map.of("limit", 2, "offset", 1)))
                  .contains("Rows 2-3 of 1500", "| 1004 | xxxxxx04 |", "| 1006 |");
              assertThat(ann.call("list_members_aggregate", Map.of("min", "id")))
                  .contains("| 1500 | 1002 |");
              assertThat(ann.call("list_members", Map.of("dept_id", 2))).startsWith("Error");
              assertThat(Mcp.as(context, "bob", "member:list").call("list_members"))
                  .contains("| 1001 |")
                  .doesNotContain("| 1002 |");
              assertThat(Mcp.as(context, "eve").call("list_members")).startsWith("Error");
            });
  }
}
