package dev.pagewright.processor.hiding;

import static java.util.Comparator.comparing;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pagewright.processor.testing.Build;
import dev.pagewright.processor.testing.Project;
import dev.pagewright.processor.testing.Tools;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.LongStream;
import javax.tools.Diagnostic;
import javax.tools.JavaFileObject;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.MapperFeature;
import tools.jackson.databind.ObjectMapper;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.ser.std.SimpleBeanPropertyFilter;
import tools.jackson.databind.ser.std.SimpleFilterProvider;

/**
 * What Jackson 3 hides or masks of a generated row stays hidden, or the row does not compile. For a
 * longer run, set {@code -Dhiding.seeds}; to see one seed again, {@code -Dhiding.first} too.
 */
@Tag("slow")
class HidingAgainstJacksonTest {
  private static final long FIRST = Long.getLong("hiding.first", 0);
  private static final long SEEDS = Long.getLong("hiding.seeds", 250);
  private static final int SEEDS_PER_BUILD = 250;

  private static final ObjectMapper MAPPER =
      JsonMapper.builder()
          .enable(MapperFeature.DEFAULT_VIEW_INCLUSION)
          // No generated member is in this view, so that one in any view is hidden.
          .defaultSerializationView(Void.class)
          .filterProvider(
              new SimpleFilterProvider()
                  .addFilter("all", SimpleBeanPropertyFilter.filterOutAllExcept()))
          .build();

  @TempDir Path exports;

  private final List<String> leaks = new ArrayList<>();
  private int compiled;
  private int judged;
  private int answered;
  private int hidden;
  private int visible;
  private int shown;
  private int confirmed;

  @Test
  void whatJacksonHidesGetsOutNowhere() throws Exception {
    for (long first = FIRST; first < FIRST + SEEDS; first += SEEDS_PER_BUILD) {
      long end = Math.min(FIRST + SEEDS, first + SEEDS_PER_BUILD);
      List<Sample> samples =
          accepted(LongStream.range(first, end).mapToObj(SampleGenerator::generate).toList());
      Build build = projectOf(samples).build();
      assertThat(errorsOf(build).stream().map(Build::describe)).isEmpty();
      compiled += samples.size();
      URL[] classes = {build.classes().toUri().toURL()};
      try (URLClassLoader loader = new URLClassLoader(classes, getClass().getClassLoader())) {
        for (Sample sample : samples) {
          judge(sample, build.tools(sample.className()), loader);
        }
      }
    }
    String tally =
        "%d seeds, %d compiled, %d judged, %d answered; %d values hidden; %d visible, %d shown"
            .formatted(SEEDS, compiled, judged, answered, hidden, visible, shown);
    System.out.println(tally);

    assertThat(leaks.stream().sorted(comparing(String::length)).limit(3))
        .as("The shortest of %d leaks", leaks.size())
        .isEmpty();
    assertThat(judged).as(tally).isGreaterThan((int) SEEDS / 2);
    assertThat(answered).as(tally).isGreaterThan(judged * 8 / 10);
    assertThat(hidden).as(tally).isGreaterThan(judged);
    assertThat(shown).as(tally).isGreaterThan(Math.max(judged, visible * 6 / 10));
    assertThat(confirmed).as("values that where finds").isGreaterThan(judged / 3);
  }

  /** Returns the samples that the processor has no error for. Only it may refuse one. */
  private static List<Sample> accepted(List<Sample> samples) {
    List<Sample> accepted = new ArrayList<>(samples);
    for (var error : errorsOf(projectOf(samples).withOptions("-proc:only").build())) {
      assertThat(error.getMessage(Locale.ROOT)).as(Build.describe(error)).startsWith("[Pagewright");
      assertThat(error.getMessage(Locale.ROOT)).doesNotContain("planted");
      accepted.removeIf(sample -> error.getSource().toUri().getPath().endsWith(sample.path()));
    }
    return accepted;
  }

  private static Project projectOf(List<Sample> samples) {
    Project project = new Project().withFixture("masks").withOptions("-parameters");
    samples.forEach(sample -> project.withFile(sample.path(), sample.source()));
    return project;
  }

  private static List<Diagnostic<? extends JavaFileObject>> errorsOf(Build build) {
    return build.diagnostics().stream().filter(d -> d.getKind() == Diagnostic.Kind.ERROR).toList();
  }

  private void judge(Sample sample, Tools tools, ClassLoader loader)
      throws IOException, ReflectiveOperationException {
    Class<?> repository = loader.loadClass(sample.className());
    Object rows = repository.getMethod("rows").invoke(repository.getConstructor().newInstance());
    String byJackson;
    try {
      byJackson = MAPPER.writeValueAsString(((List<?>) rows).get(0));
    } catch (JacksonException e) {
      // Annotations that contradict each other, of which Jackson has no opinion.
      return;
    }
    Answers answers = new Answers(tools.set(), MAPPER, exports);
    judged++;
    answered += answers.page.isError() ? 0 : 1;
    for (String value : sample.planted()) {
      if (byJackson.contains(value)) {
        visible++;
        shown += answers.show(value) ? 1 : 0;
        confirmed += confirmed <= judged && answers.confirm(value) ? 1 : 0;
        continue;
      }
      hidden++;
      if (answers.show(value) || answers.confirm(value)) {
        leaks.add(
            "%s is in %s%nJackson writes %s%n%s"
                .formatted(value, answers.page.text(), byJackson, sample.source()));
      }
    }
  }
}
