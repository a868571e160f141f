// npm run charts: opens the view on the sample, and serves it until Ctrl-C.
import { spawn } from "node:child_process";
import { serveHttp, withApps } from "../sample-app.js";
import { REVENUE_BY_MONTH, serveHost } from "./host.js";

console.log("Starting the sample, which its first start has to build.");
const sample = await serveHttp({ after: (stop) => process.on("exit", stop) });
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit());
const host = await serveHost(await withApps.modern.http(sample.url));

const url = host.urlOf("list_invoices_aggregate", REVENUE_BY_MONTH);
console.log(`The view is at ${url}`);
spawn(process.platform === "darwin" ? "open" : "xdg-open", [url], { stdio: "ignore" }).on(
  "error",
  () => console.log("Open that address in a browser."),
);
