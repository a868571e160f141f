package dev.pagewright.engine.internal.output.answer;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pagewright.query.internal.text.Markdown;
import dev.pagewright.runtime.spi.FieldType;
import dev.pagewright.runtime.spi.RowLayout;
import dev.pagewright.testkit.TestTool;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.Tag;
import org.commonmark.ext.gfm.strikethrough.StrikethroughExtension;
import org.commonmark.ext.gfm.tables.TableBody;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.Node;
import org.commonmark.node.Paragraph;
import org.commonmark.node.Text;
import org.commonmark.parser.Parser;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MarkdownTest {
  private static final Parser GFM =
      Parser.builder()
          .extensions(List.of(TablesExtension.create(), StrikethroughExtension.create()))
          .build();

  @Provide
  Arbitrary<String> texts() {
    Arbitrary<String> markup =
        Arbitraries.of(
            "|",
            "\\",
            "\n",
            "\r\n",
            "\t",
            " ",
            "\u00a0",
            "*",
            "_",
            "`",
            "~",
            "[",
            "]",
            "(",
            ")",
            "!",
            "<",
            ">",
            "&",
            "amp;",
            "#",
            "35;",
            "-",
            "+",
            "=",
            "1",
            ".",
            "a",
            "http://",
            "www",
            ":",
            "\ud83d\ude00");
    // A parser turns NUL into U+FFFD however it is written.
    Arbitrary<String> any = Arbitraries.strings().excludeChars('\0').ofMaxLength(3);
    return Arbitraries.oneOf(markup, markup, markup, any)
        .list()
        .ofMaxSize(10)
        .map(parts -> String.join("", parts));
  }

  @Property(seed = "5", tries = 4000)
  @Tag("slow")
  void anyTextIsOneCellOfPlainText(@ForAll("texts") String text) {
    Node table =
        GFM.parse(TestTool.values(FieldType.TEXT, text, "end").client().markdown(""))
            .getLastChild();
    assertThat(table.getLastChild()).isInstanceOf(TableBody.class);
    assertThat(children(table.getLastChild()).map(row -> plainText(row.getFirstChild())))
        .containsExactly(text, "end");
  }

  @Property(seed = "6", tries = 4000)
  @Tag("slow")
  void anyTextIsOneBulletOfPlainText(@ForAll("texts") String text) {
    Node list =
        GFM.parse(
                TestTool.values(FieldType.TEXT, text, "end")
                    .define(tool -> tool.rowLayout(RowLayout.bullet().field("v").markup(" x")))
                    .client()
                    .markdown(""))
            .getLastChild();
    List<Node> blocks = children(list).flatMap(MarkdownTest::children).toList();
    assertThat(blocks).hasOnlyElementsOfType(Paragraph.class);
    assertThat(blocks.stream().map(MarkdownTest::plainText))
        .containsExactly(text.isEmpty() ? "x" : text + " x", "end x");
  }

  @Test
  void knownTroubleStaysText() {
    for (String text :
        List.of(
            "nut|bolt\nand more",
            "![x](http://a.example)",
            "\ud83d\ude00".repeat(20_000),
            "<img src=x>",
            "a\\")) {
      anyTextIsOneCellOfPlainText(text);
    }
  }

  @Test
  void bareUrlsAreBrokenWhereGfmWouldLinkThem() {
    assertThat(Markdown.escape("see https://a.example or WWW.b.example"))
        .isEqualTo("see https\\://a.example or WWW\\.b.example");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "a_b@example.com",
        "INV-1",
        "R&D (EU) #4, 50% > 2.5!",
        "-5",
        "2031-01-31T17:00:00+01:00",
        "M\u00fcller & S\u00f6hne"
      })
  void ordinaryTextIsLeftAlone(String text) {
    assertThat(Markdown.escape(text)).isEqualTo(text);
    assertThat(Markdown.escapeAtLineStart(text)).isEqualTo(text);
  }

  private static Stream<Node> children(Node parent) {
    return Stream.iterate(parent.getFirstChild(), Objects::nonNull, Node::getNext);
  }

  private static String plainText(Node parent) {
    assertThat(children(parent)).allMatch(Text.class::isInstance);
    return children(parent).map(node -> ((Text) node).getLiteral()).collect(joining());
  }
}
