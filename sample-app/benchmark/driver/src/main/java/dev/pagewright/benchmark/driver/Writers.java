package dev.pagewright.benchmark.driver;

import static java.util.Objects.requireNonNull;

import dev.pagewright.benchmark.pagewright.InvoiceRepository;
import dev.pagewright.benchmark.pagewright.InvoiceRepositoryTools;
import dev.pagewright.benchmark.rows.InvoicePage;
import dev.pagewright.benchmark.rows.Invoices;
import dev.pagewright.runtime.PagewrightServer;
import dev.pagewright.runtime.ToolResult;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import tools.jackson.databind.json.JsonMapper;

/** Each row writer, through a call in process, and jackson-databind on the same rows. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
public class Writers {
  static final String EXPORT_DIR = "exports";

  private static final int PAGE = Server.PAGE_ROWS;
  private static final int ALL = Invoices.DEFAULT_ROWS;

  private final Path exports = Path.of(requireNonNull(System.getProperty(EXPORT_DIR)));
  private final PagewrightServer server =
      PagewrightServer.builder("invoices")
          .tools(InvoiceRepositoryTools.of(new InvoiceRepository()))
          .exportDir(exports)
          .build();
  private final InvoicePage page = InvoicePage.of(new Invoices().find(null), 0, PAGE);

  @Benchmark
  @OperationsPerInvocation(PAGE)
  public byte[] databindPage() {
    return JsonMapper.shared().writeValueAsBytes(page);
  }

  @Benchmark
  @OperationsPerInvocation(PAGE)
  public ToolResult jsonPage() {
    return call("list_invoices", Map.of("limit", PAGE, "response_format", "json"), PAGE);
  }

  @Benchmark
  @OperationsPerInvocation(PAGE)
  public ToolResult markdownPage() {
    return call("list_invoices", Map.of("limit", PAGE), PAGE);
  }

  @Benchmark
  @OperationsPerInvocation(ALL)
  public ToolResult jsonLinesFile() {
    return call("list_invoices_export", Map.of("output", "jsonl"), ALL);
  }

  @Benchmark
  @OperationsPerInvocation(ALL)
  public ToolResult csvFile() {
    return call("list_invoices_export", Map.of("output", "csv"), ALL);
  }

  private ToolResult call(String tool, Map<String, ?> arguments, int rows) {
    ToolResult result = server.call(tool, arguments);
    Answers.require(!result.isError() && result.rowCount() == rows, result::text);
    return result;
  }

  @TearDown(Level.Iteration)
  public void removeExports() throws IOException {
    Workspace.delete(exports);
  }
}
