package dev.pagewright.benchmark.driver;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.stream.Stream;

/**
 * Where a run finds the jars and keeps its files.
 *
 * @param home the benchmark's folder
 */
record Workspace(Path home, boolean quick) {
  /** Returns the size of something in this run. */
  int size(int inFullRun, int inQuickRun) {
    return quick ? inQuickRun : inFullRun;
  }

  Path jarOf(String module) {
    return home.resolve(module).resolve("target/app.jar").toAbsolutePath();
  }

  Path scratch(String name) throws IOException {
    return Files.createDirectories(home.resolve("target/run")).resolve(name).toAbsolutePath();
  }

  Path emptyFolder(String name) throws IOException {
    Path folder = scratch(name);
    delete(folder);
    return Files.createDirectory(folder);
  }

  static void delete(Path folder) throws IOException {
    if (Files.exists(folder)) {
      try (Stream<Path> paths = Files.walk(folder)) {
        for (Path path : paths.sorted(Comparator.reverseOrder()).toList()) {
          Files.delete(path);
        }
      }
    }
  }

  /** Returns a program of the JDK that the driver runs on. */
  static String jdkTool(String name) {
    return Path.of(System.getProperty("java.home"), "bin", name).toString();
  }
}
