package dev.pagewright.benchmark.pagewright;

import dev.pagewright.annotations.PaginatedTool;
import dev.pagewright.annotations.ToolServer;
import dev.pagewright.benchmark.rows.Invoice;
import dev.pagewright.benchmark.rows.InvoicePage;
import dev.pagewright.benchmark.rows.Invoices;
import dev.pagewright.runtime.OffsetPage;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The invoices, as an application would annotate them. */
@ToolServer(name = "invoices")
public class InvoiceRepository {
  private final Invoices invoices = new Invoices();

  /**
   * Lists invoices, oldest first.
   *
   * @param status only invoices in this state
   */
  @PaginatedTool(name = "list_invoices", streamWith = "stream")
  public OffsetPage<Invoice> find(Invoice.@Nullable Status status, int offset, int limit) {
    InvoicePage page = InvoicePage.of(invoices.find(status), offset, limit);
    return OffsetPage.of(page.items(), page.total());
  }

  /** Returns every matching invoice, for exports and aggregates. */
  public Stream<Invoice> stream(Invoice.@Nullable Status status) {
    return invoices.find(status).stream();
  }
}
