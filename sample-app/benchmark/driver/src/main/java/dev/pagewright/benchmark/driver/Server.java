package dev.pagewright.benchmark.driver;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** The servers that are compared. */
enum Server {
  PAGEWRIGHT("pagewright"),
  SDK("sdk"),
  SPRING("spring"),
  SQL("sql"),
  RELATED("related"),
  JPA("jpa"),
  HOST("host"),
  SPRING_HTTP("spring-http");

  /** Those that serve the same rows from memory. */
  static final List<Server> IN_MEMORY = List.of(PAGEWRIGHT, SDK, SPRING);

  static final int PAGE_ROWS = 100;

  final String module;

  Server(String module) {
    this.module = module;
  }

  /** Returns the arguments for a JSON page. */
  String jsonPage(int offset) {
    return page(offset, this == PAGEWRIGHT ? ",\"response_format\":\"json\"" : "");
  }

  static String markdownPage(int offset) {
    return page(offset, ",\"response_format\":\"markdown\"");
  }

  private static String page(int offset, String format) {
    return "{\"offset\":" + offset + ",\"limit\":" + PAGE_ROWS + format + "}";
  }

  /** Returns all servers, each round starting with another, so that none always goes first. */
  static List<Server> inOrderOf(int round) {
    List<Server> servers = new ArrayList<>(IN_MEMORY);
    Collections.rotate(servers, round);
    return servers;
  }
}
