import { holdsNumbers, sortedBy } from "./cells.js";
import { element } from "./element.js";

/** A browser takes seconds to lay out many thousands of rows. */
const ROWS_AT_ONCE = 500;

/**
 * @param {import("./cells.js").Table} table
 * @param {boolean} isPartial whether the result has more rows than the answer
 */
export function sortableTable({ columns, rows }, isPartial) {
  const classes = columns.map((_, column) => (holdsNumbers(rows, column) ? "number" : ""));
  const headers = columns.map((name, column) => {
    const button = element("button", { onclick: () => sort(column) }, name);
    return element("th", { scope: "col", className: classes[column] }, button);
  });
  const body = element("tbody", {});
  const table = element("table", {}, element("thead", {}, element("tr", {}, ...headers)), body);
  const scroller = element(
    "div",
    { className: "rows", tabIndex: 0, role: "region", ariaLabel: "Rows" },
    table,
  );
  const status = element("span", { role: "status" });
  const more = element("button", { onclick: showMore }, "Show more");
  let ordered = rows;

  function sort(column) {
    const isAscending = headers[column].ariaSort !== "ascending";
    for (const header of headers) header.ariaSort = null;
    headers[column].ariaSort = isAscending ? "ascending" : "descending";
    ordered = sortedBy(rows, column, isAscending ? 1 : -1);
    body.replaceChildren();
    scroller.scrollTop = 0;
    showMore();
  }

  function showMore() {
    const next = ordered.slice(body.rows.length, body.rows.length + ROWS_AT_ONCE);
    body.append(...next.map((row) => tableRow(row, classes)));
    more.hidden = body.rows.length === rows.length;
    status.textContent = [
      more.hidden ? "" : `Showing ${body.rows.length} of ${rows.length} rows. `,
      isPartial && ordered !== rows ? "Only the rows of this answer are sorted. " : "",
    ].join("");
  }

  showMore();
  return element("section", {}, scroller, element("div", { className: "note" }, status, more));
}

function tableRow(row, classes) {
  const cells = row.map((cell, column) => {
    const kind = cell === null ? "null" : cell.length > 40 ? "long" : "";
    return element("td", { className: `${classes[column]} ${kind}` }, cell ?? "");
  });
  return element("tr", {}, ...cells);
}
