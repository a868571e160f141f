package dev.pagewright.benchmark.driver;

import java.util.EnumMap;
import java.util.Map;

/** One measure, taken of every server. */
final class Comparison {
  private final Map<Server, Samples> samples = new EnumMap<>(Server.class);

  Samples of(Server server) {
    return samples.computeIfAbsent(server, unused -> new Samples());
  }

  double median(Server server) {
    return of(server).median();
  }
}
