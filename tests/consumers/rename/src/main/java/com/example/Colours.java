package com.example;

import dev.pagewright.annotations.PaginatedTool;
import dev.pagewright.annotations.ToolServer;
import java.util.List;

@ToolServer
public class Colours {
  /** Lists what is on the shelf. */
  @PaginatedTool(name = "list_colours")
  public List<String> all() {
    return List.of("red", "green", "blue");
  }
}
