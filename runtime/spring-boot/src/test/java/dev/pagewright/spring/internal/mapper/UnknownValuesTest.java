package dev.pagewright.spring.internal.mapper;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.annotation.JsonSerialize;
import dev.pagewright.annotations.PaginatedTool;
import dev.pagewright.runtime.PagewrightServer;
import dev.pagewright.runtime.ToolResult;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.ManyToOne;
import java.io.IOException;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.datasource.DriverManagerDataSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Maps, trees and objects whose insides no compiler can see. What must stay in is {@code LEAK}. */
class UnknownValuesTest {
  private static final String LEAK = "LEAK";

  @TempDir Path exports;
  private PagewrightServer server;
  private Object payload = "";

  record Event(long id, Object payload) {}

  /** Lists users. */
  @PaginatedTool(name = "users")
  List<Map<String, Object>> users() {
    return new JdbcTemplate(new DriverManagerDataSource("jdbc:h2:mem:"))
        .queryForList(
            "select * from (values (1, 'LEAK2', 3), (2, 'LEAK1', 4)) t(id, password, token_count)");
  }

  /** Lists users. */
  @PaginatedTool(
      name = "named_users",
      fields = {"*", "value.PASSWORD"})
  List<Map<String, Object>> namedUsers() {
    return users();
  }

  /** Lists events. */
  @PaginatedTool(name = "events")
  List<Event> events() {
    return List.of(new Event(1, payload));
  }

  /** Lists events. */
  @PaginatedTool(
      name = "named_events",
      fields = {"*", "payload.next.token", "payload.phone"})
  List<Event> namedEvents() {
    return events();
  }

  @BeforeEach
  void start() {
    server =
        PagewrightServer.builder("test")
            .tools(UnknownValuesTestTools.of(this))
            .exportDir(exports)
            .build();
  }

  @AfterEach
  void stop() {
    server.close();
  }

  private static JsonNode json(String text) {
    return JsonMapper.shared().readTree(text.replace('`', '"'));
  }

  private ToolResult call(String tool, String arguments) {
    Map<String, Object> all =
        JsonMapper.shared()
            .readerForMapOf(Object.class)
            .readValue(json("{" + arguments + "}").toString());
    return server.call(tool, all);
  }

  private JsonNode answer(String tool, String arguments) {
    ToolResult result = call(tool, "`response_format`:`json`" + arguments);
    assertThat(result.isError()).as(result.text()).isFalse();
    return JsonMapper.shared().readTree(result.text());
  }

  @Test
  void aKeyThatIsNamedLikeASecretIsDroppedWithAWarning() throws IOException {
    JsonNode page = answer("users", "");

    assertThat(page.at("/items/0/value")).isEqualTo(json("{`ID`:1,`TOKEN_COUNT`:3}"));
    assertThat(page.get("warnings")).hasSize(1);
    assertThat(page.at("/warnings/0").asString()).contains("fields = {\"*\", \"value.PASSWORD\"}");
    assertThat(call("users", "").text()).contains("value.PASSWORD").doesNotContain(LEAK);
    for (String format : List.of("csv", "jsonl")) {
      String answer = call("users_export", "`output`:`" + format + "`").text();
      assertThat(answer).contains("value.PASSWORD");
      assertThat(
              Files.readString(
                  Path.of(JsonMapper.shared().readTree(answer).get("path").asString())))
          .contains("TOKEN_COUNT")
          .doesNotContain(LEAK);
    }
  }

  @Test
  void theLineInTheWarningShowsTheKey() {
    JsonNode page = answer("named_users", "");

    assertThat(page.at("/items/0/value/PASSWORD").asString()).isEqualTo("LEAK2");
    assertThat(page.has("warnings")).isFalse();
  }

  @Test
  void aNamedPathLetsNoOtherThrough() {
    payload = Map.of("token", LEAK, "next", List.of(Map.of("token", "t", "pin", 1234)));

    assertThat(answer("named_events", "").at("/items/0/payload"))
        .isEqualTo(json("{`next`:[{`token`:`t`}]}"));
  }

  @Test
  void noConditionGroupOrSortReachesADroppedKey() {
    for (String question :
        List.of(
            "`where`:[`value contains 'LEAK1'`]",
            "`where`:[`value like '%LEAK1%'`]",
            "`where`:[`value.PASSWORD = 'LEAK1'`]",
            "`group_by`:[`value`]",
            "`group_by`:[`value.PASSWORD`]",
            "`max`:[`value`]")) {
      // A wrong guess gets the answer that a right one gets.
      String right = call("users_aggregate", question).text();
      String wrong = call("users_aggregate", question.replace("LEAK1", "GUESS")).text();
      assertThat(right.replace("LEAK1", "GUESS")).isEqualTo(wrong);
      assertThat(wrong).doesNotContain(LEAK);
    }
    assertThat(call("users", "`sort`:[`value.PASSWORD`]").isError()).isTrue();
  }

  enum Kind {
    BEARER
  }

  record Login(String name, String password, @JsonProperty("p") String secret, Kind tokenType) {}

  @Entity
  public static class Member {
    @Id public long id = 7;
    public String address = LEAK;
  }

  @Entity
  public static class Post {
    @Id public long id = 1;
    @ManyToOne public Member author = new Member();
  }

  public static class Cached {
    public long id = 1;
    private final transient String note = LEAK;

    public String getNote() {
      return note;
    }
  }

  static Stream<Arguments> payloads() throws IOException {
    String tree = "{\"a\":[{\"apiKey\":\"LEAK\",\"b\":1.5}]}";
    return Stream.of(
        Arguments.of(Map.of("a", List.of(Map.of("Reset-Key", LEAK))), "{`a`:[{}]}"),
        Arguments.of(Map.of("credentials", Map.of("user", LEAK)), "{}"),
        Arguments.of(Map.of("password_expired", true), "{`password_expired`:true}"),
        Arguments.of(json(tree), "{`a`:[{`b`:1.5}]}"),
        Arguments.of(
            new com.fasterxml.jackson.databind.ObjectMapper().readTree(tree), "{`a`:[{`b`:1.5}]}"),
        Arguments.of(
            new Login("ann", LEAK, LEAK, Kind.BEARER), "{`name`:`ann`,`tokenType`:`BEARER`}"),
        Arguments.of(List.of(new Post()), "[{`id`:1}]"),
        Arguments.of(new Cached(), "{`id`:1}"));
  }

  @ParameterizedTest
  @MethodSource("payloads")
  void anObjectShowsNoSecretAndNothingThatIsHidden(Object value, String shown) {
    payload = value;

    assertThat(answer("events", "").at("/items/0/payload")).isEqualTo(json(shown));
    assertThat(call("events", "").text()).doesNotContain(LEAK);
  }

  public static class Stars extends JsonSerializer<Object> {
    @Override
    public void serialize(Object value, JsonGenerator out, SerializerProvider unused)
        throws IOException {
      out.writeString("***");
    }
  }

  @Retention(RetentionPolicy.RUNTIME)
  @interface Sensitive {}

  record Masked(@JsonSerialize(using = Stars.class) String phone) {}

  @JsonSerialize(using = Stars.class)
  record MaskedWhole(String phone) {}

  record Marked(@Sensitive String phone) {}

  @Test
  void aMaskOfJackson2FailsTheCallEvenIfItsPathIsNamed() {
    for (Object masked : List.of(new Masked(LEAK), new MaskedWhole(LEAK))) {
      payload = masked;
      for (String tool : List.of("events", "named_events")) {
        ToolResult result = call(tool, "");
        assertThat(result.isError()).isTrue();
        assertThat(result.text())
            .contains("\"payload\"", "masks it with @JsonSerialize", "hiddenFields")
            .doesNotContain(LEAK);
      }
    }
  }

  @Test
  void anAnnotationThatMayMaskFailsTheCallUntilItsPathIsNamed() {
    payload = new Marked("555");

    assertThat(call("events", "").text()).contains("@Sensitive").doesNotContain("555");
    assertThat(answer("named_events", "").at("/items/0/payload/phone").asString()).isEqualTo("555");
  }
}
