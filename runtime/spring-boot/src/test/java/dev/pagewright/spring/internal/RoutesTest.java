package dev.pagewright.spring.internal;

import static dev.pagewright.spring.internal.Fixtures.application;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.springframework.test.web.servlet.request.MockMvcRequestBuilders.get;
import static org.springframework.test.web.servlet.request.MockMvcRequestBuilders.post;

import dev.pagewright.runtime.Caller;
import jakarta.servlet.Filter;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.boot.test.context.runner.WebApplicationContextRunner;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.mock.web.MockHttpServletResponse;
import org.springframework.security.access.AccessDeniedException;
import org.springframework.security.authentication.AnonymousAuthenticationToken;
import org.springframework.security.authentication.TestingAuthenticationToken;
import org.springframework.security.authorization.AuthorityAuthorizationManager;
import org.springframework.security.core.Authentication;
import org.springframework.security.core.authority.AuthorityUtils;
import org.springframework.security.core.context.SecurityContextHolder;
import org.springframework.security.web.access.intercept.AuthorizationFilter;
import org.springframework.security.web.access.intercept.RequestMatcherDelegatingAuthorizationManager;
import org.springframework.security.web.servlet.util.matcher.PathPatternRequestMatcher;
import org.springframework.test.web.servlet.MockMvc;
import org.springframework.test.web.servlet.request.MockHttpServletRequestBuilder;
import org.springframework.test.web.servlet.setup.MockMvcBuilders;
import org.springframework.web.context.WebApplicationContext;
import org.springframework.web.servlet.config.annotation.EnableWebMvc;
import tools.jackson.databind.json.JsonMapper;

class RoutesTest {
  private final WebApplicationContextRunner web = application().withUserConfiguration(Mvc.class);

  @EnableWebMvc
  @Configuration(proxyBeanMethods = false)
  static class Mvc {
    /** Must not be taken for the function that makes callers. */
    @Bean
    Function<String, String> unrelated() {
      return text -> text.strip();
    }
  }

  @Configuration(proxyBeanMethods = false)
  static class OwnCallers {
    @Bean
    Function<Authentication, Caller> callers() {
      return user -> new Caller("tenant-a", user.getName(), Set.of());
    }
  }

  @AfterEach
  void signOut() {
    SecurityContextHolder.clearContext();
  }

  @Test
  void onlyAUserWithANameIsLetIn() {
    web.run(
        context -> {
          assertThat(call(context, "/mcp", "list_greetings").getStatus()).isEqualTo(403);
          signIn(
              new AnonymousAuthenticationToken(
                  "key", "anonymousUser", AuthorityUtils.createAuthorityList("ROLE_ANONYMOUS")));
          assertThat(call(context, "/mcp", "list_greetings").getStatus()).isEqualTo(403);
          signIn(user(""));
          assertThat(call(context, "/mcp", "list_greetings").getStatus()).isEqualTo(403);
          signIn(user("first"));
          assertThat(call(context, "/mcp", "list_greetings").getContentAsString())
              .contains("Hello, first of spring-security");
        });
  }

  @Test
  void anApplicationMaySayWhoItsUsersAre() {
    signIn(user("first"));
    web.withUserConfiguration(OwnCallers.class)
        .run(
            context ->
                assertThat(call(context, "/mcp", "list_greetings").getContentAsString())
                    .contains("Hello, first of tenant-a"));
  }

  @Test
  void noOtherPathLeadsToTheTools() {
    signIn(user("first"));
    web.withPropertyValues("pagewright.path=/api/tools")
        .run(
            context -> {
              assertThat(call(context, "/api/tools", "list_greetings").getStatus()).isEqualTo(200);
              for (String path : List.of("/mcp", "/api/tools/mcp", "/api/tools/sse")) {
                assertThat(call(context, path, "list_greetings").getStatus())
                    .as(path)
                    .isEqualTo(404);
              }
            });
  }

  @Test
  void aSlashAtTheEndReachesTheToolsUnderTheRuleForThePath() {
    signIn(user("first"));
    web.run(
        context -> {
          assertThat(
                  call(mvc(context, ruleForMcp("USER")), post("/mcp/"), "list_greetings")
                      .getContentAsString())
              .contains("Hello, first");
          assertThatThrownBy(
                  () -> call(mvc(context, ruleForMcp("ADMIN")), post("/mcp/"), "list_greetings"))
              .isInstanceOf(AccessDeniedException.class);
          assertThat(call(mvc(context), post("/mcp/x/"), "list_greetings").getStatus())
              .isEqualTo(404);
        });
  }

  @Test
  void whereARuleMayHaveLetItPassAlreadyItIsRedirected() {
    signIn(user("first"));
    web.run(
        context -> {
          MockHttpServletResponse proxied =
              call(
                  mvc(context),
                  post("/mcp/?a=b").header("X-Forwarded-For", "192.0.2.1"),
                  "list_greetings");
          assertThat(proxied.getStatus()).isEqualTo(308);
          assertThat(proxied.getHeader("Location")).isEqualTo("../mcp?a=b");
        });
  }

  private static Filter ruleForMcp(String role) {
    return new AuthorizationFilter(
        RequestMatcherDelegatingAuthorizationManager.builder()
            .add(
                PathPatternRequestMatcher.withDefaults().matcher("/mcp"),
                AuthorityAuthorizationManager.hasRole(role))
            .anyRequest()
            .permitAll()
            .build());
  }

  @Test
  void aSignedLinkLiesBelowThePublicUrlAndNeedsNoUser(@TempDir Path folder) {
    signIn(user("first"));
    web.withPropertyValues(
            "pagewright.public-url=https://app.example/mcp",
            "pagewright.signed-links=true",
            "pagewright.export-dir=" + folder.resolve("exports"),
            "pagewright.auto-inline-chars=0")
        .run(
            context -> {
              String answer = call(context, "/mcp", "list_greetings_export").getContentAsString();
              Matcher link =
                  Pattern.compile("https://app.example(/mcp/exports/[\\w.?=]+)").matcher(answer);
              assertThat(link.find()).as(answer).isTrue();
              signOut();
              assertThat(
                      mvc(context)
                          .perform(get(link.group(1)))
                          .andReturn()
                          .getResponse()
                          .getContentAsString())
                  .contains("Hello, first");
            });
  }

  private static Authentication user(String name) {
    return new TestingAuthenticationToken(name, "", "ROLE_USER");
  }

  private static void signIn(Authentication user) {
    SecurityContextHolder.getContext().setAuthentication(user);
  }

  private static MockMvc mvc(WebApplicationContext context, Filter... security) {
    return MockMvcBuilders.webAppContextSetup(context)
        .addFilters(context.getBeanProvider(Filter.class).orderedStream().toArray(Filter[]::new))
        .addFilters(security)
        .build();
  }

  private static MockHttpServletResponse call(
      WebApplicationContext context, String path, String tool) throws Exception {
    return call(mvc(context), post(path), tool);
  }

  private static MockHttpServletResponse call(
      MockMvc mvc, MockHttpServletRequestBuilder post, String tool) throws Exception {
    Map<String, Object> request =
        Map.of("jsonrpc", "2.0", "id", 1, "method", "tools/call", "params", Map.of("name", tool));
    return mvc.perform(
            post.contentType("application/json")
                .accept("application/json")
                .content(JsonMapper.shared().writeValueAsString(request)))
        .andReturn()
        .getResponse();
  }
}
