import { holdsNumbers } from "./cells.js";
import { placeInTime } from "./periods.js";

/**
 * @typedef {object} Plot What a chart of one figure shows.
 * @property {string[]} labels one for each bar or period
 * @property {number[]} [places] where the periods lie; bars have none
 * @property {{ name: string, cells: (import("./cells.js").Cell | undefined)[] }[]} series a cell for
 *   each label, which is undefined where there is no such group
 * @property {string[]} omissions sentences that say what only the table has
 */

const MAX_BARS = 20;
const MAX_LINES = 8;

/**
 * Divides an aggregate's columns, in which `row_count` follows the keys and leads the figures.
 *
 * @param {import("./cells.js").Table} table
 */
export function rolesOf({ columns, rows }) {
  const all = [...columns.keys()];
  const count = columns.indexOf("row_count");
  // What was asked for comes before the count, which every aggregate has.
  const figures = [...all.slice(count + 1), count].filter((column) => holdsNumbers(rows, column));
  return { keys: all.slice(0, count), figures };
}

/**
 * @param {import("./cells.js").Table} table
 * @param {number[]} keys
 * @param {number} figure
 * @returns {Plot}
 */
export function plotOf(table, keys, figure) {
  const period = keys.findLast((key) => holdsPeriods(table, key));
  if (period === undefined) return barsOf(table, keys, figure);
  const others = keys.filter((key) => key !== period);
  return linesOf(table, period, others, figure);
}

/** One period alone makes no line. */
function holdsPeriods({ columns, rows }, key) {
  const cells = [...new Set(rows.map((row) => row[key]))].filter((cell) => cell !== null);
  return cells.length > 1 && cells.every((cell) => !Number.isNaN(placeInTime(cell, columns[key])));
}

function barsOf({ columns, rows }, keys, figure) {
  const shown = largest(rows, MAX_BARS, (row) => magnitude(row[figure]));
  return {
    labels: shown.map((row) => labelOf(row, keys)),
    series: [{ name: columns[figure], cells: shown.map((row) => row[figure]) }],
    omissions: omission(shown, rows, "groups"),
  };
}

function linesOf({ columns, rows }, period, others, figure) {
  const place = (label) => placeInTime(label, columns[period]);
  const dated = rows.filter((row) => row[period] !== null);
  const labels = [...new Set(dated.map((row) => row[period]))].sort((a, b) => place(a) - place(b));
  const lines = [
    ...Map.groupBy(dated, (row) => JSON.stringify(others.map((key) => row[key]))).values(),
  ];
  const shown = largest(lines, MAX_LINES, (line) =>
    line.reduce((sum, row) => sum + magnitude(row[figure]), 0),
  );
  return {
    labels,
    places: labels.map(place),
    series: shown.map((line) => {
      const cells = new Map(line.map((row) => [row[period], row[figure]]));
      return {
        name: others.length ? labelOf(line[0], others) : columns[figure],
        cells: labels.map((label) => cells.get(label)),
      };
    }),
    omissions: [
      ...omission(shown, lines, "lines"),
      ...(dated.length < rows.length
        ? [`Groups whose ${columns[period]} is null are only in the table.`]
        : []),
    ],
  };
}

/** Keeps the answer's own order where all fit. */
function largest(items, max, sizeOf) {
  if (items.length <= max) return items;
  return items.toSorted((a, b) => sizeOf(b) - sizeOf(a)).slice(0, max);
}

function omission(shown, all, noun) {
  return shown.length < all.length
    ? [`The chart shows the ${shown.length} largest of ${all.length} ${noun} in the table.`]
    : [];
}

function magnitude(cell) {
  return Math.abs(Number(cell)) || 0;
}

function labelOf(row, keys) {
  return keys.map((key) => row[key] ?? "null").join(" · ");
}
