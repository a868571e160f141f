import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { serveHttp } from "./sample-app.js";

const here = (path) => fileURLToPath(new URL(path, import.meta.url));

// The other scenarios call tools, prompts and resources that only a test fixture has.
const suites = [
  {
    name: "conformance-2025",
    options: [],
    scenarios: ["server-initialize", "ping", "tools-list", "dns-rebinding-protection"],
  },
  {
    name: "conformance-2026",
    options: ["--spec-version", "2026-07-28", "--expected-failures", here("not-applicable.yml")],
    scenarios: [
      "tools-list",
      "http-header-validation",
      "dns-rebinding-protection",
      "server-stateless",
      "caching",
    ],
  },
];

test("conformance", async (t) => {
  const server = await serveHttp(t);

  for (const { name, options, scenarios } of suites) {
    for (const scenario of scenarios) {
      await t.test(`${name} ${scenario}`, (t) => {
        const program = here(`node_modules/${name}/dist/index.js`);
        const args = [
          program,
          "server",
          "--url",
          server.url.href,
          "--scenario",
          scenario,
          ...options,
        ];
        const run = spawnSync(process.execPath, args, { encoding: "utf8" });

        assert.equal(run.status, 0, run.stdout + run.stderr);
        const [summary] = run.stdout.match(/Passed: [1-9].*/) ?? assert.fail(run.stdout);
        t.diagnostic(summary);
      });
    }
  }
});
