import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { copyFileSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { JAR, serveHttp, withApps } from "./sample-app.js";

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

test("conformance with the charts", async (t) => {
  await passScenarios(t, await serveHttp(t));
});

test("conformance without the charts", async (t) => {
  const server = await serveHttp(t, {}, ["java", "-jar", jarWithoutCharts(t)]);
  await passScenarios(t, server);

  await t.test("a client that has MCP Apps is offered no view", async (t) => {
    for (const era of Object.values(withApps)) {
      const client = await era.http(server.url);
      t.after(client.close);
      assert.deepEqual(
        new Set((await client.tools()).map((tool) => tool._meta)),
        new Set([undefined]),
      );
    }
  });
});

/** The jar tool can't delete, so the copy gets an empty list of views. */
function jarWithoutCharts(t) {
  const folder = mkdtempSync(join(tmpdir(), "no-charts-"));
  t.after(() => rmSync(folder, { recursive: true }));
  const views = "META-INF/services/dev.pagewright.server.internal.view.View";
  mkdirSync(dirname(join(folder, views)), { recursive: true });
  writeFileSync(join(folder, views), "");
  const jar = join(folder, "sample-app.jar");
  copyFileSync(JAR, jar);
  execFileSync("jar", ["--update", "--no-compress", "--file", jar, "-C", folder, views]);
  return jar;
}

async function passScenarios(t, server) {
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
}
