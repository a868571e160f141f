package dev.pagewright.processor.internal.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import dev.pagewright.annotations.internal.BuiltInArgument.ToolKind;
import dev.pagewright.processor.internal.code.Api;
import dev.pagewright.processor.internal.code.Code;
import dev.pagewright.processor.internal.schema.Listings;
import dev.pagewright.processor.internal.schema.Text;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import javax.lang.model.element.Modifier;

/**
 * Writes the JSON Schemas of one method's tools: a constant for one that is the same for every
 * caller, and a method for one that depends on the offer.
 */
final class SchemaClass {
  private final ClassName name;
  private final Listings listings;

  /** The name of the constant for each part that is stated once. */
  private final Map<String, String> shared = new LinkedHashMap<>();

  SchemaClass(ClassName name, Listings listings) {
    this.name = name;
    this.listings = listings;
    List<String> used =
        listings.tools().values().stream()
            .flatMap(tool -> tool.schema().parts().stream())
            .map(Text.Part::text)
            .toList();
    listings
        .sharedParts()
        .forEach(
            (constant, text) -> {
              if (!text.isEmpty() && used.contains(text)) {
                shared.putIfAbsent(text, constant);
              }
            });
  }

  Listings listings() {
    return listings;
  }

  /** Returns the expression for a tool's input schema. */
  CodeBlock input(ToolKind kind, Text schema) {
    return schema.varies()
        ? CodeBlock.of("$T.$L(offer)", name, methodOf(kind))
        : CodeBlock.of("$T.$L", name, kind);
  }

  CodeBlock output() {
    return CodeBlock.of("$T.OUTPUT", name);
  }

  /** Returns the name of the methods that have to do with one of the tools. */
  static String methodOf(ToolKind kind) {
    return kind.name().toLowerCase(Locale.ROOT);
  }

  TypeSpec write() {
    TypeSpec.Builder type = Code.nestedClass(name);
    shared.forEach((text, constant) -> type.addField(field(constant, blocks(text))));
    listings.tools().forEach((kind, tool) -> addInput(type, kind, tool.schema()));
    String output = listings.outputSchema();
    if (output != null) {
      type.addField(field("OUTPUT", blocks(output)));
    }
    return type.build();
  }

  private void addInput(TypeSpec.Builder type, ToolKind kind, Text schema) {
    List<CodeBlock> parts = new ArrayList<>();
    for (Text.Part part : schema.merged(List.copyOf(shared.keySet()))) {
      parts.add(TextCode.of(part, this::literal));
    }
    if (schema.varies()) {
      type.addMethod(
          MethodSpec.methodBuilder(methodOf(kind))
              .addModifiers(Modifier.STATIC)
              .returns(String.class)
              .addParameter(Api.OFFER, "offer")
              .addCode("return $L;\n", joinedAtRunTime(parts))
              .build());
    } else {
      type.addField(field(kind.name(), joined(schema.whole(), parts)));
    }
  }

  private CodeBlock literal(String text) {
    String constant = shared.get(text);
    if (constant != null) {
      return CodeBlock.of("$L", constant);
    }
    return text.isEmpty() ? Code.string(text) : blocks(text);
  }

  private static CodeBlock blocks(String text) {
    return joined(text, TextBlocks.of(text));
  }

  /** The compiler joins the parts, unless the text is too long to be a constant. */
  private static CodeBlock joined(String text, List<CodeBlock> parts) {
    return text.length() > TextBlocks.MAX_CHARS
        ? joinedAtRunTime(parts)
        : CodeBlock.join(parts, " + ");
  }

  /** Without {@code +}, whose first use at run time would slow the start. */
  private static CodeBlock joinedAtRunTime(List<CodeBlock> parts) {
    return CodeBlock.of("$T.join(\"\", $L)", String.class, CodeBlock.join(parts, ", "));
  }

  private static FieldSpec field(String name, CodeBlock value) {
    return FieldSpec.builder(String.class, name, Modifier.STATIC, Modifier.FINAL)
        .initializer(value)
        .build();
  }
}
