package com.example.billing;

import dev.pagewright.runtime.McpMount;
import io.modelcontextprotocol.json.McpJsonDefaults;
import io.modelcontextprotocol.server.McpServer;
import io.modelcontextprotocol.server.transport.StdioServerTransportProvider;

public final class HandBuiltServer {
  private HandBuiltServer() {}

  public static void main(String[] args) {
    Invoices invoices = new Invoices(Database.open());
    McpServer.sync(new StdioServerTransportProvider(McpJsonDefaults.getMapper()))
        .serverInfo("billing", "1.0")
        .tools(McpMount.of(InvoicesTools.of(invoices)).syncTools())
        .build();
  }
}
