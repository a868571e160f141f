package dev.pagewright.spring.internal;

import static dev.pagewright.spring.internal.Fixtures.application;
import static org.assertj.core.api.Assertions.assertThat;

import jakarta.servlet.FilterChain;
import jakarta.servlet.http.HttpServletResponse;
import org.junit.jupiter.api.Test;
import org.springframework.boot.test.context.runner.WebApplicationContextRunner;
import org.springframework.context.ApplicationContext;
import org.springframework.mock.web.MockHttpServletRequest;
import org.springframework.mock.web.MockHttpServletResponse;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** The official clients meet Spring Security's real chains in tests/clients. */
class IssuerDiscoveryTest {
  private static final String METADATA = "/.well-known/oauth-protected-resource/mcp";
  private static final FilterChain TO_LOGIN =
      (request, response) -> ((HttpServletResponse) response).sendRedirect("/login");

  private final WebApplicationContextRunner web =
      application().withPropertyValues(PagewrightProperties.ISSUER + "=https://login.example");

  @Test
  void thePublicUrlLeadsToTheMetadata() {
    web.withPropertyValues(
            "pagewright.public-url=https://app.example/outer/mcp/", "pagewright.oauth-scopes=a,b")
        .run(
            context -> {
              MockHttpServletResponse refusal = get(context, "/mcp", TO_LOGIN);
              assertThat(refusal.getStatus()).isEqualTo(401);
              assertThat(refusal.getHeaders("WWW-Authenticate"))
                  .containsExactly(
                      "Bearer scope=\"a b\", resource_metadata=\"https://app.example/outer"
                          + METADATA
                          + "\"");

              JsonNode metadata = metadataAt(context, METADATA);
              assertThat(metadata.get("resource").asString())
                  .isEqualTo("https://app.example/outer/mcp");
              assertThat(metadata.get("authorization_servers"))
                  .extracting(JsonNode::asString)
                  .containsExactly("https://login.example");
            });
  }

  @Test
  void theMetadataIsWhereSpringMvcIs() {
    web.withPropertyValues("spring.mvc.servlet.path=/rest/")
        .run(
            context -> {
              assertThat(get(context, "/rest/mcp", TO_LOGIN).getHeader("WWW-Authenticate"))
                  .isEqualTo("Bearer resource_metadata=\"http://localhost/rest" + METADATA + "\"");
              assertThat(metadataAt(context, "/rest" + METADATA).get("resource").asString())
                  .isEqualTo("http://localhost/rest/mcp");
            });
  }

  @Test
  void anotherSchemesChallengeStaysAndComesSecond() {
    FilterChain basic =
        (request, response) -> {
          ((HttpServletResponse) response).addHeader("WWW-Authenticate", "Basic realm=\"a\"");
          ((HttpServletResponse) response).sendError(401);
        };
    web.run(
        context ->
            assertThat(get(context, "/mcp", basic).getHeaders("WWW-Authenticate"))
                .containsExactly(
                    "Bearer resource_metadata=\"http://localhost" + METADATA + "\"",
                    "Basic realm=\"a\""));
  }

  @Test
  void otherPathsAndApplicationsWithoutAnIssuerAreLeftAlone() {
    web.run(
        context ->
            assertThat(get(context, "/mcp/exports/a.csv", TO_LOGIN).getRedirectedUrl())
                .isEqualTo("/login"));
    application().run(context -> assertThat(context).doesNotHaveBean(IssuerDiscovery.class));
  }

  private static JsonNode metadataAt(ApplicationContext context, String path) throws Exception {
    return JsonMapper.shared().readTree(get(context, path, TO_LOGIN).getContentAsString());
  }

  private static MockHttpServletResponse get(
      ApplicationContext context, String path, FilterChain security) throws Exception {
    MockHttpServletRequest request = new MockHttpServletRequest("GET", path);
    request.setServletPath(path);
    MockHttpServletResponse response = new MockHttpServletResponse();
    context.getBean(IssuerDiscovery.class).doFilter(request, response, security);
    return response;
  }
}
