package dev.pagewright.server.internal.http;

import static dev.pagewright.server.testing.Rpc.call;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pagewright.runtime.PagewrightServer;
import dev.pagewright.server.testing.Rpc;
import dev.pagewright.server.testing.Served;
import dev.pagewright.server.testing.Web;
import dev.pagewright.testkit.Client;
import dev.pagewright.testkit.TestTool;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A loopback port needs no authentication only while no proxy leads to it. */
class ProxiedLoopbackTest {
  private static final String PAGE = call(1, TestTool.NAME, "");

  @TempDir Path exports;
  private Served served;

  private Web serve(UnaryOperator<PagewrightServer.Builder> settings) throws Exception {
    served =
        new Served(settings.apply(TestTool.over(TestTool.numbered(3)).server().exportDir(exports)));
    return served.web;
  }

  @AfterEach
  void stop() throws Exception {
    served.stop();
  }

  @Test
  void aProxysHeaderIsRefused() throws Exception {
    Web web = serve(server -> server);
    for (String header :
        List.of(
            "X-Forwarded-For",
            "x-forwarded-host",
            "X-Forwarded-Proto",
            "Forwarded",
            "X-Real-IP",
            "Via",
            "CF-Connecting-IP",
            "True-Client-IP",
            "X-Envoy-External-Address",
            "X-Original-Forwarded-For",
            "X-Azure-ClientIP",
            "Tailscale-User-Login")) {
      HttpResponse<String> response = web.with(header, "127.0.0.1").post(PAGE);
      assertThat(response.statusCode()).as(header).isEqualTo(403);
      assertThat(response.body()).contains("PAGEWRIGHT_TOKEN", "--no-auth");
    }
    assertThat(web.with("X-Request-Id", "1").with("X-Client-Id", "a").post(PAGE).statusCode())
        .isEqualTo(200);
  }

  @Test
  void soAreItsSessionsAndDownloadsButNotItsHealthChecks() throws Exception {
    Web web = serve(server -> server);
    String url =
        Rpc.answer(web.rpc(call(1, Client.EXPORT, "`output`:`csv`"))).get("url").asString();
    Web proxy = web.with("X-Forwarded-For", "192.0.2.1");

    assertThat(proxy.get(url).statusCode()).isEqualTo(403);
    assertThat(proxy.post(web.sse().endpoint(), PAGE).statusCode()).isEqualTo(403);
    assertThat(proxy.get("/health").statusCode()).isEqualTo(200);
  }

  @Test
  void thePublicUrlsHostShowsAProxyToo() throws Exception {
    Web web = serve(server -> server.publicUrl(URI.create("https://tools.example")));
    try (Socket proxied = web.with("Host", "tools.example").postUnread(PAGE)) {
      assertThat(Web.status(proxied)).isEqualTo(403);
    }
    assertThat(web.post(PAGE).statusCode()).isEqualTo(200);
  }

  @Test
  void noAuthLetsAProxyIn() throws Exception {
    Web proxy = serve(server -> server.noAuth(true)).with("X-Forwarded-For", "192.0.2.1");
    assertThat(Rpc.text(proxy.rpc(PAGE))).contains("Rows 1-3");
  }

  @Test
  void soDoesAToken() throws Exception {
    Web proxy = serve(server -> server.token("t")).with("X-Forwarded-For", "192.0.2.1");
    assertThat(Rpc.text(proxy.bearer("t").rpc(PAGE))).contains("Rows 1-3");
  }
}
