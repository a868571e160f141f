package dev.pagewright.sample;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pagewright.sample.SampleApp.Running;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** What a killed process leaves in the export folder is never served, and does not stay. */
@Tag("slow")
class KilledExportIT {
  @TempDir Path folder;

  @Test
  void aPartialFileIsNeverServedAndTheNextProcessSweepsIt() throws Exception {
    SampleApp app = new SampleApp(folder).with("SAMPLE_ROWS", 10);
    // This replica has done its own sweep before the kill, so it meets the partial file.
    try (Running replica = app.start("--http", "0", "--read-tool");
        Client client = Client.streamableHttp(replica.endpoint())) {
      JsonNode whole = client.json("list_invoices_export", Map.of("output", "jsonl"));
      String wholeId = whole.required("result_id").stringValue();
      String wholeUrl = whole.required("url").stringValue();
      List<Path> wholeFiles = files(app);

      Path partial = killDuringAnExport(new SampleApp(folder).with("SAMPLE_ROWS", 100_000));
      String partialId = partial.getFileName().toString().replace(".part", "");

      assertThat(files(app)).hasSize(wholeFiles.size() + 1).contains(partial);
      assertThat(status(wholeUrl.replace(wholeId, partialId))).isEqualTo(404);
      assertThat(client.error("read_tool_result", Map.of("result_id", partialId)))
          .contains("unknown or expired");

      try (Running next = app.start()) {
        waitFor("the sweep", next, () -> Optional.of(partial).filter(Files::notExists));
      }
      assertThat(files(app)).isEqualTo(wholeFiles);
      assertThat(status(wholeUrl)).isEqualTo(200);
    }
  }

  private static Path killDuringAnExport(SampleApp app) throws Exception {
    try (Running export = app.start("call", "list_invoices_export", "output=jsonl")) {
      Path partial =
          waitFor(
              "a partial file",
              export,
              () ->
                  files(app).stream()
                      .filter(
                          file -> file.toString().endsWith(".part") && file.toFile().length() > 0)
                      .findFirst());
      export.kill();
      assertThat(export.out()).as("the answer of the killed export").isEmptyFile();
      return partial;
    }
  }

  private static <T> T waitFor(String what, Running running, Callable<Optional<T>> look)
      throws Exception {
    Instant giveUp = Instant.now().plusSeconds(50);
    do {
      Optional<T> found = look.call();
      if (found.isPresent()) {
        return found.get();
      }
    } while (Instant.now().isBefore(giveUp)
        && !running.process().waitFor(5, TimeUnit.MILLISECONDS));
    throw new AssertionError(
        "Waited in vain for " + what + ":\n" + Files.readString(running.err()));
  }

  private static List<Path> files(SampleApp app) throws IOException {
    try (Stream<Path> files = Files.list(app.exportDir())) {
      return files.sorted().toList();
    }
  }

  private static int status(String url) throws IOException, InterruptedException {
    HttpRequest request = HttpRequest.newBuilder(URI.create(url)).build();
    return HttpClient.newHttpClient()
        .send(request, HttpResponse.BodyHandlers.discarding())
        .statusCode();
  }
}
