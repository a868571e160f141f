package dev.pagewright.spring.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pagewright.annotations.PaginatedTool;
import dev.pagewright.runtime.Caller;
import dev.pagewright.runtime.ToolContext;
import java.util.ArrayList;
import java.util.List;
import java.util.logging.Logger;
import org.springframework.boot.autoconfigure.AutoConfigurations;
import org.springframework.boot.diagnostics.FailureAnalysis;
import org.springframework.boot.test.context.runner.WebApplicationContextRunner;

/** Small applications. The real ones, with a port and a database, are in tests/hosts. */
final class Fixtures {
  private Fixtures() {}

  record Row(int id, String text) {}

  interface Colours {
    /** Lists colours. */
    @PaginatedTool(name = "list_colours")
    List<Row> colours();
  }

  interface Paints extends Colours {
    /** Lists paints. */
    @PaginatedTool(name = "list_paints")
    default List<Row> paints() {
      return List.of(new Row(1, "gloss"));
    }
  }

  static class Greetings implements Runnable {
    /** Greets the caller. */
    @PaginatedTool(name = "list_greetings")
    public List<Row> greet(ToolContext context) {
      return List.of(
          new Row(1, "Hello, " + context.caller().map(Caller::toString).orElse("stranger")));
    }

    @Override
    public void run() {
      throw new UnsupportedOperationException("Only here to give a JDK proxy an interface");
    }
  }

  static Colours coloured(String text) {
    return () -> List.of(new Row(1, text));
  }

  static WebApplicationContextRunner withoutTools() {
    return withoutRule().withPropertyValues("pagewright.access=isAuthenticated()");
  }

  static WebApplicationContextRunner withoutRule() {
    return new WebApplicationContextRunner()
        .withConfiguration(AutoConfigurations.of(PagewrightAutoConfiguration.class));
  }

  static WebApplicationContextRunner application() {
    return withoutTools().withBean(Greetings.class);
  }

  /** Asserts that the start fails, and returns what Boot then prints. */
  static String complaintOf(WebApplicationContextRunner application) {
    StringBuilder complaint = new StringBuilder();
    application.run(
        context -> {
          assertThat(context).hasFailed();
          FailureAnalysis analysis =
              new SetupFailureAnalyzer().analyze(context.getStartupFailure());
          assertThat(analysis).as("%s", context.getStartupFailure()).isNotNull();
          complaint.append(analysis.getDescription());
        });
    return complaint.toString();
  }

  /** Returns what the runtime logs meanwhile. */
  static List<String> logOf(Runnable work) {
    List<String> records = new ArrayList<>();
    Logger log = Logger.getLogger("dev.pagewright");
    log.setFilter(record -> records.add(record.getMessage()));
    try {
      work.run();
    } finally {
      log.setFilter(null);
    }
    return records;
  }
}
