package com.example.billing;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pagewright.annotations.PaginatedTool;
import dev.pagewright.runtime.CursorPage;
import dev.pagewright.runtime.ToolContext;
import dev.pagewright.runtime.ToolException;
import java.io.IOException;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.json.JsonMapper;

public final class Shipments {
  public record Shipment(long id, String city) {}

  record Reply(List<Shipment> shipments, @Nullable String nextPageToken) {}

  private final HttpClient http = HttpClient.newHttpClient();
  private final URI api;

  public Shipments(URI api) {
    this.api = api;
  }

  /** Lists the shipments that the carrier has on the road. */
  @PaginatedTool(name = "list_shipments", batchSize = 200, openWorld = true)
  public CursorPage<Shipment> list(@Nullable String cursor, int limit, ToolContext context)
      throws IOException, InterruptedException {
    String token = cursor == null ? "" : "&pageToken=" + URLEncoder.encode(cursor, UTF_8);
    URI page = api.resolve("shipments?pageSize=" + limit + token);
    HttpRequest request = HttpRequest.newBuilder(page).timeout(context.remaining()).build();
    HttpResponse<String> response = http.send(request, HttpResponse.BodyHandlers.ofString());
    if (response.statusCode() == 429) {
      long seconds = response.headers().firstValueAsLong("Retry-After").orElse(60);
      throw ToolException.rateLimited(Duration.ofSeconds(seconds));
    } else if (response.statusCode() != 200) {
      throw new IOException("The carrier answered " + response.statusCode());
    }
    Reply reply = JsonMapper.shared().readValue(response.body(), Reply.class);
    return CursorPage.of(reply.shipments(), reply.nextPageToken());
  }
}
