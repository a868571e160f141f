// Holds the tools of tests/hosts/payroll to its REST endpoints, which say what each user may read.
import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { basic, connect, serve } from "./hosts.js";
import { modern } from "./sample-app.js";

const jar = "target/payroll.jar";
const data = `${process.env.HOST_FOLDER}/data`;

// Every text and number is planted: it stands in one cell, and is known by its eight digits.
let last = 0;
const number = { type: "bigint", value: () => 73_000_000 + 1013 * ++last };
const text = { type: "varchar", value: () => `'Planted${number.value()}'` };
const tenant = { type: "varchar", value: (id) => (id % 2 ? "'north'" : "'south'") };
const reference = { type: "bigint", value: (id) => id };
const PLANTED = /(?<![0-9a-f])73\d{6}(?![0-9a-f])|(?<=planted)73\d{6}/gi;
const plantedIn = (text) => [...new Set(text.match(PLANTED))].sort();

const tables = {
  salary: { grade: text, amount: number },
  review: { verdict: text },
  expense: { tenant, purpose: text, amount: number },
  receipt: { tenant, shop: text },
  payslip: { remark: text },
  product: { title: text, purchase_cost: number },
  member: { password: text, reset_key: text, address: text },
  post: { title: text, author_id: reference },
  report: { post_id: reference, complaint: text },
};

/** Each tool, the endpoint beside it, and each path to a planted value that a caller might try. */
const tools = [
  ["list_salaries", "/admin/salaries", "grade", "amount"],
  ["list_reviews", "/api/reviews", "verdict"],
  ["list_expenses", "/api/expenses", "purpose", "amount"],
  ["query_expenses", "/api/expenses", "purpose", "amount"],
  ["list_receipts", "/api/receipts", "shop"],
  ["query_receipts", "/api/receipts", "shop"],
  ["list_payslips", "/api/payslips", "remark"],
  ["query_payslips", "/api/payslips", "remark"],
  ["list_catalogue", "/api/products", "title", "purchase_cost"],
  ["list_posts", "/api/posts", "title", "author.reset_key", "author.address", "reports.complaint"],
];
const users = ["north-STAFF-ADMIN", "north-STAFF-MANAGER", "north-STAFF", "south-STAFF", "south"];

mkdirSync(data, { recursive: true });
for (const database of ["current", "archive"]) {
  const statements = Object.entries(tables).flatMap(([table, columns]) => [
    `create table ${table} (id bigint primary key, ${Object.entries(columns).map(([name, { type }]) => `${name} ${type}`)})`,
    ...[1, 2, 3, 4].map(
      (id) =>
        `insert into ${table} values (${id}, ${Object.values(columns).map(({ value }) => value(id))})`,
    ),
  ]);
  writeFileSync(`${data}/${database}.sql`, statements.join(";\n"));
}

const RULES = "--spring.profiles.active=rules";
const NO_PRODUCTS = "--pagewright.exclude-tools=list_products*";
const start = (t, ...args) => serve(t, jar, [`--payroll.data=${data}`, ...args]);

test("the start refuses what would show more than the endpoints do", async (t) => {
  await assert.rejects(
    start(t, NO_PRODUCTS),
    /Nothing says who may call .*list_salaries_export.*pagewright\.access=hasRole/s,
  );
  await assert.rejects(
    start(t, RULES, NO_PRODUCTS, "--payroll.method-security=false"),
    /Nothing enforces @PreAuthorize .*@EnableMethodSecurity/,
  );
  await assert.rejects(start(t, RULES), /list_products.*hiddenFields = .*purchase_cost/s);
});

test("no tool gives a user what the endpoints withhold", async (t) => {
  const app = await start(t, RULES, NO_PRODUCTS);
  assert.deepEqual(plantedIn(app.log.join("\n")), []);

  for (const user of users) {
    const client = await connect(t, modern, app.url("/mcp"), basic(user));
    await t.test(user, async () => {
      const allowed = new Set();
      const logStart = app.log.length;
      for (const [tool, endpoint, ...paths] of tools) {
        const response = await fetch(app.url(endpoint), { headers: basic(user) });
        assert.ok([200, 403].includes(response.status), `${endpoint}: ${response.status}`);
        const shown = plantedIn(await response.text());
        for (const value of shown) allowed.add(value);

        const answers = await everyAnswer(client, tool, paths);
        if (tool.endsWith("_receipts") && response.ok) {
          // Its filter is on only below /api.
          assert.match(answers, /pagewright\.optional-filters=apiTenant/);
          assert.deepEqual(plantedIn(answers), [], tool);
        } else {
          assert.deepEqual(plantedIn(answers), shown, tool);
        }
      }
      assert.deepEqual(plantedIn(JSON.stringify(await client.tools())), []);

      // Another user's call, whose line tells that the log is complete.
      const next = await connect(t, modern, app.url("/mcp"), basic(`after${user}-STAFF`));
      await next.text("list_catalogue", {});
      await app.logged(`caller="after${user}-STAFF"`);
      const logged = plantedIn(app.log.slice(logStart).join("\n"));
      assert.deepEqual(
        logged.filter((value) => !allowed.has(value)),
        [],
      );
    });
  }

  await t.test("a manager may list the reviews, but get no file of them", async () => {
    const client = await connect(t, modern, app.url("/mcp"), basic("north-STAFF-MANAGER"));
    const names = (await client.names()).filter((name) => /reviews|salaries/.test(name));
    assert.deepEqual(names, ["list_reviews", "list_reviews_aggregate"]);
    await assert.rejects(client.text("list_reviews_export", {}));
    await assert.rejects(client.text("list_reviews_aggregate", { output: "csv" }));
  });
});

/** Returns the text of every page, figure, hint, error and file that these calls give. */
async function everyAnswer(client, tool, paths) {
  const calls = [
    [tool, {}],
    [tool, { response_format: "json" }],
    [`${tool}_export`, { output: "csv" }],
    [`${tool}_export`, { output: "jsonl" }],
    ...paths.flatMap((path) => [
      [tool, { fields: [path], sort: [`-${path}`], limit: 1 }],
      [tool, { where: [`${path} = 'planted'`] }],
      [tool, { where: [`cast(${path} as date) > today`] }],
      [`${tool}_aggregate`, { select: [`min(${path})`, `max(${path})`] }],
      [`${tool}_aggregate`, { group_by: [path], output: "csv" }],
    ]),
  ];
  const answers = [];
  for (const [name, args] of calls) {
    const answer = await client.text(name, args).catch((error) => error.message);
    answers.push(answer);
    for (const link of answer.match(/http:\/\/[^\s"')>]+\/exports\/[^\s"')>]+/g) ?? []) {
      const file = await fetch(link, { headers: client.headers });
      assert.equal(file.status, 200, link);
      answers.push(await file.text());
    }
  }
  assert.doesNotMatch(answers.join("\n"), /incident/, tool);
  return answers.join("\n");
}
