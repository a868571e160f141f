import { addChart } from "./chart.js";
import { element } from "./element.js";
import { fileCard } from "./file.js";
import { connectToHost } from "./host.js";
import { readJson } from "./json-answer.js";
import { readMarkdown } from "./markdown-answer.js";
import { sortableTable } from "./table.js";

/** @typedef {{ text: string, isBold?: boolean }} Span */

/**
 * @typedef {object} Answer
 * @property {string} [title]
 * @property {{ text: string, isCaution: boolean }[]} notes
 * @property {boolean} isAggregate
 * @property {boolean} isPartial whether the result has more rows than the answer
 * @property {import("./cells.js").Table} [table]
 * @property {Span[][]} [bullets]
 * @property {import("./file.js").ExportFile} [file]
 */

const main = document.querySelector("main");
let toolTitle;
let redrawChart;

connectToHost({
  "ui/notifications/host-context-changed": followHost,
  "ui/notifications/tool-result": showResult,
  "ui/notifications/tool-cancelled": () =>
    showText("The call was cancelled.", { className: "note" }),
});
matchMedia("(prefers-color-scheme: dark)").onchange = () => redrawChart?.();

function followHost({ theme, styles, toolInfo }) {
  const { style } = document.documentElement;
  if (theme) style.colorScheme = theme;
  for (const [name, value] of Object.entries(styles?.variables ?? {})) {
    style.setProperty(name, value ?? "");
  }
  toolTitle ??= toolInfo?.tool.title;
  if (theme || styles) redrawChart?.();
}

function showResult({ content = [], isError }) {
  const text = content.find(({ type }) => type === "text")?.text ?? "";
  if (isError) return showText(text, { className: "error", role: "alert" });
  const answer = text.startsWith("# ") ? readMarkdown(text) : readJson(text);
  // An interceptor may answer with any text.
  return answer ? showAnswer(answer) : showText(text, {});
}

function showText(text, properties) {
  main.replaceChildren(element("p", properties, text));
}

/** @param {Answer} answer */
function showAnswer({ title = toolTitle, notes, isAggregate, isPartial, table, bullets, file }) {
  main.replaceChildren(
    ...notes.map(({ text, isCaution }) =>
      element("p", { className: isCaution ? "caution" : "note" }, text),
    ),
  );
  if (title) main.prepend(element("h1", {}, title));
  if (file) main.append(fileCard(file));
  if (bullets?.length) main.append(bulletList(bullets));
  if (!table) return;
  if (isAggregate && table.rows.length === 1) {
    main.append(loneGroup(table));
    return;
  }
  if (isAggregate) redrawChart = addChart(main, table);
  main.append(sortableTable(table, isPartial));
}

function bulletList(bullets) {
  const nodeOf = ({ text, isBold }) => (isBold ? element("b", {}, text) : text);
  const items = bullets.map((spans) => element("li", {}, ...spans.map(nodeOf)));
  return element("ul", { className: "rows", tabIndex: 0, ariaLabel: "Rows" }, ...items);
}

/** One group has nothing to be sorted or compared with, so its values are shown large. */
function loneGroup({ columns, rows: [row] }) {
  const values = columns.map((name, column) =>
    element("div", {}, element("dt", {}, name), element("dd", {}, row[column] ?? "null")),
  );
  return element("dl", {}, ...values);
}
