package com.example.library;

import io.quarkiverse.mcp.server.Tool;

/** The application's own tool. */
public class OpeningHours {
  @Tool(name = "opening_hours", description = "Says when the library is open.")
  String openingHours() {
    return "9 to 5";
  }
}
