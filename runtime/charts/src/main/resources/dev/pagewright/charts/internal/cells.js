/** @typedef {string | null} Cell The text that the server wrote. A number keeps every digit. */
/** @typedef {{ columns: string[], rows: Cell[][] }} Table */

const NUMBER = /^(-?(0|[1-9]\d*)(\.\d+)?(E[+-]?\d+)?|NaN|-?Infinity)$/i;

/** @param {Cell[][]} rows @param {number} column */
export function holdsNumbers(rows, column) {
  const cells = rows.map((row) => row[column]).filter((cell) => cell !== null);
  return cells.length > 0 && cells.every((cell) => NUMBER.test(cell));
}

/**
 * Returns the rows in the order of a column, with nulls last either way.
 *
 * @param {Cell[][]} rows
 * @param {number} column
 * @param {1 | -1} direction
 */
export function sortedBy(rows, column, direction) {
  const compare = holdsNumbers(rows, column) ? compareNumbers : new Intl.Collator().compare;
  return rows.toSorted(({ [column]: a }, { [column]: b }) =>
    a === null || b === null ? (a === null) - (b === null) : direction * compare(a, b),
  );
}

function compareNumbers(a, b) {
  if (a === "NaN" || b === "NaN") return (a === "NaN") - (b === "NaN");
  return Number(a) - Number(b) || compareDigits(a, b);
}

/** Tells apart numbers that round to the same float. */
function compareDigits(a, b) {
  const parts = [a, b].map((number) => number.match(/^(-?\d+)\.?(\d*)$/));
  if (parts.includes(null)) return 0;
  const scale = Math.max(...parts.map(([, , fraction]) => fraction.length));
  const [x, y] = parts.map(([, whole, fraction]) => BigInt(whole + fraction.padEnd(scale, "0")));
  return Number(x - y);
}
