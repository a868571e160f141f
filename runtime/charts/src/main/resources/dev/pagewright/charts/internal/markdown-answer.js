const PARTIAL = /this is not the whole result\.|These are the first \d+ of/;
const CAUTION = /^Warning: |rows may have changed/;
const AGGREGATE = /^(Exact over|Covers every row)/;
const BLOCKS = ["space", "paragraph", "table", "list"];

/**
 * Reads a heading, paragraphs, and a table or bullets. Marked only splits the text: none of its
 * HTML is used. Returns nothing for a text of another form.
 *
 * @param {string} text
 * @returns {import("./view.js").Answer | undefined}
 */
export function readMarkdown(text) {
  const [heading, ...blocks] = globalThis.marked.lexer(text);
  if (!blocks.every(({ type }) => BLOCKS.includes(type))) return undefined;
  const paragraphs = blocks.filter(({ type }) => type === "paragraph").map(plainText);
  const table = blocks.find(({ type }) => type === "table");
  const bullets = blocks.filter(({ type }) => type === "list").flatMap(({ items }) => items);
  return {
    // The first paragraph repeats the figures that end the heading.
    title: plainText(heading).replace(/ \((offset|total)[a-z\d, ]*\)$/, ""),
    notes: paragraphs.map((text) => ({
      // A cursor means nothing to a person.
      text: text.replace(/ Next page: cursor=\S+/, ""),
      isCaution: PARTIAL.test(text) || CAUTION.test(text),
    })),
    isAggregate: AGGREGATE.test(paragraphs[0]),
    isPartial: PARTIAL.test(paragraphs[0]),
    table: table && tableOfToken(table),
    bullets: bullets.map(spansOf),
  };
}

/** A blank cell is null, except among a group's keys, which state their nulls. */
function tableOfToken({ header, rows }) {
  const columns = header.map(plainText);
  const keyCount = columns.indexOf("row_count");
  const cellOf = (cell, column) =>
    cell.text === "*null*" || (cell.text === "" && column >= keyCount) ? null : plainText(cell);
  return { columns, rows: rows.map((row) => row.map(cellOf)) };
}

function plainText(token) {
  return spansOf(token)
    .map(({ text }) => text)
    .join("");
}

/** @returns {import("./view.js").Span[]} */
function spansOf(token) {
  if (token.type === "strong") return [{ text: plainText({ tokens: token.tokens }), isBold: true }];
  if (token.type === "list")
    return token.items.flatMap((item) => [{ text: "\n" }, ...spansOf(item)]);
  if (token.tokens) return token.tokens.flatMap(spansOf);
  if (token.type === "escape" || token.type === "codespan") return [{ text: token.text }];
  return [{ text: token.raw.replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code)) }];
}
