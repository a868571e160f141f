package dev.pagewright.runtime.render;

import java.util.List;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/**
 * What the envelope of a page says.
 *
 * @param offset absent for a tool that pages by cursor
 * @param next how to get the next page, or null on the last
 * @param advice a sentence that points to the companion tools; empty if there are none
 */
public record PageFacts(
    String title,
    OptionalLong total,
    int count,
    OptionalLong offset,
    @Nullable Next next,
    String advice,
    List<String> warnings) {

  /** The argument that continues a result, and its value. */
  public record Next(String argument, Object value) {
    String sentence() {
      return "Next page: " + argument + "=" + value + ".";
    }
  }
}
