package dev.pagewright.server.internal.http;

import static dev.pagewright.server.testing.Rpc.call;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pagewright.runtime.PagewrightServer;
import dev.pagewright.server.testing.Container;
import dev.pagewright.server.testing.Rpc;
import dev.pagewright.server.testing.Served;
import dev.pagewright.server.testing.Web;
import dev.pagewright.testkit.Client;
import dev.pagewright.testkit.TestTool;
import java.io.InputStream;
import java.net.URI;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.time.Instant;
import java.util.function.UnaryOperator;
import java.util.stream.LongStream;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;
import tools.jackson.databind.JsonNode;

@ParameterizedClass
@EnumSource(Container.class)
class DownloadsTest {
  private static final String ROWS =
      LongStream.rangeClosed(1, 50_000).mapToObj(id -> "{\"id\":" + id + "}\n").collect(joining());

  @Parameter Container container;

  @TempDir Path folder;
  private Served served;
  private Web owner;

  private JsonNode export(UnaryOperator<PagewrightServer.Builder> settings) throws Exception {
    served =
        new Served(
            container,
            settings.apply(
                TestTool.over(TestTool.numbered(50_000)).server().exportDir(folder).token("t")));
    owner = served.web.bearer("t");
    return Rpc.answer(owner.rpc(call(1, Client.EXPORT, "")));
  }

  @AfterEach
  void stop() throws Exception {
    served.stop();
  }

  @Test
  void aFileIsAnAttachmentThatNeedsTheToken() throws Exception {
    JsonNode answer = export(server -> server);
    String url = answer.get("url").asString();
    assertThat(answer.has("path")).isFalse();
    HttpResponse<String> response = owner.get(url);
    assertThat(response.body()).isEqualTo(ROWS);
    assertThat(response.headers().firstValue("Content-Disposition"))
        .hasValue("attachment; filename=\"list_items.jsonl\"");
    assertThat(
            owner
                .send("HEAD", url, "", HttpResponse.BodyHandlers.ofString())
                .headers()
                .firstValueAsLong("Content-Length"))
        .hasValue(ROWS.length());
    assertThat(served.web.get(url).statusCode()).isEqualTo(401);
    assertThat(served.web.bearer("tt").get(url).statusCode()).isEqualTo(401);
    assertThat(served.web.get(url + "?key=9999999999.00").statusCode()).isEqualTo(403);
    assertThat(owner.get(url.replace(".jsonl", ".meta")).statusCode()).isEqualTo(404);
  }

  @Test
  void compressesForClientsThatAsk() throws Exception {
    String url = export(server -> server).get("url").asString();
    try (InputStream body =
        new GZIPInputStream(
            owner
                .with("Accept-Encoding", "br, gzip;q=0.5")
                .send("GET", url, "", HttpResponse.BodyHandlers.ofInputStream())
                .body())) {
      assertThat(body).hasContent(ROWS);
    }
    assertThat(owner.with("Accept-Encoding", "gzip;q=0, identity").get(url).body()).isEqualTo(ROWS);
  }

  @Test
  void servesRanges() throws Exception {
    String url = export(server -> server).get("url").asString();
    HttpResponse<String> part =
        owner.with("Range", "bytes=9-17").with("Accept-Encoding", "gzip").get(url);
    assertThat(part.statusCode()).isEqualTo(206);
    assertThat(part.body()).isEqualTo("{\"id\":2}\n");
    assertThat(part.headers().firstValue("Content-Range")).hasValue("bytes 9-17/" + ROWS.length());
    assertThat(owner.with("Range", "bytes=100-").get(url).body()).isEqualTo(ROWS.substring(100));
    assertThat(owner.with("Range", "bytes=-3").get(url).body()).isEqualTo("0}\n");
    assertThat(owner.with("Range", "bytes=" + ROWS.length() + "-").get(url).statusCode())
        .isEqualTo(416);
    assertThat(owner.with("Range", "bytes=0-1").with("If-Range", "\"other\"").get(url).body())
        .isEqualTo(ROWS);
  }

  @Test
  void aSignedLinkOpensOneFileWithoutAToken() throws Exception {
    JsonNode answer = export(server -> server.signedLinks(true));
    String url = answer.get("url").asString();
    assertThat(served.web.get(url).body()).isEqualTo(ROWS);
    assertThat(Instant.parse(answer.get("expires_at").asString()))
        .isBefore(Instant.now().plusSeconds(301));
    String other = Rpc.answer(owner.rpc(call(2, Client.EXPORT, ""))).get("url").asString();
    assertThat(
            served
                .web
                .get(other.substring(0, other.indexOf('?')) + url.substring(url.indexOf('?')))
                .statusCode())
        .isEqualTo(403);
    assertThat(served.web.get(url.replace("key=", "key=9")).statusCode()).isEqualTo(403);
  }

  @Test
  void aSignedLinkExpires() throws Exception {
    String url =
        export(server -> server.signedLinks(true).linkLifetime(Duration.ofMillis(1)))
            .get("url")
            .asString();
    Thread.sleep(2);
    assertThat(served.web.get(url).body()).contains("has expired");
    assertThat(owner.get(url).statusCode()).isEqualTo(200);
  }

  @Test
  void behindAProxyLinksHaveThePublicUrl() throws Exception {
    assertThat(
            export(server -> server.publicUrl(URI.create("https://tools.example/billing/")))
                .get("url")
                .asString())
        .startsWith("https://tools.example/billing/exports/");
  }

  @Test
  void aFolderThatWasRestoredOpenIsNamedAsTheCause() throws Exception {
    String url = export(server -> server).get("url").asString();
    Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwxr-xr-x"));

    HttpResponse<String> response = owner.get(url);
    assertThat(response.statusCode()).isEqualTo(503);
    assertThat(response.body()).contains("open to other users", "chmod 700");
    assertThat(served.web.get(url).statusCode()).isEqualTo(401);
  }
}
