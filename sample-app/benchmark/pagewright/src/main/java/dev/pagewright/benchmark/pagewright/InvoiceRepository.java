package dev.pagewright.benchmark.pagewright;

import dev.pagewright.annotations.PaginatedTool;
import dev.pagewright.annotations.ToolServer;
import dev.pagewright.benchmark.rows.Invoice;
import dev.pagewright.benchmark.rows.Invoices;
import dev.pagewright.benchmark.rows.Letter;
import dev.pagewright.benchmark.rows.PeerPage;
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
    PeerPage<Invoice> page = PeerPage.of(invoices.find(status), offset, limit);
    return OffsetPage.of(page.items(), page.total());
  }

  /** Lists the reminders that were sent. */
  @PaginatedTool(name = "list_letters", aggregate = false, export = false)
  public OffsetPage<Letter> letters(int offset, int limit) {
    PeerPage<Letter> page = PeerPage.of(invoices.letters(), offset, limit);
    return OffsetPage.of(page.items(), page.total());
  }

  /** Returns every matching invoice, for exports and aggregates. */
  public Stream<Invoice> stream(Invoice.@Nullable Status status) {
    return invoices.find(status).stream();
  }
}
