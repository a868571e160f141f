import { draw } from "./drawing.js";
import { element } from "./element.js";
import { plotOf, rolesOf } from "./plot.js";

const LINE_CHART_HEIGHT = 260;
const BAR_HEIGHT = 24;
const AXIS_HEIGHT = 36;

/**
 * Adds a chart of one figure at a time, since figures seldom share a scale. Returns what redraws it.
 *
 * @param {HTMLElement} parent
 * @param {import("./cells.js").Table} table an aggregate
 */
export function addChart(parent, table) {
  const { keys, figures } = rolesOf(table);
  const names = figures.map((figure) => table.columns[figure]);
  const choice = element(
    "select",
    { ariaLabel: "Figure" },
    ...names.map((name) => new Option(name)),
  );
  const byKeys = ` by ${keys.map((key) => table.columns[key]).join(" and ")}`;
  const canvas = element("canvas", { tabIndex: 0, role: "application" });
  const tip = element("div", { className: "tip", role: "status" });
  const area = element("div", { className: "chart" }, canvas, tip);
  const omissions = element("p", { className: "note" });
  const caption = element("figcaption", {}, names.length > 1 ? choice : names[0], byKeys);
  parent.append(element("figure", {}, caption, area, omissions));

  let plot;
  let chart;
  let current;

  function redraw() {
    plot = plotOf(table, keys, figures[choice.selectedIndex]);
    const height = plot.places ? LINE_CHART_HEIGHT : plot.labels.length * BAR_HEIGHT + AXIS_HEIGHT;
    area.style.height = `${height}px`;
    canvas.ariaLabel = `${plot.places ? "Line" : "Bar"} chart of ${names[choice.selectedIndex]}${byKeys}. The arrow keys read its values.`;
    omissions.textContent = plot.omissions.join(" ");
    chart?.destroy();
    chart = draw(canvas, plot, point);
    leave();
  }

  function point(index) {
    current = Math.max(0, Math.min(index, plot.labels.length - 1));
    chart.setActiveElements(
      plot.series.map((_, datasetIndex) => ({ datasetIndex, index: current })),
    );
    chart.render();
    tip.replaceChildren(...exactValues(plot, current));
    placeBeside(tip, chart.getDatasetMeta(0).data[current], plot.places !== undefined);
  }

  function leave() {
    current = -1;
    chart.setActiveElements([]);
    chart.render();
    tip.replaceChildren();
  }

  choice.onchange = redraw;
  canvas.onblur = leave;
  // A finger leaves as soon as it has tapped.
  canvas.onpointerleave = ({ pointerType }) =>
    pointerType === "mouse" && requestAnimationFrame(leave);
  canvas.onkeydown = (event) => {
    const index = {
      ArrowRight: current + 1,
      ArrowDown: current + 1,
      ArrowLeft: current - 1,
      ArrowUp: current - 1,
      Home: 0,
      End: Infinity,
    }[event.key];
    if (event.key === "Escape") leave();
    if (index === undefined) return;
    event.preventDefault();
    point(index);
  };
  redraw();
  return redraw;
}

function exactValues({ labels, series }, index) {
  const lines = series
    .filter(({ cells }) => cells[index] !== undefined)
    .map(({ name, cells }) =>
      element("div", {}, `${name}: `, element("b", {}, cells[index] ?? "null")),
    );
  return [element("b", {}, labels[index]), ...lines];
}

/** Keeps the tip within the chart, and off the point that it is about. */
function placeBeside(tip, { x, y }, isOnLine) {
  const { clientWidth, clientHeight } = tip.parentElement;
  const within = (start, room) => `${Math.max(0, Math.min(start, room))}px`;
  const left = isOnLine && x > clientWidth / 2 ? x - tip.offsetWidth - 12 : x + 12;
  tip.style.left = within(left, clientWidth - tip.offsetWidth);
  const top = y + 12 + tip.offsetHeight > clientHeight ? y - tip.offsetHeight - 12 : y + 12;
  tip.style.top = within(top, clientHeight - tip.offsetHeight);
}
