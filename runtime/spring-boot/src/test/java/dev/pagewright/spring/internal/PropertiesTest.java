package dev.pagewright.spring.internal;

import static dev.pagewright.spring.internal.Fixtures.application;
import static dev.pagewright.spring.internal.Fixtures.complaintOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pagewright.engine.internal.common.config.Option;
import dev.pagewright.engine.internal.common.config.Settings;
import dev.pagewright.runtime.PagewrightServer;
import dev.pagewright.runtime.ServerSetup;
import dev.pagewright.server.internal.http.ServerOptions;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.boot.test.context.FilteredClassLoader;
import org.springframework.boot.test.context.runner.WebApplicationContextRunner;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class PropertiesTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          scan-timeout=soon                    | pagewright.scan-timeout must be a time
          maxCalls=0                           | pagewright.max-calls must be a whole number
          secret=                              | pagewright.secret must be some text
          path=mcp/                            | pagewright.path must be a path such as /mcp
          public-url=https://app.example       | pagewright.public-url must be the URL
          tools=list_greeting                  | pagewright.tools
          exclude-tools=*                      | pagewright.tools and pagewright.exclude-tools leave no tool
          exclude-tool=list_greetings          | Did you mean pagewright.exclude-tools
          token=anything                       | pagewright.token has no effect
          oauth-scopes[0]=read                 | pagewright.oauth-scopes has no effect
          http=8080                            | pagewright.http has no effect
          transaction-manager=missing          | pagewright.transaction-manager must name one
          """)
  void aMistakeStopsTheStartAndNamesItsProperty(String property, String complaint) {
    assertThat(complaintOf(application().withPropertyValues("pagewright." + property)))
        .contains(complaint)
        .doesNotContain("--", "PAGEWRIGHT_");
  }

  @Test
  void aListMayBeIndexedAndAPropertyOverridesCode() {
    application()
        .withBean(ServerSetup.class, () -> server -> server.excludeTools("list_greetings"))
        .withPropertyValues(
            "pagewright.exclude-tools[0]=*_export", "pagewright.exclude-tools[1]=*_aggregate")
        .run(
            context ->
                assertThat(context.getBean(PagewrightServer.class).toolNames())
                    .containsExactly("list_greetings"));
  }

  @Test
  void codeCanSetNoOptionThatDoesNotExist() {
    ServerSetup setup = server -> server.option("max-call", "1");

    assertThat(complaintOf(application().withBean(ServerSetup.class, () -> setup)))
        .isEqualTo("There is no option max-call.");
  }

  @Test
  void withoutSpringSecurityOnlyNoAuthStarts() {
    WebApplicationContextRunner insecure =
        Fixtures.withoutRule()
            .withBean(Fixtures.Greetings.class)
            .withClassLoader(new FilteredClassLoader("org.springframework.security"));

    assertThat(complaintOf(insecure)).contains("Spring Security", "pagewright.no-auth=true");
    insecure
        .withPropertyValues("pagewright.no-auth=true")
        .run(context -> assertThat(context).hasSingleBean(McpController.class));
  }

  @Test
  void whatCouldNotServeDoesNotStart() {
    assertThat(
            complaintOf(
                application()
                    .withClassLoader(new FilteredClassLoader("io.modelcontextprotocol.modern"))))
        .contains("pagewright.path needs the MCP SDK");
    assertThat(
            complaintOf(
                application()
                    .withClassLoader(new FilteredClassLoader("org.springframework.web.servlet"))))
        .contains("Spring MVC");
  }

  @Test
  void disabledItAsksForNothing() {
    Fixtures.withoutTools()
        .withPropertyValues("pagewright.enabled=false")
        .run(context -> assertThat(context).hasNotFailed().doesNotHaveBean(PagewrightServer.class));
  }

  @Test
  void everyPropertyHasMetadataForIdes() throws IOException {
    Path file = Path.of("src/main/resources/META-INF/spring-configuration-metadata.json");
    Map<String, JsonNode> described = new HashMap<>();
    for (JsonNode property : JsonMapper.shared().readTree(file).required("properties")) {
      described.put(property.required("name").stringValue().replace("pagewright.", ""), property);
    }

    assertThat(described.keySet())
        .as("%s", file)
        .containsExactlyInAnyOrderElementsOf(PagewrightProperties.names());
    for (Option<?> option : ServerOptions.ALL) {
      JsonNode stated =
          described
              .getOrDefault(option.name(), JsonMapper.shared().createObjectNode())
              .path("defaultValue");
      if (!stated.isMissingNode()) {
        assertThat(Settings.DEFAULTS.with(option, stated.asString(), "metadata").find(option))
            .as(option.name())
            .isEqualTo(Settings.DEFAULTS.find(option));
      }
    }
  }
}
