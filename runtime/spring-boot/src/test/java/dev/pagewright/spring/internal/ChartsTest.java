package dev.pagewright.spring.internal;

import static dev.pagewright.spring.internal.Fixtures.application;
import static org.assertj.core.api.Assertions.assertThat;
import static org.springframework.test.web.servlet.request.MockMvcRequestBuilders.post;

import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.springframework.mock.web.MockHttpServletResponse;
import org.springframework.security.authentication.TestingAuthenticationToken;
import org.springframework.security.core.context.SecurityContextHolder;
import org.springframework.test.web.servlet.MockMvc;
import org.springframework.test.web.servlet.request.MockHttpServletRequestBuilder;
import org.springframework.test.web.servlet.setup.MockMvcBuilders;

class ChartsTest {
  private static final String URI = "ui://pagewright/view.html";
  private static final String HANDSHAKE =
      """
      {"protocolVersion": "2025-11-25", "capabilities": {"extensions":
        {"io.modelcontextprotocol/ui": {"mimeTypes": ["text/html;profile=mcp-app"]}}}}
      """;

  @AfterEach
  void signOut() {
    SecurityContextHolder.clearContext();
  }

  @Test
  void aClientWithAppsGetsTheView() {
    SecurityContextHolder.getContext()
        .setAuthentication(new TestingAuthenticationToken("first", "", "ROLE_USER"));
    application()
        .withUserConfiguration(Mcp.Web.class)
        .run(
            context -> {
              MockMvc mvc = MockMvcBuilders.webAppContextSetup(context).build();
              String session =
                  send(mvc, request("initialize", HANDSHAKE)).getHeader("Mcp-Session-Id");

              MockHttpServletRequestBuilder list = request("tools/list", "{}");
              assertThat(send(mvc, list.header("Mcp-Session-Id", session)).getContentAsString())
                  .contains(URI);
              MockHttpServletRequestBuilder read =
                  request("resources/read", "{\"uri\":\"" + URI + "\"}");
              assertThat(send(mvc, read.header("Mcp-Session-Id", session)).getContentAsString())
                  .contains("<!doctype html>", "Chart.js Contributors");
            });
  }

  private static MockHttpServletRequestBuilder request(String method, String params) {
    return post("/mcp")
        .contentType("application/json")
        .accept("application/json")
        .content(
            "{\"jsonrpc\":\"2.0\",\"id\":1,\"method\":\"%s\",\"params\":%s}"
                .formatted(method, params));
  }

  private static MockHttpServletResponse send(MockMvc mvc, MockHttpServletRequestBuilder request)
      throws Exception {
    return mvc.perform(request).andReturn().getResponse();
  }
}
