package com.example;

import dev.pagewright.annotations.PaginatedTool;
import dev.pagewright.annotations.ToolServer;
import java.util.List;

@ToolServer
public class Planets {
  public record Planet(String name, int moons) {}

  /** Lists the planets. */
  @PaginatedTool
  public List<Planet> planets() {
    return List.of(new Planet("Earth", 1), new Planet("Mars", 2));
  }
}
