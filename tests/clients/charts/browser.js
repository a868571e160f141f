// Opens views in Chromium, and fails a test in which one makes a request or logs an error.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { chromium } from "playwright-core";

export function launchChromium() {
  return chromium.launch({
    executablePath: execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim(),
    args: ["--disable-gpu", "--disable-quic"],
  });
}

/** Resolves once the view at the host's `url` shows its answer. */
export async function openView(t, page, url) {
  page.setDefaultTimeout(60_000);
  const faults = [];
  page.on(
    "request",
    (request) => request.frame() === page.mainFrame() || faults.push(request.url()),
  );
  // A request that the view's own policy blocks is logged as an error.
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  page.on("pageerror", (error) => faults.push(error.stack));
  t.after(async () => {
    if (process.env.SCREENSHOTS) {
      const path = join(process.env.SCREENSHOTS, `${t.name.replace(/\W+/g, "-")}.png`);
      await page.locator("iframe").screenshot({ path });
    }
    // The next test takes the same page, as a new one is slow to open.
    page.removeAllListeners();
    await page.mouse.move(0, 0);
    assert.deepEqual(faults, []);
  });

  await page.goto(url);
  const view = page.frameLocator("iframe");
  await view.locator("h1, .error").waitFor();
  return {
    page,
    find: (selector) => view.locator(selector),
    texts: (selector) => view.locator(selector).allTextContents(),
    column: (number) => view.locator(`td:nth-child(${number})`).allTextContents(),
    sortBy: (name) => view.getByRole("button", { name }).click(),
    /** Returns what Chart.js has drawn. */
    chart: () =>
      view.locator("canvas").evaluate((canvas) => {
        const { config, data, scales } = globalThis.Chart.getChart(canvas);
        return {
          type: config.type,
          labels: data.labels,
          series: data.datasets.map(({ label, data }) => ({ label, points: data.length })),
          labelColour: scales.x.options.ticks.color,
        };
      }),
  };
}
