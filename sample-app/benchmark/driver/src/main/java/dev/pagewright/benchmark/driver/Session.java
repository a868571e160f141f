package dev.pagewright.benchmark.driver;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;

/** A server process, and a minimal MCP client on its standard streams. */
final class Session implements AutoCloseable {
  private static final Duration PATIENCE = Duration.ofMinutes(2);

  private static final String INITIALIZE =
      """
      {"protocolVersion":"2025-11-25","capabilities":{},\
      "clientInfo":{"name":"benchmark","version":"1"}}""";

  private final Server server;
  private final Path log;
  private final Path exports;
  private final long spawnedAt;
  private final Process process;
  private final AtomicLong ids = new AtomicLong();
  private final CompletableFuture<Void> ended = new CompletableFuture<>();
  private volatile Lines.Listener listener = (bytes, from, to) -> {};
  private volatile long lastReplyAt;

  /** Starts a server whose replies are at most pages. */
  static Session open(Workspace workspace, Server server, List<String> jvmFlags) throws Exception {
    return open(workspace, server, jvmFlags, new byte[1 << 20]);
  }

  /** Starts a server, and does what a client does before its first call. */
  static Session open(Workspace workspace, Server server, List<String> jvmFlags, byte[] buffer)
      throws Exception {
    Session session = new Session(workspace, server, jvmFlags);
    Thread reader = new Thread(() -> session.read(buffer), server + " output");
    reader.setDaemon(true);
    reader.start();
    session.request("initialize", INITIALIZE);
    session.send("{\"jsonrpc\":\"2.0\",\"method\":\"notifications/initialized\"}");
    session.request("tools/list", "{}");
    return session;
  }

  private Session(Workspace workspace, Server server, List<String> jvmFlags) throws IOException {
    this.server = server;
    this.log = workspace.scratch(server.module + ".log");
    this.exports = workspace.scratch(server.module + "-exports");
    List<String> command = new ArrayList<>(List.of(Workspace.jdkTool("java")));
    command.addAll(jvmFlags);
    command.addAll(List.of("-jar", workspace.jarOf(server.module).toString()));
    ProcessBuilder builder = new ProcessBuilder(command).redirectError(log.toFile());
    builder.environment().put("PAGEWRIGHT_EXPORT_DIR", exports.toString());
    this.spawnedAt = System.nanoTime();
    this.process = builder.start();
  }

  private void read(byte[] buffer) {
    try {
      Lines.read(
          process.getInputStream(), buffer, (bytes, from, to) -> listener.line(bytes, from, to));
      ended.completeExceptionally(new IOException(server + " ended; see " + log));
    } catch (IOException | RuntimeException e) {
      ended.completeExceptionally(e);
    }
  }

  /** Calls a tool, and waits for the reply. */
  Reply call(String tool, String arguments) throws Exception {
    return request("tools/call", toolCall(tool, arguments));
  }

  /** Returns the arguments for an answer in JSON, from members with backticks for double quotes. */
  static String inJson(String members) {
    return "{" + members.replace('`', '"').replace('\n', ' ') + ",\"response_format\":\"json\"}";
  }

  static String toolCall(String tool, String arguments) {
    return "{\"name\":\"" + tool + "\",\"arguments\":" + arguments + "}";
  }

  private Reply request(String method, String params) throws Exception {
    CompletableFuture<String> line = new CompletableFuture<>();
    long id = nextId();
    listen(
        (bytes, from, to) -> {
          if (idOf(bytes, from, to) == id) {
            lastReplyAt = System.nanoTime();
            line.complete(new String(bytes, from, to - from, UTF_8));
          }
        });
    long sentAt = System.nanoTime();
    send(id, method, params);
    CompletableFuture.anyOf(line, ended).get(PATIENCE.toSeconds(), TimeUnit.SECONDS);
    return new Reply(line.get(), Duration.ofNanos(lastReplyAt - sentAt));
  }

  /** Returns the id of a reply, or -1 for a notification. Each server writes it near the start. */
  static long idOf(byte[] bytes, int from, int to) {
    String head = new String(bytes, from, Math.min(48, to - from), US_ASCII);
    int name = head.indexOf("\"id\":");
    return name < 0 ? -1 : Long.parseLong(head, name + 5, head.indexOf(',', name), 10);
  }

  /** Hands each further line to the listener, on the thread that reads them. */
  void listen(Lines.Listener listener) {
    this.listener = listener;
  }

  long nextId() {
    return ids.incrementAndGet();
  }

  void send(long id, String method, String params) {
    send(
        "{\"jsonrpc\":\"2.0\",\"id\":"
            + id
            + ",\"method\":\""
            + method
            + "\",\"params\":"
            + params
            + "}");
  }

  private void send(String message) {
    try {
      process.getOutputStream().write((message + "\n").getBytes(UTF_8));
      process.getOutputStream().flush();
    } catch (IOException e) {
      ended.completeExceptionally(new IOException(server + " takes no input; see " + log, e));
    }
  }

  Duration spawnToLastReply() {
    return Duration.ofNanos(lastReplyAt - spawnedAt);
  }

  /** Returns the user and system time of all the server's threads, the JVM's own included. */
  Optional<Duration> cpu() {
    return process.info().totalCpuDuration();
  }

  boolean isAlive() {
    return process.isAlive() && !ended.isDone();
  }

  double residentMebibytes() throws IOException {
    return Processes.residentMebibytes(process);
  }

  /** Ends the server in good order, in which a JVM writes its class-data archive. */
  @Override
  public void close() throws IOException {
    process.destroy();
    process.onExit().join();
    Workspace.delete(exports);
  }
}
