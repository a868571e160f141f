package dev.pagewright.spring.internal;

import static dev.pagewright.spring.internal.Fixtures.complaintOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pagewright.annotations.PaginatedTool;
import dev.pagewright.runtime.ServerSetup;
import jakarta.annotation.security.RolesAllowed;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.util.List;
import org.aspectj.lang.annotation.Aspect;
import org.aspectj.lang.annotation.Before;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.boot.autoconfigure.AutoConfigurations;
import org.springframework.boot.autoconfigure.aop.AopAutoConfiguration;
import org.springframework.boot.test.context.runner.WebApplicationContextRunner;
import org.springframework.context.annotation.Configuration;
import org.springframework.security.access.AccessDeniedException;
import org.springframework.security.access.annotation.Secured;
import org.springframework.security.access.prepost.PreAuthorize;
import org.springframework.security.config.annotation.method.configuration.EnableMethodSecurity;
import org.springframework.web.context.annotation.RequestScope;

class MethodSecurityTest {
  private static final List<String> ROWS = List.of("planted");

  private final WebApplicationContextRunner application =
      Fixtures.withoutRule()
          .withConfiguration(AutoConfigurations.of(AopAutoConfiguration.class))
          .withUserConfiguration(Mcp.Web.class);

  /** No rule makes up for an annotation that does nothing. */
  private final WebApplicationContextRunner withRule =
      application.withPropertyValues("pagewright.access=isAuthenticated()");

  @EnableMethodSecurity
  @Configuration(proxyBeanMethods = false)
  static class Usual {}

  @EnableMethodSecurity(securedEnabled = true, jsr250Enabled = true)
  @Configuration(proxyBeanMethods = false)
  static class All {}

  @Retention(RetentionPolicy.RUNTIME)
  @PreAuthorize("hasRole('ADMIN')")
  @interface ForAdmins {}

  @Retention(RetentionPolicy.RUNTIME)
  @interface RequiresPermissions {}

  static class OnMethod {
    /** Lists rows. */
    @PaginatedTool
    @PreAuthorize("hasRole('ADMIN')")
    public List<String> rows() {
      return ROWS;
    }
  }

  @ForAdmins
  static class OnClass {
    /** Lists rows. */
    @PaginatedTool
    List<String> rows() {
      return ROWS;
    }
  }

  interface Rows {
    /** Lists rows. */
    @PaginatedTool
    List<String> rows(int offset, int limit);
  }

  static class OnImplementation implements Rows {
    @Override
    @ForAdmins
    public List<String> rows(int offset, int limit) {
      return ROWS.stream().skip(offset).toList();
    }
  }

  @RequestScope
  @ForAdmins
  static class Scoped {
    /** Lists rows. */
    @PaginatedTool
    public List<String> rows() {
      return ROWS;
    }
  }

  static class Older {
    /** Lists rows. */
    @PaginatedTool
    @PreAuthorize("isAuthenticated()")
    @Secured("ROLE_ADMIN")
    public List<String> rows() {
      return ROWS;
    }
  }

  static class Standard {
    /** Lists rows. */
    @PaginatedTool
    @RolesAllowed("ADMIN")
    public List<String> rows() {
      return ROWS;
    }
  }

  @ForAdmins
  static class Static {
    /** Lists rows. */
    @PaginatedTool
    public static List<String> rows() {
      return ROWS;
    }

    public void other() {}
  }

  static class Final {
    /** Lists rows. */
    @PaginatedTool
    @ForAdmins
    public final List<String> rows() {
      return ROWS;
    }
  }

  static class Open {
    /** Lists rows. */
    @PaginatedTool
    public List<String> rows() {
      return ROWS;
    }
  }

  @ForAdmins
  static class Inheriting extends Open {}

  static class Foreign {
    /** Lists rows. */
    @PaginatedTool
    @RequiresPermissions
    public List<String> rows() {
      return ROWS;
    }
  }

  @Aspect
  static class Tracing {
    @Before("execution(* rows(..)) || within(dev.pagewright.spring.internal.access..*)")
    void trace() {}
  }

  @Aspect
  static class Refusing {
    @Before("@annotation(needed)")
    void refuse(RequiresPermissions needed) {
      throw new AccessDeniedException("No");
    }
  }

  @ParameterizedTest
  @ValueSource(
      classes = {
        OnMethod.class,
        OnClass.class,
        OnImplementation.class,
        Older.class,
        Standard.class
      })
  void anAnnotationIsAGuardOnlyWhereItIsEnforced(Class<?> bean) {
    assertThat(complaintOf(withRule.withBean(bean).withBean(Tracing.class)))
        .contains("Nothing enforces", ".rows", "@EnableMethodSecurity");
    assertGuards(application.withUserConfiguration(All.class).withBean(bean));
  }

  @Test
  void soItIsOnAScopedBean() {
    assertThat(complaintOf(withRule.withUserConfiguration(Scoped.class)))
        .contains("Nothing enforces");
    assertGuards(application.withUserConfiguration(Usual.class, Scoped.class));
  }

  private static void assertGuards(WebApplicationContextRunner application) {
    application.run(
        context -> {
          assertThat(Mcp.as(context, "a", "ROLE_ADMIN").call("rows")).contains("planted");
          assertThat(Mcp.as(context, "b", "ROLE_USER").call("rows_export"))
              .startsWith("Error: Access denied");
        });
  }

  @Test
  void theUsualConfigurationLeavesTwoKindsOff() {
    WebApplicationContextRunner usual = withRule.withUserConfiguration(Usual.class);
    assertThat(complaintOf(usual.withBean(Older.class)))
        .contains("@Secured", "@EnableMethodSecurity(securedEnabled = true)");
    assertThat(complaintOf(usual.withBean(Standard.class)))
        .contains("@RolesAllowed", "@EnableMethodSecurity(jsr250Enabled = true)");
  }

  @Test
  void whatNoProxySeesIsNotEnforced() {
    WebApplicationContextRunner all = withRule.withUserConfiguration(All.class);
    assertThat(complaintOf(all.withBean(Static.class))).contains("static or final");
    assertThat(complaintOf(all.withBean(Final.class))).contains("static or final");
    ServerSetup byHand =
        server -> server.tools(MethodSecurityTest_OnMethodTools.of(new OnMethod()));
    assertThat(complaintOf(all.withBean(ServerSetup.class, () -> byHand)))
        .contains("the bean that Spring injects");
  }

  @Test
  void anAnnotationOnAClassDoesNotCoverWhatItInherits() {
    WebApplicationContextRunner inheriting =
        withRule.withUserConfiguration(All.class).withBean(Inheriting.class);
    inheriting
        .withPropertyValues("pagewright.enabled=false")
        .run(
            context ->
                assertThat(context.getBean(Open.class).rows()).as("to nobody").isEqualTo(ROWS));
    assertThat(complaintOf(inheriting)).contains("Override the method");
  }

  @Test
  void anotherLibrarysAnnotationNeedsItsAspect() {
    assertThat(complaintOf(withRule.withBean(Foreign.class).withBean(Tracing.class)))
        .contains("Nothing enforces @RequiresPermissions");
    application
        .withBean(Foreign.class)
        .withBean(Refusing.class)
        .run(context -> assertThat(Mcp.as(context, "a").call("rows")).contains("Access denied"));
  }
}
