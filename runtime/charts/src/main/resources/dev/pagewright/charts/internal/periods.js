const TIME_UNIT = /(^|[^a-z])((iso)?(year|dow)|quarter|month|week|day|doy|hour|minute)($|[^a-z])/i;

/**
 * Returns where a period lies on a line of time, or NaN if the cell is no period.
 *
 * @param {string} cell
 * @param {string} column its name, which alone tells a year or an hour from another number
 */
export function placeInTime(cell, column) {
  if (/^\d{1,4}$/.test(cell)) return TIME_UNIT.test(column) ? Number(cell) : Number.NaN;
  const [, year, quarter] = cell.match(/^(\d{4})-Q([1-4])$/) ?? [];
  if (year) return year * 4 + Number(quarter);
  if (/^\d\d:\d\d:[\d.]+$/.test(cell)) return Date.parse(`1970-01-01T${cell}Z`);
  // Read in the viewer's zone, two local times could fall on the same instant.
  if (/^\d{4}-\d\d-\d\dT[\d:.]+$/.test(cell)) return Date.parse(`${cell}Z`);
  return /^\d{4}-\d\d(-\d\d(T.+)?)?$/.test(cell) ? Date.parse(cell) : Number.NaN;
}
