package dev.pagewright.benchmark.driver;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.net.ConnectException;
import java.net.HttpURLConnection;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;

/**
 * A server on a loopback port, and a minimal client of it. Each has the tool {@code list_bills}.
 */
final class HttpServerProcess implements AutoCloseable {
  static final int PAGE_ROWS = 50;
  private static final int PATIENCE_MILLIS = 60_000;

  final Process process;
  private final Server server;
  private final URI address;

  HttpServerProcess(Workspace workspace, Server server, BillTable bills, String... jvmFlags)
      throws Exception {
    int port;
    try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      port = free.getLocalPort();
    }
    List<String> command =
        new ArrayList<>(
            List.of(
                Workspace.jdkTool("java"),
                "-Xmx256m",
                bills.jvmFlag(),
                "-jar",
                workspace.jarOf(server.module).toString()));
    command.addAll(1, List.of(jvmFlags));
    command.addAll(
        server == Server.SQL
            ? List.of("--http=" + port, "--rate-limit=0")
            : List.of("--server.port=" + port));
    this.server = server;
    this.address = URI.create("http://127.0.0.1:" + port + "/mcp");
    this.process =
        new ProcessBuilder(command)
            .redirectErrorStream(true)
            .redirectOutput(workspace.scratch(server.module + "-http.log").toFile())
            .start();
    for (int waited = 0; !isListening(); waited += 100) {
      Answers.require(
          process.isAlive() && waited < PATIENCE_MILLIS, () -> server + " did not start");
      Thread.sleep(100);
    }
  }

  private boolean isListening() throws IOException {
    try {
      return isPageOf(1, call(1));
    } catch (ConnectException e) {
      return false;
    }
  }

  /** Returns the reply to a call for a customer's first page. */
  String call(int customer) throws IOException {
    String arguments =
        server == Server.SPRING_HTTP
            ? "{\"customer\":"
            : "{\"response_format\":\"json\",\"customer_id\":";
    return call("list_bills", arguments + customer + ",\"limit\":" + PAGE_ROWS + "}");
  }

  String call(String tool, String arguments) throws IOException {
    String call = Session.toolCall(tool, arguments);
    HttpURLConnection request = (HttpURLConnection) address.toURL().openConnection();
    request.setReadTimeout(PATIENCE_MILLIS);
    request.setDoOutput(true);
    request.setRequestProperty("Content-Type", "application/json");
    request.setRequestProperty("Accept", "application/json, text/event-stream");
    request.setRequestProperty("MCP-Protocol-Version", "2025-11-25");
    request
        .getOutputStream()
        .write(
            ("{\"jsonrpc\":\"2.0\",\"id\":1,\"method\":\"tools/call\",\"params\":" + call + "}")
                .getBytes(UTF_8));
    String reply = read(request);
    // A slow call is answered as an event, after heartbeats.
    return reply.startsWith("{") ? reply : reply.substring(reply.indexOf('{'));
  }

  String get(String path) throws IOException {
    HttpURLConnection request = (HttpURLConnection) address.resolve(path).toURL().openConnection();
    request.setReadTimeout(PATIENCE_MILLIS);
    return read(request);
  }

  private static String read(HttpURLConnection request) throws IOException {
    try (InputStream reply = request.getInputStream()) {
      return new String(reply.readAllBytes(), UTF_8);
    }
  }

  /** Looks without parsing, since the client shares its cores with the servers. */
  static boolean isPageOf(int customer, String reply) {
    return reply.length() > PAGE_ROWS * 200 && reply.contains("Customer " + customer + "\\\"");
  }

  @Override
  public void close() {
    process.destroy();
    process.onExit().join();
  }
}
