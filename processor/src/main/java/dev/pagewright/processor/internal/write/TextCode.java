package dev.pagewright.processor.internal.write;

import com.palantir.javapoet.CodeBlock;
import dev.pagewright.processor.internal.code.Code;
import dev.pagewright.processor.internal.schema.Text;
import java.util.function.Function;

/** Writes a part of a description or a schema, in a method that has an {@code offer}. */
final class TextCode {
  private TextCode() {}

  /** Returns the question to the offer that decides how a part reads. */
  private static CodeBlock condition(Text.Need need) {
    return CodeBlock.of(
        switch (need) {
          case PAGE -> "offer.hasPage()";
          case AGGREGATE -> "offer.hasAggregate()";
          case EXPORT -> "offer.hasExport()";
          case FILES -> "offer.hasFiles()";
        });
  }

  /** Returns the expression for a part, given that for a fixed text. */
  static CodeBlock of(Text.Part part, Function<String, CodeBlock> literal) {
    String about = part.about();
    CodeBlock told = told(part, literal);
    return about == null
        ? told
        : CodeBlock.of(
            part.need() == null ? "offer.has($L) ? $L : \"\"" : "offer.has($L) ? ($L) : \"\"",
            Code.string(about),
            told);
  }

  private static CodeBlock told(Text.Part part, Function<String, CodeBlock> literal) {
    Text.Need need = part.need();
    return need == null
        ? literal.apply(part.text())
        : CodeBlock.of(
            "$L ? $L : $L",
            condition(need),
            literal.apply(part.text()),
            literal.apply(part.otherwise()));
  }
}
