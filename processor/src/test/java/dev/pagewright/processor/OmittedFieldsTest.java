package dev.pagewright.processor;

import static dev.pagewright.processor.testing.Tools.json;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pagewright.processor.testing.Build;
import dev.pagewright.processor.testing.Compiler;
import dev.pagewright.processor.testing.Project;
import dev.pagewright.processor.testing.Tools;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.annotation.processing.Processor;
import javax.tools.Diagnostic;
import javax.tools.Diagnostic.Kind;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Members that look like fields stay out until {@code fields} names them, and are listed. */
class OmittedFieldsTest {
  private static final String LOMBOK = "lombok.launch.AnnotationProcessorHider$AnnotationProcessor";
  private static final String IMMUTABLES = "org.immutables.processor.ProxyProcessor";
  private static final String TAG = "[PagewrightOmittedField]";

  /** The declaration of a type {@code Row}, and the rows of a tool. */
  private enum Case {
    INTERFACE(
        "interface Row { long id(); String name(); boolean isActive(); }",
        """
        new Row() {
          public long id() { return 1; }
          public String name() { return "Ann"; }
          public boolean isActive() { return true; }
        }""",
        Kind.WARNING,
        "id, name (not a public getter)",
        "[{'active':true}]",
        "[{'active':true,'id':1,'name':'Ann'}]"),
    FLUENT_LOMBOK(
        """
        @lombok.Getter @lombok.experimental.Accessors(fluent = true)
        class Row {
          private long id = 1;
          private String name = "Ann";
          public boolean isNew() { return false; }
        }""",
        "new Row()",
        Kind.WARNING,
        "id, name (not a public getter)",
        "[{'new':false}]",
        "[{'new':false,'id':1,'name':'Ann'}]",
        LOMBOK),
    IMMUTABLES_DEFAULT(
        """
        @org.immutables.value.Value.Immutable
        interface Row {
          long id();
          @org.immutables.value.Value.Default default int retries() { return 3; }
          @org.immutables.value.Value.Derived default long next() { return id() + 1; }
          default String describe() { return "not an attribute"; }
        }""",
        "ImmutableRow.builder().id(1).build()",
        Kind.WARNING,
        "retries, next (not a public getter)",
        "[{'id':1}]",
        "[{'id':1,'retries':3,'next':2}]",
        IMMUTABLES),
    ANY_GETTER(
        """
        record Row(int id) {
          @JsonAnyGetter Map<String, Object> extra() { return Map.of("colour", "red"); }
        }""",
        "new Row(1)",
        Kind.NOTE,
        "extra (a @JsonAnyGetter)",
        "[{'id':1}]",
        "[{'id':1,'extra':{'colour':'red'}}]"),
    GETTER_OF_A_RECORD(
        "record Row(int id) { public int getNext() { return id + 1; } }",
        "new Row(1)",
        Kind.NOTE,
        "next (not a component)",
        "[{'id':1}]",
        "[{'id':1,'next':2}]"),
    SUBTYPES(
        """
        sealed interface Row {
          int id();
          record Card(int id, int fee, @JsonIgnore String number) implements Row {}
          record Transfer(int id, int fee, String iban) implements Row {}
          record Cash(int id) implements Row {}
        }""",
        "new Row.Card(1, 5, \"LEAK\"), new Row.Transfer(2, 6, \"DE01\"), new Row.Cash(3)",
        Kind.NOTE,
        "fee, iban (a subtype's field)",
        "[{'id':1},{'id':2},{'id':3}]",
        "[{'id':1,'fee':5},{'id':2,'fee':6,'iban':'DE01'},{'id':3}]"),
    LAZY_ASSOCIATION(
        """
        record Row(int id, Owner owner) {
          static class Owner {
            public String name = "Ann";
            @jakarta.persistence.ElementCollection public List<String> tags = List.of("a");
          }
        }""",
        "new Row(1, new Row.Owner())",
        Kind.NOTE,
        "owner.tags (a lazy association)",
        "[{'id':1,'owner':{'name':'Ann'}}]",
        "[{'id':1,'owner':{'name':'Ann','tags':['a']}}]");

    final String type;
    final String rows;
    final Kind kind;
    final String listed;
    final String byDefault;
    final String named;
    final String otherProcessor;

    Case(String type, String rows, Kind kind, String listed, String byDefault, String named) {
      this(type, rows, kind, listed, byDefault, named, "");
    }

    Case(
        String type,
        String rows,
        Kind kind,
        String listed,
        String byDefault,
        String named,
        String otherProcessor) {
      this.type = type;
      this.rows = rows;
      this.kind = kind;
      this.listed = listed;
      this.byDefault = byDefault;
      this.named = named;
      this.otherProcessor = otherProcessor;
    }

    Build build(String annotations) {
      Project project = project(type, annotations, rows);
      return otherProcessor.isEmpty()
          ? project.build()
          : project.withProcessors(processor(otherProcessor), new PagewrightProcessor()).build();
    }
  }

  private static Project project(String type, String annotations, String rows) {
    return new Project()
        .with("p.Row", "import com.fasterxml.jackson.annotation.*;\n" + type)
        .with(
            "p.Repository",
            "public class Repository { /** Rows. */ %s List<Row> rows() { return List.of(%s); } }"
                .formatted(annotations, rows));
  }

  private static Processor processor(String name) {
    try {
      return Class.forName(name).asSubclass(Processor.class).getConstructor().newInstance();
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
  }

  private static Stream<Diagnostic<?>> omissions(Build build) {
    return build.diagnostics().stream()
        .filter(each -> each.getMessage(Locale.ROOT).startsWith(TAG))
        .map(each -> each);
  }

  private static Tools tools(Build build) {
    return build.tools("p.Repository");
  }

  @ParameterizedTest
  @EnumSource
  @Tag("slow")
  void whatIsLeftOutIsListedAndTheFixInTheMessageShowsIt(Case row) {
    Build plain = row.build("@PaginatedTool");
    assertThat(tools(plain).page("rows", "{}").get("items")).isEqualTo(json(row.byDefault));
    assertThat(omissions(plain).map(Diagnostic::getKind)).containsExactly(row.kind);
    String message = omissions(plain).findFirst().orElseThrow().getMessage(Locale.ROOT);
    assertThat(message).contains("rows leaves out " + row.listed + ".");

    Matcher fix = Pattern.compile("fields = \\{.*}").matcher(message);
    assertThat(fix.find()).as(message).isTrue();
    Build fixed = row.build("@PaginatedTool(" + fix.group() + ")").assertClean();
    assertThat(omissions(fixed)).isEmpty();
    assertThat(tools(fixed).page("rows", "{}").get("items")).isEqualTo(json(row.named));
  }

  @Test
  void fieldsNamesAccessorsAndGettersAlike() {
    Tools tools =
        tools(
            Case.INTERFACE
                .build("@PaginatedTool(fields = {\"id\", \"name\", \"active\"})")
                .assertClean());
    assertThat(tools.firstRow("rows")).hasToString("{\"id\":1,\"name\":\"Ann\",\"active\":true}");
    assertThat(tools.firstRow("rows_aggregate", "{'where':['name=Ann'],'sum':['id']}"))
        .isEqualTo(json("{'row_count':1,'sum_id':1}"));
  }

  @Test
  void aSubtypesFieldIsNullInTheOtherRows() {
    Tools tools = tools(Case.SUBTYPES.build("@PaginatedTool(fields = \"fee\")").assertClean());
    assertThat(tools.firstRow("rows_aggregate", "{'avg':['fee']}"))
        .isEqualTo(json("{'row_count':3,'avg_fee':5.5}"));
  }

  @Test
  void fieldsCannotNameWhatASubtypeHides() {
    assertThat(Case.SUBTYPES.build("@PaginatedTool(fields = \"number\")").messages())
        .singleElement()
        .asString()
        .startsWith("[PagewrightUnknownField]");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "@PaginatedTool(hiddenFields = {\"id\", \"name\"})",
        "@PaginatedTool(fields = \"active\")",
        "@PaginatedTool @SuppressWarnings(\"PagewrightOmittedField\")"
      })
  void whatIsLeftOutOnPurposeIsNotListed(String annotations) {
    Build build = Case.INTERFACE.build(annotations);
    assertThat(build.diagnostics()).isEmpty();
    assertThat(tools(build).firstRow("rows")).isEqualTo(json("{'active':true}"));
  }

  @Test
  void theFixNamesNothingHiddenOrSecret() {
    String type =
        "interface Row { long id(); String password(); @JsonIgnore String note(); boolean isNew(); }";
    assertThat(project(type, "@PaginatedTool", "").build().messages())
        .singleElement()
        .asString()
        .contains("leaves out id, password (", "fields = {\"*\", \"id\"}");
  }

  @ParameterizedTest
  @EnumSource
  void aConstructorsParameterMayHaveTheNameOfAGetter(Compiler compiler) {
    String type =
        """
        class Row {
          private final String jobName;
          final int runNo;
          Row(@JsonProperty("name") String jobName, @JsonProperty("run") int runNo) {
            this.jobName = jobName;
            this.runNo = runNo;
          }
          public String getName() { return jobName; }
          public int getRun() { return runNo; }
        }
        """;
    Build build = project(type, "@PaginatedTool", "new Row(\"nightly\", 2)").build(compiler);
    assertThat(build.messages()).isEmpty();
    assertThat(tools(build).firstRow("rows")).isEqualTo(json("{'name':'nightly','run':2}"));
  }
}
