package com.example.app;

import com.example.model.Depot;
import com.example.model.ListRepository;
import com.example.stock.Crates;
import com.example.stock.CratesTools;
import dev.pagewright.annotations.PaginatedTool;
import dev.pagewright.annotations.ToolServer;
import dev.pagewright.runtime.PagewrightServer;
import dev.pagewright.runtime.ServerSetup;
import java.nio.file.Path;
import java.util.List;

@ToolServer(name = "depots")
public final class Depots extends ListRepository<Depot> implements ServerSetup {
  private static final List<Depot> ALL =
      List.of(new Depot(1, "Lyon"), new Depot(2, "Porto"), new Depot(3, "Turin"));

  public Depots() {
    super(ALL);
  }

  /** Lists depots. */
  @Override
  @PaginatedTool(name = "list_depots", countWith = "count")
  public List<Depot> findAll(int offset, int limit) {
    return super.findAll(offset, limit);
  }

  @Override
  public void configure(PagewrightServer.Builder server) {
    server.tools(CratesTools.of(new Crates(ALL))).exportDir(Path.of("target/exports"));
  }
}
