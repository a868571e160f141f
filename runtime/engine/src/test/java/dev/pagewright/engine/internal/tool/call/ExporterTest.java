package dev.pagewright.engine.internal.tool.call;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pagewright.engine.internal.common.call.Call;
import dev.pagewright.engine.internal.common.call.ServerThreads;
import dev.pagewright.engine.internal.common.config.Settings;
import dev.pagewright.engine.internal.output.answer.Answer;
import dev.pagewright.engine.internal.output.file.ExportFormat;
import dev.pagewright.engine.internal.output.file.ExportOptions;
import dev.pagewright.engine.internal.output.file.ExportStore;
import dev.pagewright.engine.internal.output.file.Spool;
import dev.pagewright.engine.internal.source.cursor.Window;
import dev.pagewright.engine.internal.source.method.RepositoryMethod;
import dev.pagewright.engine.internal.source.row.RowType;
import dev.pagewright.engine.internal.tool.access.Gate;
import dev.pagewright.engine.internal.tool.argument.ArgumentReader;
import dev.pagewright.engine.internal.tool.argument.FilterValues;
import dev.pagewright.query.internal.row.Column;
import dev.pagewright.testkit.Client;
import dev.pagewright.testkit.TestTool;
import java.io.PrintStream;
import java.io.Writer;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

class ExporterTest {
  @TempDir Path folder;

  /** Has a footer, as a workbook does. */
  private static final class Counted implements ExportFormat {
    @Override
    public String name() {
      return "txt";
    }

    @Override
    public String mediaType() {
      return "text/plain";
    }

    @Override
    public <R> Writer<R> open(RowType<R> type, List<Column> chosen, Spool spool) {
      PrintStream text = new PrintStream(spool.rows(), false, UTF_8);
      return new Writer<>() {
        @Override
        public List<String> fields() {
          return List.of("id");
        }

        @Override
        public void write(R row) {
          text.print("row,");
        }

        @Override
        public void finish() {
          text.print("end");
        }
      };
    }
  }

  @Test
  void aFileIsSealedOnlyAfterItsFormatHasFinished() throws Exception {
    Settings settings = Settings.DEFAULTS.with(ExportOptions.EXPORT_DIR, folder.toString(), "test");
    RepositoryMethod<?> method =
        new RepositoryMethod<>(TestTool.over(TestTool.numbered(2)), null, List.of());
    FilterValues none = new ArgumentReader("", Set.of(), Map.of(), settings).filters(List.of());
    try (ServerThreads threads = new ServerThreads()) {
      Call call = Call.local(threads);
      Exporter exporter =
          new Exporter(
              method.definition(),
              new Companions(null, null, false),
              settings,
              Channel.LOCAL,
              new Gate(false, tool -> true, null, List.of()),
              () -> new ExportStore(settings, threads));
      Answer answer =
          exporter.toFile(
              method.request(none, List.of(), Window.ALL, call, call).open(),
              List.of(),
              new Counted(),
              call,
              null,
              "");

      JsonNode file = Client.EXACT.readTree(answer.text());
      assertThat(Path.of(file.get("path").asString())).hasContent("row,row,end");
      assertThat(file.get("bytes").asInt()).isEqualTo(11);
    }
  }
}
