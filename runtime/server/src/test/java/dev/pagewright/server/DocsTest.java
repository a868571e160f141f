package dev.pagewright.server;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pagewright.engine.internal.common.config.Option;
import dev.pagewright.runtime.PagewrightServer;
import dev.pagewright.server.internal.http.ServerOptions;
import java.io.IOException;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class DocsTest {
  @Test
  void theManualListsEveryOptionAndNoOther() throws IOException {
    assertThat(
            Files.readAllLines(Path.of("../../docs/server.md")).stream()
                .filter(line -> line.matches("\\| `(--|PAGEWRIGHT_)[\\w-]+` \\|.*"))
                .map(line -> line.split("`", 3)[1]))
        .containsExactlyInAnyOrderElementsOf(
            ServerOptions.ALL.stream()
                .map(option -> option.isSecret() ? option.variable() : option.flag())
                .toList());
  }

  @Test
  void everyOptionCanBeSetInCode() {
    List<String> methods =
        Stream.of(PagewrightServer.Builder.class.getMethods())
            .map(Method::getName)
            .map(name -> name.toLowerCase(Locale.ROOT))
            .toList();
    for (Option<?> option : ServerOptions.ALL) {
      String name = option.flag().replace("-", "");
      assertThat(methods).containsAnyOf(name, name + "s");
    }
  }
}
