package dev.pagewright.processor;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pagewright.processor.testing.Build;
import dev.pagewright.processor.testing.Project;
import dev.pagewright.processor.testing.Tools;
import dev.pagewright.runtime.PagewrightServer;
import dev.pagewright.runtime.ToolDescriptor;
import io.modelcontextprotocol.client.McpClient;
import io.modelcontextprotocol.client.McpSyncClient;
import io.modelcontextprotocol.client.transport.ServerParameters;
import io.modelcontextprotocol.client.transport.StdioClientTransport;
import io.modelcontextprotocol.json.McpJsonDefaults;
import io.modelcontextprotocol.spec.McpSchema;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** Hints, envelope and layout are in the generated file: an edit there reaches every client. */
class EditedSourceTest {
  private static final String SHELF =
      """
      @ToolServer
      public class Shelf {
        public record Book(int id, String title) {}

        /** Lists books. */
        @PaginatedTool(itemFormat = "{title} ({id})")
        List<Book> books() {
          return List.of(new Book(1, "Emma"), new Book(2, "Ulysses"));
        }
      }""";

  /** Each hint of the page tool is turned round, and those of the other two are left. */
  private static final JsonNode EDITED_HINTS =
      Tools.json(
          "{'readOnlyHint':false,'destructiveHint':true,'idempotentHint':false,'openWorldHint':true}");

  private static final JsonNode USUAL_HINTS =
      Tools.json(
          "{'readOnlyHint':true,'destructiveHint':false,'idempotentHint':true,'openWorldHint':false}");

  private static Build edited;

  @TempDir Path exports;

  @BeforeAll
  static void editAndCompile() throws IOException {
    Map<String, String> generated =
        new Project().with("p.Shelf", SHELF).build().assertClean().generatedSources();
    String source = generated.get("ShelfTools.java");
    source = edit(source, "readOnlyHint(true)", "readOnlyHint(false)");
    source = edit(source, "destructiveHint(false)", "destructiveHint(true)");
    source = edit(source, "idempotentHint(true)", "idempotentHint(false)");
    source = edit(source, "openWorldHint(false)", "openWorldHint(true)");
    source = edit(source, "\"has_more\", page", "\"goes_on\", page");
    source = edit(source, ".rows(\"items\")", ".rows(\"books\")");
    source = edit(source, "\"rows_scanned\", aggregate", "\"seen\", aggregate");
    source = edit(source, "\"count\", export", "\"rows\", export");
    source = edit(source, "\"result_id\", file", "\"ticket\", file");
    source = edit(source, "markup(\"# \").text(page", "markup(\"## Shelf: \").text(page");
    source = edit(source, ".markup(\" (\")", ".markup(\" (no. \")");
    edited =
        new Project()
            .with("p.Shelf", SHELF)
            .withFile("p/ShelfTools.java", source)
            .withFile("p/ShelfServer.java", generated.get("ShelfServer.java"))
            .withProcessors()
            .withOptions("-proc:none")
            .build()
            .assertClean();
  }

  private static String edit(String source, String before, String after) {
    assertThat(source).contains(before);
    return source.replaceFirst(Pattern.quote(before), after);
  }

  @Test
  void theSdksClientGetsEachEdit() {
    List<String> command =
        edited.command("p.ShelfServer", "--read-tool", "--export-dir", exports.toString());
    ServerParameters server =
        ServerParameters.builder(command.get(0))
            .args(new ArrayList<>(command.subList(1, command.size())))
            .build();
    try (McpSyncClient client =
        McpClient.sync(new StdioClientTransport(server, McpJsonDefaults.getMapper()))
            .requestTimeout(Duration.ofMinutes(2))
            .initializationTimeout(Duration.ofMinutes(2))
            .build()) {
      assertThat(client.listTools().tools())
          .map(tool -> Tools.JSON.<JsonNode>valueToTree(tool.annotations()))
          .containsExactly(EDITED_HINTS, USUAL_HINTS, USUAL_HINTS, USUAL_HINTS);
      assertThat(text(client, "books", "{}"))
          .startsWith("## Shelf: Books (offset 0, total 2)\n")
          .endsWith("\n- Emma (no. 1)\n- Ulysses (no. 2)\n");
      assertThat(text(client, "books", "{'response_format':'json'}"))
          .startsWith("{\"total\":2,\"count\":2,\"offset\":0,\"goes_on\":false,\"books\":[{");
      assertThat(text(client, "books_aggregate", "{'response_format':'json'}"))
          .startsWith("{\"seen\":2,");
      assertThat(text(client, "books_export", "{}")).startsWith("{\"rows\":2,");
      String id =
          Tools.json(text(client, "books_export", "{'output':'jsonl'}")).get("ticket").asString();
      assertThat(text(client, "read_tool_result", "{'result_id':'" + id + "'}"))
          .startsWith("## Shelf: Read tool result");
    }
  }

  private static String text(McpSyncClient client, String tool, String arguments) {
    McpSchema.CallToolResult result =
        client.callTool(new McpSchema.CallToolRequest(tool, Tools.arguments(arguments), null));
    return ((McpSchema.TextContent) result.content().get(0)).text();
  }

  @Test
  void aClientWithoutAHandshakeGetsTheHints() throws IOException, InterruptedException {
    String request =
        """
        {'jsonrpc':'2.0','id':1,'method':'tools/list','params':{'_meta':{
          'io.modelcontextprotocol/protocolVersion':'2026-07-28',
          'io.modelcontextprotocol/clientCapabilities':{}}}}""";
    Process server =
        new ProcessBuilder(edited.command("p.ShelfServer", "--export-dir", exports.toString()))
            .redirectError(ProcessBuilder.Redirect.DISCARD)
            .start();
    try (Writer in = server.outputWriter(UTF_8)) {
      in.append(Tools.json(request).toString()).append('\n').flush();
      assertThat(Tools.json(server.inputReader(UTF_8).readLine()).findValues("annotations"))
          .containsExactly(EDITED_HINTS, USUAL_HINTS, USUAL_HINTS);
    } finally {
      server.destroy();
      server.waitFor();
    }
  }

  /** Spring AI gets its tools from a mount too. */
  @Test
  void aMountAndAHostGetTheHints() {
    Tools tools = edited.tools("p.Shelf");
    assertThat(tools.listed().values())
        .map(tool -> tool.get("annotations"))
        .containsExactly(EDITED_HINTS, USUAL_HINTS, USUAL_HINTS);
    try (PagewrightServer server = PagewrightServer.builder("shelf").tools(tools.set()).build()) {
      ToolDescriptor page = server.host().tools().get(0);
      assertThat(
              List.of(
                  page.isReadOnly(), page.isDestructive(), page.isIdempotent(), page.isOpenWorld()))
          .containsExactly(false, true, false, true);
    }
  }
}
