package dev.pagewright.processor;

import static dev.pagewright.processor.testing.Tools.json;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pagewright.processor.testing.Compiler;
import dev.pagewright.processor.testing.Project;
import dev.pagewright.processor.testing.Tools;
import dev.pagewright.processor.testing.Validator;
import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import tools.jackson.databind.JsonNode;

class AwkwardInputTest {
  private static final String HOSTILE = "*/ \\u0041 \\u $L $$ \"\"\" \\ \t\n\r\0 é \u2028 😀 end.";

  private final Tools tools = Project.fixture("awkward").tools("awkward.Odd$Names");

  @Test
  void textFromAnnotationsReachesTheClientUnchanged() {
    JsonNode tool = tools.listed().get("list");
    assertThat(tool.get("title").asString()).isEqualTo(HOSTILE);
    assertThat(tool.get("description").asString()).startsWith(HOSTILE);
    assertThat(tool.at("/inputSchema/properties/default/description").asString())
        .startsWith(HOSTILE);
    assertThat(tool.at("/inputSchema/properties/default/default").asString()).isEqualTo("\"$S\\");
  }

  @Test
  void namesThatGeneratedCodeUsesItselfAreFreeForUsers() {
    String arguments =
        "{'repository':10,'arguments':20,'java':30,'awkward':40,'page_schema':50,'a_b':60,'os':'LINUX'}";
    assertThat(tools.firstRow("list", arguments))
        .isEqualTo(
            json(
                """
                {'id':214,'class':1,'$ref "x" \\\\':2,'price':3,'row':4,'field':5,'größe':6,
                 'list':{'id':7},'properties':{'id':8}}
                """));
    for (String tool : List.of("tool", "Tool-", "string", "row_writer", "row")) {
      assertThat(tools.firstRow(tool)).isEqualTo(json("{'id':1}"));
    }
    assertThat(tools.firstRow("query", "{'id':5}")).isEqualTo(json("{'id':5}"));
  }

  @Test
  void generatedSourceIsAsciiWhateverTheEncoding() throws IOException {
    assertThat(Project.fixture("awkward").generatedSources().values())
        .hasSize(2)
        .allSatisfy(source -> assertThat(source).matches("\\p{ASCII}+"));
  }

  @ParameterizedTest
  @EnumSource
  void aRowOfThreeHundredFieldsAndASchemaPast64KilobytesCompile(Compiler compiler) {
    String name = "aFieldWithALongName".repeat(12);
    String fields =
        IntStream.range(0, 300)
            .mapToObj(i -> "public int " + name + i + " = " + i + ";")
            .collect(joining());
    Tools wide =
        new Project()
            .with("Wide", "public class Wide {" + fields + "}")
            .with(
                "Repository",
                """
                public class Repository {
                  @PaginatedTool(structured = true, description = "%s")
                  List<Wide> wide() { return List.of(new Wide()); }
                }
                """
                    .formatted("Long text. ".repeat(3000)))
            .build(compiler)
            .assertClean()
            .tools("Repository");

    JsonNode page = wide.call("wide", "{}");
    assertThat(page.at("/items/0").valueStream().map(JsonNode::asInt))
        .isEqualTo(IntStream.range(0, 300).boxed().toList());
    JsonNode listed = wide.listed().get("wide");
    assertThat(listed.get("outputSchema").toString()).hasSizeGreaterThan(65_535);
    assertThat(Validator.of(listed.get("outputSchema")).faultsOf(page)).isEmpty();
    assertThat(listed.get("description").asString())
        .startsWith("Returns one page")
        .endsWith("Long text. ".repeat(3000).strip());
    assertThat(wide.listed().values())
        .allSatisfy(tool -> assertThat(tool.get("inputSchema").toString()).hasSizeLessThan(5000));
  }
}
