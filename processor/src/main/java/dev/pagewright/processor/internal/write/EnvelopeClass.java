package dev.pagewright.processor.internal.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import dev.pagewright.processor.internal.code.Api;
import dev.pagewright.processor.internal.code.Code;
import dev.pagewright.processor.internal.model.Names;
import dev.pagewright.processor.internal.schema.PageMember;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;

/** Writes the envelope that the tools of one file share: members in JSON, headings in Markdown. */
final class EnvelopeClass {
  // Each member has the name of the fact that it holds.
  private static final List<String> PAGE =
      Stream.of(PageMember.values()).map(PageMember::wireName).toList();
  private static final List<String> AGGREGATE =
      List.of(
          "rows_scanned",
          "snapshot",
          "reads",
          "computed_in",
          "total",
          "count",
          "has_more",
          "time_zone",
          "hint",
          "warnings");
  private static final List<String> EXPORT = List.of("count", "snapshot", "reads", "warnings");
  private static final List<String> FILE =
      List.of(
          "snapshot",
          "reads",
          "count",
          "bytes",
          "format",
          "fields",
          "sha256",
          "path",
          "url",
          "result_id",
          "expires_at",
          "hint",
          "warnings");

  private EnvelopeClass() {}

  static TypeSpec write(ClassName name) {
    String title = "markdown.markup(\"# \").text($1L.title())";
    return Code.nestedClass(name)
        .addJavadoc("What every answer says around its rows. A member that is null is left out.\n")
        .addSuperinterface(Api.ENVELOPE)
        .addField(
            FieldSpec.builder(name, "INSTANCE", Modifier.STATIC, Modifier.FINAL)
                .initializer("new $T()", name)
                .build())
        .addMethod(
            heading(
                "Page",
                title
                    + "\n    .figure(\"offset\", $1L.offset())\n    .figure(\"total\", $1L.total())"
                    + "\n    .figure(\"total at least\", $1L.totalAtLeast())"))
        .addMethod(heading("Aggregate", title))
        .addMethod(members("Page", PAGE, true))
        .addMethod(members("Aggregate", AGGREGATE, true))
        .addMethod(members("Export", EXPORT, true))
        .addMethod(members("File", FILE, false))
        .build();
  }

  private static MethodSpec heading(String facts, String code) {
    return method("heading", facts)
        .addParameter(Api.ENVELOPE.nestedClass("Heading"), "markdown")
        .addCode(code + ";\n", variable(facts))
        .build();
  }

  private static MethodSpec members(String facts, List<String> members, boolean hasRows) {
    CodeBlock.Builder code = CodeBlock.builder();
    String lead = "json";
    for (String member : members) {
      String pascal = Names.pascalCase(member);
      String accessor = Character.toLowerCase(pascal.charAt(0)) + pascal.substring(1);
      code.add(lead + ".put($L, $L.$L())", Code.string(member), variable(facts), accessor);
      lead = "\n    ";
    }
    if (hasRows) {
      code.add("\n    .rows($L)", Code.string(PageMember.ROWS));
    }
    return method("members", facts)
        .addParameter(Api.ENVELOPE.nestedClass("Members"), "json")
        .addCode(code.add(";\n").build())
        .build();
  }

  private static MethodSpec.Builder method(String name, String facts) {
    return Code.override(name).addParameter(Api.ENVELOPE.nestedClass(facts), variable(facts));
  }

  private static String variable(String facts) {
    return facts.toLowerCase(Locale.ROOT);
  }
}
