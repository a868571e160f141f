const COLOURS = "#3b7ddd #e8833a #2fa37c #d1567f #8f6fd8 #b8960c #29a3c2 #8a8f98".split(" ");
const MAX_DOTS = 60;
const CHARACTER_WIDTH = 7;

const shortNumber = new Intl.NumberFormat("en", {
  notation: "compact",
  maximumSignificantDigits: 12,
});

/**
 * Draws a plot with Chart.js. Only here do numbers become floats.
 *
 * @param {HTMLCanvasElement} canvas in the document, whose styles give the theme
 * @param {import("./plot.js").Plot} plot
 * @param {(index: number) => void} onHover
 */
export function draw(canvas, plot, onHover) {
  const { Chart } = globalThis;
  const { color, borderColor, fontFamily } = getComputedStyle(canvas);
  Object.assign(Chart.defaults, { color, borderColor });
  Chart.defaults.font.family = fontFamily;

  const values = {
    beginAtZero: true,
    border: { display: false },
    grid: { color: borderColor },
    ticks: { color, maxTicksLimit: 6, maxRotation: 0, callback: shortNumber.format },
  };
  const { type, data, options } = (plot.places ? lineChart : barChart)(plot, values);
  return new Chart(canvas, {
    type,
    data,
    options: {
      ...options,
      animation: false,
      maintainAspectRatio: false,
      interaction: { mode: "index", intersect: false, axis: options.indexAxis },
      onHover: (_, [nearest]) => nearest && onHover(nearest.index),
      plugins: {
        tooltip: { enabled: false },
        legend: {
          display: plot.series.length > 1,
          position: "bottom",
          onClick: null,
          labels: { boxWidth: 10, boxHeight: 10 },
        },
      },
    },
  });
}

/** The bars lie flat, which leaves room for their labels on a phone. */
function barChart({ labels, series: [{ cells }] }, values) {
  const ticks = {
    autoSkip: false,
    callback(index) {
      return shortened(labels[index], (0.4 * this.chart.width) / CHARACTER_WIDTH);
    },
  };
  const bars = { data: cells.map(floatOf), backgroundColor: COLOURS[0], borderRadius: 3 };
  return {
    type: "bar",
    data: { labels, datasets: [bars] },
    options: { indexAxis: "y", scales: { x: values, y: { grid: { display: false }, ticks } } },
  };
}

function lineChart({ labels, places, series }, values) {
  const step = places.slice(1).reduce((least, x, i) => Math.min(least, x - places[i]), Infinity);
  // Months differ in length, so a gap is well over one step.
  const isGap = ({ p0, p1 }) => p0.skip || p1.skip || p1.parsed.x - p0.parsed.x > 1.5 * step;
  const datasets = series.map(({ name, cells }, line) => {
    const hasDots = cells.filter((cell) => floatOf(cell) !== null).length <= MAX_DOTS;
    return {
      label: shortened(name, 32),
      data: cells.map((cell, index) => ({ x: places[index], y: floatOf(cell) })),
      borderColor: COLOURS[line],
      pointBackgroundColor: COLOURS[line],
      backgroundColor: series.length === 1 ? `${COLOURS[line]}1f` : COLOURS[line],
      fill: series.length === 1,
      borderWidth: hasDots ? 2 : 1,
      pointRadius: hasDots ? 2 : 0,
      pointHoverRadius: 5,
      spanGaps: true,
      segment: hasDots
        ? { borderDash: (segment) => (isGap(segment) ? [3, 4] : undefined) }
        : undefined,
    };
  });
  const periods = {
    type: "linear",
    min: places[0],
    max: places.at(-1),
    grid: { drawOnChartArea: false },
    afterBuildTicks(axis) {
      const room = (labels.at(-1).length + 5) * CHARACTER_WIDTH;
      axis.ticks = spacedTicks(places, ((axis.max - axis.min) * room) / axis.maxWidth);
    },
    ticks: { maxRotation: 0, callback: (place) => labels[places.indexOf(place)] },
  };
  return {
    type: "line",
    data: { datasets },
    options: { indexAxis: "x", clip: false, scales: { x: periods, y: values } },
  };
}

/** Returns ticks on real periods, at least `distance` apart. */
function spacedTicks(places, distance) {
  const ticks = [{ value: places[0] }];
  for (const value of places) {
    if (value - ticks.at(-1).value >= distance) ticks.push({ value });
  }
  return ticks;
}

function floatOf(cell) {
  const float = Number.parseFloat(cell);
  return Number.isFinite(float) ? float : null;
}

function shortened(text, length) {
  const characters = [...text];
  return characters.length > length ? `${characters.slice(0, length - 1).join("")}…` : text;
}
