package dev.pagewright.spring.internal;

import static org.springframework.test.web.servlet.request.MockMvcRequestBuilders.get;
import static org.springframework.test.web.servlet.request.MockMvcRequestBuilders.post;

import java.net.URI;
import java.util.List;
import java.util.Map;
import org.springframework.context.annotation.Configuration;
import org.springframework.mock.web.MockHttpServletResponse;
import org.springframework.security.authentication.TestingAuthenticationToken;
import org.springframework.security.core.context.SecurityContextHolder;
import org.springframework.test.web.servlet.RequestBuilder;
import org.springframework.test.web.servlet.setup.MockMvcBuilders;
import org.springframework.web.context.WebApplicationContext;
import org.springframework.web.servlet.config.annotation.EnableWebMvc;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** A signed-in user of an application's {@code /mcp}. */
record Mcp(WebApplicationContext context, String user, List<String> authorities) {
  @EnableWebMvc
  @Configuration(proxyBeanMethods = false)
  static class Web {}

  static Mcp as(WebApplicationContext context, String user, String... authorities) {
    return new Mcp(context, user, List.of(authorities));
  }

  JsonNode listing() throws Exception {
    return request("tools/list", Map.of()).required("tools");
  }

  List<String> tools() throws Exception {
    return listing().valueStream().map(tool -> tool.required("name").asString()).toList();
  }

  String call(String tool) throws Exception {
    return call(tool, Map.of());
  }

  /** Returns the answer's text, after "Error: " if it is one. */
  String call(String tool, Map<String, ?> arguments) throws Exception {
    JsonNode result = request("tools/call", Map.of("name", tool, "arguments", arguments));
    return (result.path("isError").asBoolean() ? "Error: " : "")
        + result.requiredAt("/content/0/text").asString();
  }

  int download(String answer) throws Exception {
    String url = JsonMapper.shared().readTree(answer).required("url").asString();
    return send(get(URI.create(url).getPath())).getStatus();
  }

  private JsonNode request(String method, Map<String, ?> params) throws Exception {
    Map<String, ?> request = Map.of("jsonrpc", "2.0", "id", 1, "method", method, "params", params);
    MockHttpServletResponse response =
        send(
            post("/mcp")
                .contentType("application/json")
                .accept("application/json")
                .content(JsonMapper.shared().writeValueAsString(request)));
    return JsonMapper.shared().readTree(response.getContentAsByteArray()).required("result");
  }

  private MockHttpServletResponse send(RequestBuilder request) throws Exception {
    SecurityContextHolder.getContext()
        .setAuthentication(
            new TestingAuthenticationToken(user, "", authorities.toArray(String[]::new)));
    try {
      return MockMvcBuilders.webAppContextSetup(context)
          .build()
          .perform(request)
          .andReturn()
          .getResponse();
    } finally {
      SecurityContextHolder.clearContext();
    }
  }
}
