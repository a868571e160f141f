package dev.pagewright.charts.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.pagewright.server.internal.view.View;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** {@code view.html} with the files that it includes, put together when it is first read. */
public final class ChartView implements View {
  private @Nullable String html;

  /** Called by the service loader. */
  public ChartView() {}

  @Override
  public synchronized String html() {
    if (html == null) {
      html =
          Pattern.compile("/\\* include (\\S+) \\*/")
              .matcher(read("view.html"))
              .replaceAll(include -> Matcher.quoteReplacement(standalone(read(include.group(1)))));
    }
    return html;
  }

  /** The view's modules become one, and the libraries' source maps are not served. */
  private static String standalone(String file) {
    return file.replaceAll("(?m)^(import \\{[^}]*} from |//# sourceMappingURL=).*", "");
  }

  private static String read(String name) {
    try (InputStream file = requireNonNull(ChartView.class.getResourceAsStream(name), name)) {
      return new String(file.readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
