package dev.pagewright.it.readme;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * A fenced block of a Markdown page.
 *
 * @param label the HTML comment before the block, or nothing
 */
record Snippet(String label, String language, String text) {
  static final Path ROOT = Path.of(System.getProperty("pagewright.root"));

  private static final Pattern BLOCK =
      Pattern.compile("(?ms)^(?:<!-- ([^\\n]*) -->\\s*^)?```(\\w*)\\n(.*?)^```$");
  private static final Pattern OMISSION = Pattern.compile("(?m)^\\s*(//\\s*)?\\.\\.\\.\\s*$");

  static List<Snippet> in(String page) throws IOException {
    return BLOCK.matcher(Files.readString(ROOT.resolve(page))).results().map(Snippet::of).toList();
  }

  private static Snippet of(MatchResult block) {
    return new Snippet(Objects.toString(block.group(1), ""), block.group(2), block.group(3));
  }

  /** Returns what follows the colon in the label. */
  String path() {
    return label.substring(label.indexOf(':') + 1).strip();
  }

  /** Asserts that a file has this text, spacing aside. A line of three dots stands for anything. */
  void assertIsIn(Path file) throws IOException {
    String[] parts =
        OMISSION
            .splitAsStream(text)
            .map(Snippet::squeeze)
            .filter(part -> !part.isEmpty())
            .toArray(String[]::new);
    assertThat(squeeze(Files.readString(file))).as("%s", file).containsSubsequence(parts);
  }

  private static String squeeze(String code) {
    return code.strip().replaceAll("\\s+", " ");
  }
}
