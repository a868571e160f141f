package dev.pagewright.benchmark.spring;

import dev.pagewright.benchmark.rows.Invoice;
import dev.pagewright.benchmark.rows.Invoices;
import dev.pagewright.benchmark.rows.PeerPage;
import org.jspecify.annotations.Nullable;
import org.springframework.ai.mcp.annotation.McpTool;
import org.springframework.ai.mcp.annotation.McpToolParam;
import org.springframework.stereotype.Component;

/** The invoices as annotated tools. */
@Component
public class InvoiceTools {
  private final Invoices invoices = new Invoices();

  @McpTool(name = "list_invoices", description = "Lists invoices, oldest first.")
  public PeerPage<Invoice> list(
      @McpToolParam(description = "Only invoices in this state", required = false)
          Invoice.@Nullable Status status,
      @McpToolParam(description = "Rows to skip") int offset,
      @McpToolParam(description = "Rows to return, at most 100") int limit) {
    return PeerPage.of(invoices.find(status), offset, Math.min(limit, 100));
  }

  @McpTool(name = "all_invoices", description = "Returns every invoice.")
  public PeerPage<Invoice> all(
      @McpToolParam(description = "Only invoices in this state", required = false)
          Invoice.@Nullable Status status) {
    return PeerPage.of(invoices.find(status), 0, Integer.MAX_VALUE);
  }
}
