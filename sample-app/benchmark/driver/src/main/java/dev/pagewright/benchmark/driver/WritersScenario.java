package dev.pagewright.benchmark.driver;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.Result;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;

/** Runs {@link Writers} under JMH. */
final class WritersScenario {
  private final Workspace workspace;

  WritersScenario(Workspace workspace) {
    this.workspace = workspace;
  }

  Table run() throws Exception {
    TimeValue iteration = TimeValue.milliseconds(workspace.size(700, 200));
    Options options =
        new OptionsBuilder()
            .include(Writers.class.getName())
            .forks(1)
            .jvmArgs("-D" + Writers.EXPORT_DIR + "=" + workspace.scratch("writers-exports"))
            .warmupIterations(workspace.size(5, 2))
            .warmupTime(iteration)
            .measurementIterations(workspace.size(5, 3))
            .measurementTime(iteration)
            .addProfiler(GCProfiler.class)
            .shouldFailOnError(true)
            .output(workspace.scratch("jmh.log").toString())
            .build();
    Table table =
        new Table("Writers (JMH)", "Nanoseconds a row", "Error (99.9%)", "Bytes allocated a row");
    for (RunResult run : new Runner(options).run()) {
      Result<?> time = run.getPrimaryResult();
      Result<?> allocated = requireNonNull(run.getSecondaryResults().get("gc.alloc.rate.norm"));
      table.addText(
          time.getLabel(),
          List.of(
              Table.whole(time.getScore()),
              Table.whole(time.getScoreError()),
              Table.whole(allocated.getScore())));
    }
    return table;
  }
}
