// Needs the PostgreSQL server that steps/postgres starts and names in PGHOST, PGPORT and PGUSER.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { createHash, randomBytes } from "node:crypto";
import { createReadStream } from "node:fs";
import { createInterface } from "node:readline";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { assertEachOnce, INVOICES, modern, older, serveHttp } from "./sample-app.js";

function createDatabase(name) {
  const { PGHOST, PGPORT, PGUSER } = process.env;
  assert.ok(PGPORT, "Run this through .ci/steps/postgres");
  execFileSync("createdb", [name]);
  return {
    url: `jdbc:postgresql://${PGHOST}:${PGPORT}/${name}?user=${PGUSER}`,
    sql: (query) => execFileSync("psql", ["-XAt", "-c", query, name], { encoding: "utf8" }).trim(),
  };
}

test("results twice the size of the heap stream from PostgreSQL", async (t) => {
  const rows = 10 * INVOICES;
  const database = createDatabase("streaming");
  const client = await older.stdio({
    SAMPLE_JDBC_URL: database.url,
    SAMPLE_ROWS: `${rows}`,
    JAVA_OPTS: "-Xmx60m",
  });
  t.after(client.close);

  await t.test("an export has each row once", async () => {
    const file = await client.json("list_invoices_export", { output: "jsonl" });
    const ids = [];
    for await (const line of createInterface(createReadStream(file.path))) {
      ids.push(JSON.parse(line).id);
    }
    assert.ok(file.bytes > 120e6);
    assertEachOnce(ids, rows);
  });

  await t.test("a filtered aggregate equals PostgreSQL's own to the last digit", async () => {
    const answer = await client.text("list_invoices_aggregate", {
      customer: "ER",
      issued_from: "2024-02-01",
      issued_to: "2026-12-01",
      min_amount: "50.05",
      group_by: ["status"],
      sum: ["amount"],
      response_format: "json",
    });
    const { items } = JSON.parse(answer, (_key, value, { source }) =>
      typeof value === "number" ? source : value,
    );

    const expected = database.sql(`
      SELECT status, COUNT(*), SUM(amount) FROM invoice
      WHERE customer ILIKE '%er%' AND issued_on BETWEEN '2024-02-01' AND '2026-12-01' AND amount >= 50.05
      GROUP BY status ORDER BY status`);
    assert.equal(JSON.parse(answer).computed_in, "database");
    assert.equal(items.length, 5);
    assert.equal(items.map((group) => Object.values(group).join("|")).join("\n"), expected);
  });

  await t.test("no transaction is left open", () => {
    assert.equal(
      database.sql("SELECT COUNT(*) FROM pg_stat_activity WHERE state LIKE 'idle in%'"),
      "0",
    );
  });
});

test("aggregates by offset are right or an error while rows arrive at the head", async (t) => {
  const database = createDatabase("busy");
  const client = await older.stdio({ SAMPLE_JDBC_URL: database.url, SAMPLE_ROWS: "10" });
  t.after(client.close);
  await client.text("list_customers", {});
  const [settled, sumOfSettled] = database
    .sql("SELECT COUNT(*), SUM(id) FROM customer")
    .split("|")
    .map(Number);

  // The newcomers have the ids -1, -2, ..., and each name sorts before all that came earlier.
  database.sql("CREATE SEQUENCE newcomer");
  const writer = spawn("psql", ["-Xq", "busy"], { stdio: ["pipe", "ignore", "inherit"] });
  t.after(() => writer.kill());
  const insert = `INSERT INTO customer
    SELECT -n, '!' || (9999999 - n), 'Oslo', 'NO', '', 30 FROM nextval('newcomer') n;\n`;

  // Inserts go by the calls and not by the clock, or a slow machine's table would outgrow its scans.
  const calls = 1500;
  let errors = 0;
  let newcomers = 0;
  let lastCallTook = 0;
  for (let call = 0; call < calls; call++) {
    const started = performance.now();
    const inserted =
      call % 5 === 0 &&
      setTimeout((lastCallTook * (call % 50)) / 50).then(() => writer.stdin.write(insert));
    try {
      const { items } = await client.json("list_customers_aggregate", {
        sum: ["id"],
        count_distinct: ["id"],
        response_format: "json",
      });
      // The count names the one state of the table that the other figures must fit.
      newcomers = items[0].row_count - settled;
      assert.deepEqual(items[0], {
        row_count: settled + newcomers,
        sum_id: sumOfSettled - (newcomers * (newcomers + 1)) / 2,
        count_distinct_id: settled + newcomers,
      });
    } catch (error) {
      if (!/^The rows shifted|^A row came twice/.test(error.message)) throw error;
      errors++;
    }
    lastCallTook = performance.now() - started;
    await inserted;
  }

  t.diagnostic(`${calls - errors} right, ${errors} errors, ${newcomers} inserts`);
  assert.ok(errors <= calls / 5, "An insert failed more than one scan");
  assert.ok(errors > 0, "No insert met a scan");
});

test("a query that waits for a lock is stopped in the database at the timeout", async (t) => {
  const database = createDatabase("blocked");
  const client = await older.stdio({
    SAMPLE_JDBC_URL: database.url,
    SAMPLE_ROWS: "10",
    PAGEWRIGHT_TIMEOUT: "5s",
  });
  t.after(client.close);
  await client.text("list_invoices_aggregate", {});
  // A prepared transaction keeps its lock after psql has gone.
  database.sql("BEGIN; LOCK invoice; PREPARE TRANSACTION 'blocker'");

  await assert.rejects(client.text("list_invoices", {}), /time/i);

  const waiting = () => database.sql("SELECT COUNT(*) FROM pg_locks WHERE NOT granted");
  for (let tries = 0; waiting() !== "0"; tries++) {
    assert.ok(tries < 100, "The query still waits");
    await setTimeout(100);
  }
  database.sql("ROLLBACK PREPARED 'blocker'");
  assert.match(await client.text("list_invoices", {}), /total 10\b/);
});

test("two replicas share a walk and a download, and one is killed midway", async (t) => {
  const database = createDatabase("replicas");
  const env = {
    SAMPLE_JDBC_URL: database.url,
    PAGEWRIGHT_SECRET: randomBytes(32).toString("hex"),
    PAGEWRIGHT_RATE_LIMIT: "0",
  };
  const replicas = await Promise.all(
    [older, modern].map(async (era) => {
      const server = await serveHttp(t, env);
      const client = await era.http(server.url);
      t.after(client.close);
      return { ...server, client };
    }),
  );
  const [doomed] = replicas;

  // Both find the database empty, and only one may seed it.
  for (const page of await Promise.all(
    replicas.map(({ client }) => client.text("list_invoices", {})),
  )) {
    assert.match(page, /total 24000\b/);
  }
  const payments = Number(database.sql("SELECT COUNT(*) FROM payment"));
  const file = await doomed.client.json("list_invoices_export", { output: "jsonl" });

  const ids = [];
  let cursor;
  const parts = [];
  const steps = Math.ceil(payments / 100);
  const partSize = Math.ceil(file.bytes / steps);
  const midway = Math.floor(steps / 2);
  let failovers = 0;
  for (let step = 0; step < steps; step++) {
    if (step === midway) await doomed.kill();
    const takeStep = async ({ client, url }) => ({
      page: await client.json("list_payments", { cursor, limit: 100, response_format: "json" }),
      part: await fetchRange(new URL(new URL(file.url).pathname, url), step * partSize, partSize),
    });

    // As a load balancer would: take turns, and try the other when a replica is down.
    const replica = replicas[step % 2];
    const { page, part } = await takeStep(replica).catch((error) => {
      if (replica !== doomed || step < midway) throw error;
      failovers++;
      return takeStep(replicas[1]);
    });
    ids.push(...page.items.map((payment) => payment.id));
    cursor = page.next_cursor;
    assert.equal(page.has_more, step < steps - 1);
    parts.push(part);
  }

  assert.ok(failovers > 0);
  assertEachOnce(ids, payments);
  const downloaded = Buffer.concat(parts);
  assert.equal(createHash("sha256").update(downloaded).digest("hex"), file.sha256);
  const lines = downloaded.toString().trimEnd().split("\n");
  assertEachOnce(
    lines.map((line) => JSON.parse(line).id),
    INVOICES,
  );
});

async function fetchRange(url, first, length) {
  const response = await fetch(url, { headers: { Range: `bytes=${first}-${first + length - 1}` } });
  assert.equal(response.status, 206);
  return Buffer.from(await response.arrayBuffer());
}
