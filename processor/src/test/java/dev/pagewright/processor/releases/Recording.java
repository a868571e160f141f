package dev.pagewright.processor.releases;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.cfg.JsonNodeFeature;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** What {@code .ci/record-release} kept of the releases, in {@code tests/releases}. */
final class Recording {
  static final Path FOLDER = Path.of("../tests/releases");

  /** As in {@code .ci/record-release}. */
  static final String SECRET = "the secret of the recorded cursors";

  static final JsonMapper JSON =
      JsonMapper.builder()
          .enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS)
          .disable(JsonNodeFeature.STRIP_TRAILING_BIGDECIMAL_ZEROES)
          .build();

  /** A call, and the result that a release gave. */
  record Call(String release, String tool, ObjectNode arguments, JsonNode result) {
    @Override
    public String toString() {
      return release + " " + tool + " " + arguments;
    }
  }

  private Recording() {}

  /** Returns the last release's help. */
  static String help() throws IOException {
    return Files.readString(FOLDER.resolve("help.txt"));
  }

  /** Returns the last release's tools. */
  static JsonNode tools() {
    return JSON.readTree(FOLDER.resolve("tools.json")).requiredAt("/result/tools");
  }

  /** Returns every release's exports, and their records. */
  static List<Path> exports() throws IOException {
    List<Path> files = new ArrayList<>();
    for (Path release : filesIn(FOLDER.resolve("stored"))) {
      files.addAll(filesIn(release.resolve("exports")));
    }
    return files;
  }

  static List<Call> calls() throws IOException {
    List<Call> calls = new ArrayList<>();
    for (Path release : filesIn(FOLDER.resolve("stored"))) {
      for (String line : Files.readAllLines(release.resolve("answers.txt"))) {
        String[] answered = line.split("\t", 2);
        String[] call = answered[0].split(" ", 2);
        calls.add(
            new Call(
                release.getFileName().toString(),
                call[0],
                (ObjectNode) JSON.readTree(call[1]),
                JSON.readTree(answered[1]).required("result")));
      }
    }
    return calls;
  }

  private static List<Path> filesIn(Path folder) throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return files.sorted().toList();
    }
  }
}
