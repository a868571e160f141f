/**
 * Reads a page, an aggregate or an export in JSON. Returns nothing for any other text, or where the
 * browser would round its numbers.
 *
 * @param {string} text
 * @returns {import("./view.js").Answer | undefined}
 */
export function readJson(text) {
  const json = parseExactly(text);
  if (!json?.count || !(json.items || json.sha256)) return undefined;
  const member = (name) => jsonCell(json[name]);
  const cautions = [
    json.snapshot === false &&
      `It took ${member("reads")} reads, and rows may have changed or moved in between.`,
    ...(json.warnings ?? []).map((warning) => `Warning: ${warning}`),
  ].filter(Boolean);
  const isAggregate = "rows_scanned" in json;
  const isPartial = json.has_more === true;
  return {
    notes: [
      { text: summaryOf(member, isAggregate ? "group" : "row", isPartial), isCaution: isPartial },
      ...cautions.map((text) => ({ text, isCaution: true })),
    ],
    isAggregate,
    isPartial,
    table: json.items?.length ? tableOfItems(json.items) : undefined,
    file: json.sha256 && {
      format: json.format,
      bytes: Number(member("bytes")),
      expiresAt: json.expires_at,
      url: json.url,
      path: json.path,
    },
  };
}

function parseExactly(text) {
  try {
    return JSON.parse(text, (_, value, context) =>
      typeof value === "number" ? JSON.rawJSON(context.source) : value,
    );
  } catch {
    return undefined;
  }
}

function summaryOf(member, noun, isPartial) {
  const count = member("count");
  const atLeast = member("total_at_least");
  const total = member("total") ?? (atLeast && `at least ${atLeast}`) ?? count;
  return [
    `${count === "0" ? "No" : count} ${noun}${count === "1" ? "" : "s"}`,
    total !== count && ` of ${total}`,
    Number(member("offset")) > 0 && `, from offset ${member("offset")}`,
    member("time_zone") && `, in the time zone ${member("time_zone")}`,
    isPartial ? ": this is not the whole result." : ".",
  ]
    .filter(Boolean)
    .join("");
}

/** An item leaves out its nulls, so the columns are those of all items. */
function tableOfItems(items) {
  const rows = items.map((item) => new Map(Object.entries(item)));
  // JavaScript moves a name such as "2025" to the front, where it would pass for a group's key.
  const columns = [...new Set(rows.flatMap((row) => [...row.keys()]))].sort(
    (a, b) => /^\d+$/.test(a) - /^\d+$/.test(b),
  );
  return { columns, rows: rows.map((row) => columns.map((name) => jsonCell(row.get(name)))) };
}

/** @returns {import("./cells.js").Cell} */
function jsonCell(value) {
  if (value === undefined || value === null) return null;
  return typeof value === "string" ? value : JSON.stringify(value);
}
