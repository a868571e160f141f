package dev.pagewright.spring.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pagewright.annotations.PaginatedTool;
import dev.pagewright.sql.SqlQuery;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.observation.Observation;
import io.micrometer.observation.ObservationHandler;
import io.micrometer.tracing.Tracer;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import javax.sql.DataSource;
import net.ttddyy.observation.boot.autoconfigure.DataSourceObservationAutoConfiguration;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.boot.actuate.autoconfigure.metrics.CompositeMeterRegistryAutoConfiguration;
import org.springframework.boot.actuate.autoconfigure.metrics.MetricsAutoConfiguration;
import org.springframework.boot.actuate.autoconfigure.metrics.export.simple.SimpleMetricsExportAutoConfiguration;
import org.springframework.boot.actuate.autoconfigure.observation.ObservationAutoConfiguration;
import org.springframework.boot.actuate.autoconfigure.tracing.MicrometerTracingAutoConfiguration;
import org.springframework.boot.autoconfigure.AutoConfigurations;

/** With Boot's own observation registry, and the library that observes JDBC. */
class TracingTest {
  record Note(long id) {}

  static class Notes {
    @Autowired DataSource source;

    /** Lists notes. */
    @PaginatedTool(name = "list_notes")
    SqlQuery<Note> notes() {
      return SqlQuery.of(source, "select * from note");
    }
  }

  static class Recorder implements ObservationHandler<Observation.Context> {
    final List<Observation.Context> stopped = new CopyOnWriteArrayList<>();

    @Override
    public boolean supportsContext(Observation.Context context) {
      return true;
    }

    @Override
    public void onStop(Observation.Context context) {
      stopped.add(context);
    }

    List<Observation.Context> named(String name) {
      return stopped.stream().filter(context -> context.getName().equals(name)).toList();
    }
  }

  private static boolean isBelowACall(Observation.ContextView context) {
    return context.getParentObservation() != null
        && (context.getParentObservation().getContextView().getName().equals(CallObservation.NAME)
            || isBelowACall(context.getParentObservation().getContextView()));
  }

  @Test
  void aCallHasItsStatementsBelowItAndNoValueOfAnArgument() {
    Databases.withJdbc("create table note as select x id from system_range(1, 30)")
        .withConfiguration(
            AutoConfigurations.of(
                MetricsAutoConfiguration.class,
                CompositeMeterRegistryAutoConfiguration.class,
                SimpleMetricsExportAutoConfiguration.class,
                ObservationAutoConfiguration.class,
                MicrometerTracingAutoConfiguration.class,
                DataSourceObservationAutoConfiguration.class))
        .withBean(Notes.class)
        .withBean(Recorder.class)
        .withBean(Tracer.class, () -> Tracer.NOOP)
        .run(
            context -> {
              Recorder recorder = context.getBean(Recorder.class);
              recorder.stopped.clear();
              Mcp ann = Mcp.as(context, "ann");
              assertThat(ann.call("list_notes_aggregate", Map.of("where", "id < 987654")))
                  .contains("computed in the database", "| 30 |");
              assertThat(ann.call("list_notes", Map.of("limit", "private")))
                  .startsWith("Error")
                  .contains("private");

              List<Observation.Context> calls = recorder.named(CallObservation.NAME);
              assertThat(calls)
                  .extracting(
                      call ->
                          call.getContextualName()
                              + " "
                              + call.getAllKeyValues()
                              + " "
                              + (call.getError() != null))
                  .containsExactly(
                      "tools/call list_notes_aggregate [keyValue(outcome=ok),keyValue(tool=list_notes_aggregate)] false",
                      "tools/call list_notes [keyValue(outcome=error),keyValue(tool=list_notes)] true");
              assertThat(calls.get(1).getError()).hasNoCause().hasMessageNotContaining("private");
              assertThat(recorder.named("jdbc.query"))
                  .isNotEmpty()
                  .allMatch(TracingTest::isBelowACall)
                  .noneMatch(query -> query.getAllKeyValues().toString().contains("987654"));
              assertThat(context.getBean(MeterRegistry.class).getMeters())
                  .map(meter -> meter.getId().getName() + meter.getId().getTags())
                  .filteredOn(id -> id.startsWith("pagewright"))
                  .containsExactlyInAnyOrder(
                      "pagewright.calls[tag(outcome=ok), tag(tool=list_notes_aggregate)]",
                      "pagewright.calls[tag(outcome=error), tag(tool=list_notes)]");
            });
  }
}
