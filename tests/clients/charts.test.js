import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { launchChromium, openView } from "./charts/browser.js";
import { REVENUE_BY_MONTH, serveHost } from "./charts/host.js";
import { INVOICES, JAR, modern, serveHttp, withApps } from "./sample-app.js";

const AGGREGATE = "list_invoices_aggregate";
const FORMATS = ["markdown", "json"];

const browser = await launchChromium();
after(() => browser.close());
const desktop = await browser.newPage({ viewport: { width: 760, height: 1100 } });
const phone = await browser.newPage({ viewport: { width: 360, height: 1100 }, hasTouch: true });

/** Returns a function that opens the view on a call of this client's. */
async function viewsOf(t, client) {
  const host = await serveHost(client);
  t.after(host.close);
  t.after(client.close);
  return (t, tool, args, page = desktop) => openView(t, page, host.urlOf(tool, args));
}

/** Returns the cells of a Markdown table that needs no escapes. */
function rowsOf(markdown) {
  const lines = markdown.split("\n").filter((line) => line.startsWith("|"));
  return lines.slice(2).map((line) => line.slice(2, -2).split(" | "));
}

test("on the sample, over HTTP", async (t) => {
  const server = await serveHttp(t);
  const client = await withApps.older.http(server.url);
  const open = await viewsOf(t, client);

  await t.test(
    "both eras read the same view, and a client without MCP Apps gets none",
    async (t) => {
      const [withView, without] = [
        await withApps.modern.http(server.url),
        await modern.http(server.url),
      ];
      t.after(withView.close);
      t.after(without.close);
      const tools = await withView.tools();
      const uri = tools[0]._meta.ui.resourceUri;

      assert.deepEqual(await withView.resource(uri), await client.resource(uri));
      assert.deepEqual(
        await without.tools(),
        tools.map(({ _meta, ...tool }) => tool),
      );
    },
  );

  for (const response_format of FORMATS) {
    const openIn = (t, tool, args) => open(t, tool, { ...args, response_format });

    await t.test(`months are a line, in ${response_format}`, async (t) => {
      const rows = rowsOf(await client.text(AGGREGATE, REVENUE_BY_MONTH));
      const view = await openIn(t, AGGREGATE, REVENUE_BY_MONTH);

      const { type, series } = await view.chart();
      assert.equal(type, "line");
      assert.deepEqual(series, [{ label: "revenue", points: rows.length }]);
      assert.deepEqual(await view.texts("td"), rows.flat());
      assert.deepEqual(await view.texts(".caution"), []);
      await view.find("canvas").hover({ position: { x: 420, y: 100 } });
      await view.find(".tip div").waitFor();
      const [month, revenue] = await view.texts(".tip b");
      assert.equal(revenue, rows.find((row) => row[0] === month)[2]);
    });

    await t.test(`categories are bars, with every digit, in ${response_format}`, async (t) => {
      const select = ["90071992547409930 + count(*) * 0.00010 as wide"];
      const args = { group_by: ["buyer.country"], select, sum: ["amount"] };
      const rows = rowsOf(await client.text(AGGREGATE, args));
      const view = await openIn(t, AGGREGATE, args);
      const column = (await view.texts("th")).indexOf("wide");
      const wide = rows.map((row) => row[column]);
      assert.match(wide[0], /^90071992547409930\.\d{4}0$/);

      await view.find("select").selectOption("wide");
      const { type, labels } = await view.chart();
      assert.equal(type, "bar");
      assert.deepEqual(
        labels,
        rows.map(([country]) => country),
      );
      await view.find("canvas").press("Home");
      assert.deepEqual(await view.texts(".tip b"), [rows[0][0], wide[0]]);
      await view.sortBy("wide");
      assert.deepEqual(await view.column(column + 1), wide.toSorted());
      await view.find("select").selectOption("sum_amount");
    });

    await t.test(`a page sorts, and says that it is a part, in ${response_format}`, async (t) => {
      const view = await openIn(t, "list_invoices", { fields: ["id", "amount", "paid_at"] });
      const amounts = await view.column(2);

      assert.match((await view.texts(".caution"))[0], /of 24000: this is not the whole result\./);
      assert.equal(await view.find("canvas").count(), 0);
      await view.sortBy("paid_at");
      await view.sortBy("paid_at");
      const paid = await view.column(3);
      assert.ok(paid.includes(""));
      assert.deepEqual(paid, paid.toSorted().reverse());
      await view.sortBy("amount");
      assert.deepEqual(
        await view.column(2),
        amounts.toSorted((a, b) => a - b),
      );
      assert.match(await view.find("section .note").textContent(), /Only the rows of this answer/);
    });

    await t.test(`a cut aggregate and its warnings stand out, in ${response_format}`, async (t) => {
      const args = {
        group_by: ["customer"],
        select: ["max(id) * 0 as tie"],
        sort: ["tie"],
        limit: 5,
      };
      const { warnings } = await client.json(AGGREGATE, { ...args, response_format: "json" });
      const view = await openIn(t, AGGREGATE, args);

      const [extent, ...others] = await view.texts(".caution");
      assert.match(
        extent,
        /the first 5 of \d+ groups|5 groups of \d+: this is not the whole result/,
      );
      assert.deepEqual(
        others,
        warnings.map((warning) => `Warning: ${warning}`),
      );
    });

    await t.test(`figures of several reads say so, in ${response_format}`, async (t) => {
      const view = await openIn(t, "list_payments_aggregate", {
        group_by: ["method"],
        sum: ["amount"],
      });

      assert.match(
        (await view.texts(".caution")).join(),
        /It took \d+ reads, and rows may have changed/,
      );
    });

    await t.test(`an empty result has no table, in ${response_format}`, async (t) => {
      const view = await openIn(t, AGGREGATE, { group_by: ["status"], where: ["amount < 0"] });

      assert.match(await view.find("main").textContent(), /(0|No) groups\./);
      assert.equal(await view.find("table, canvas").count(), 0);
    });
  }

  await t.test("a second key makes several lines, in the order of time", async (t) => {
    const args = {
      group_by: ["status", "issued_on:quarter"],
      sum: ["amount"],
      sort: ["-sum_amount"],
    };
    const view = await open(t, AGGREGATE, args);

    const { series } = await view.chart();
    assert.deepEqual(series.map(({ label }) => label).sort(), [
      "DRAFT",
      "OPEN",
      "OVERDUE",
      "PAID",
      "VOID",
    ]);
    await view.find("canvas").press("Home");
    assert.equal((await view.texts(".tip b"))[0], (await view.column(2)).sort()[0]);
  });

  await t.test("a line says what it leaves out", async (t) => {
    const view = await open(t, AGGREGATE, { group_by: ["customer", "paid_at:year"] });

    assert.equal((await view.chart()).series.length, 8);
    assert.match(
      await view.find("figure .note").textContent(),
      /8 largest of \d+ lines.*paid_at_year is null/,
    );
  });

  await t.test("an empty text and a null are two groups", async (t) => {
    const key = "case status when PAID then '' when OPEN then 'open' end as state";
    const view = await open(t, AGGREGATE, { group_by: [key] });

    assert.deepEqual((await view.chart()).labels, ["", "open", "null"]);
  });

  await t.test("one group is shown as its figures", async (t) => {
    const args = { select: ["revenue", "avg(amount)"] };
    const view = await open(t, AGGREGATE, args);

    assert.deepEqual(await view.texts("dt"), ["row_count", "revenue", "avg_amount"]);
    assert.deepEqual([await view.texts("dd")], rowsOf(await client.text(AGGREGATE, args)));
  });

  await t.test("of 5,000 categories the largest are bars, and all are sorted", async (t) => {
    const view = await open(t, AGGREGATE, {
      group_by: ["number"],
      sum: ["amount"],
      where: ["id <= 5000"],
    });

    assert.match(await view.find("figure .note").textContent(), /20 largest of 5000 groups/);
    await view.sortBy("sum_amount");
    await view.sortBy("sum_amount");
    assert.deepEqual((await view.column(1)).slice(0, 20), (await view.chart()).labels);
    await view.find("text=Show more").click();
    assert.equal(await view.find("tbody tr").count(), 1000);
    assert.match(await view.find("section .note").textContent(), /Showing 1000 of 5000 rows/);
  });

  await t.test("5,000 periods are one line", async (t) => {
    const args = {
      group_by: ["date '2000-01-01' + id as day"],
      sum: ["amount"],
      where: ["id <= 5000"],
    };
    const view = await open(t, AGGREGATE, args);

    assert.deepEqual((await view.chart()).series, [{ label: "sum_amount", points: 5000 }]);
  });

  await t.test("an error is shown whole", async (t) => {
    const args = { limit: 500, minAmount: 1 };
    const view = await open(t, "list_invoices", args);

    const { content } = await client.call("list_invoices", args);
    assert.deepEqual(await view.texts("[role=alert]"), [content[0].text]);
  });

  await t.test("a page of bullets is a list", async (t) => {
    const { items } = await client.json("list_customers", { response_format: "json" });
    const view = await open(t, "list_customers", {});

    assert.deepEqual(
      await view.texts("li b"),
      items.map(({ name }) => name),
    );
  });

  await t.test("an inline export is a table, with its lists as JSON", async (t) => {
    const args = { where: ["id <= 30"], fields: ["id", "lines"] };
    const view = await open(t, "list_itemized_invoices_export", args);

    const lists = await view.column(2);
    assert.equal(lists.length, 30);
    assert.match(lists.join(), /"product":"Postage","quantity":1,"unit_price":4\.90\}/);
  });

  await t.test("the host opens an export's link", async (t) => {
    const view = await open(t, "list_invoices_export", { output: "csv", fields: ["id"] });

    const download = view.page.waitForEvent("download");
    await view.find("a").press("Enter");
    const lines = readFileSync(await (await download).path(), "utf8")
      .trim()
      .split("\n");
    assert.equal(lines.length, INVOICES + 1);
  });

  await t.test("a link that the host refuses becomes its address", async (t) => {
    const view = await open(t, AGGREGATE, { group_by: ["status"], output: "xlsx" });
    await view.page.evaluate(() => {
      globalThis.bridge.onopenlink = async () => ({ isError: true });
    });

    const url = await view.find("a").getAttribute("href");
    await view.find("a").click();
    assert.equal(await view.find("code").textContent(), url);
  });

  await t.test("the keyboard reaches the figures, the chart and the sort", async (t) => {
    const view = await open(t, AGGREGATE, REVENUE_BY_MONTH);
    const [months, counts] = [await view.column(1), await view.column(2)];
    const press = async (...keys) => {
      for (const key of keys) await view.find(":focus").press(key);
    };

    await view.find("select").focus();
    await press("ArrowDown", "Tab", "End", "ArrowLeft");
    assert.deepEqual(await view.texts("[role=status] b"), [months.at(-2), counts.at(-2)]);
    await press("Tab", "Tab", "Enter", "Space");
    assert.deepEqual(await view.column(1), months.toReversed());
    assert.deepEqual(await view.texts("[aria-sort=descending]"), ["month"]);
  });

  await t.test("it follows the host's theme", async (t) => {
    const view = await open(t, AGGREGATE, REVENUE_BY_MONTH);
    const background = () =>
      view.find("body").evaluate((body) => getComputedStyle(body).backgroundColor);
    assert.equal(await background(), "rgb(255, 255, 255)");

    await view.page.evaluate(async () => {
      const variables = { "--color-text-secondary": "light-dark(#010203, #c0c1c2)" };
      globalThis.bridge.setHostContext({ theme: "dark", styles: { variables } });
    });
    await view.find("html[style*=dark]").waitFor();
    assert.equal(await background(), "rgb(27, 28, 31)");
    assert.equal((await view.chart()).labelColour, "rgb(192, 193, 194)");
  });

  await t.test("an interceptor's own text is shown whole", async (t) => {
    const view = await open(t, "list_invoices", {});

    for (const text of ["<b>Closed</b> today", "# Closed\n\n## Until Monday", '{"items":[1]}']) {
      await view.page.evaluate(
        (text) => globalThis.bridge.sendToolResult({ content: [{ type: "text", text }] }),
        text,
      );
      await view.find("main").filter({ hasText: text }).waitFor();
      assert.deepEqual(await view.texts("main > *"), [text]);
    }
  });

  await t.test("it answers a cancellation and a teardown", async (t) => {
    const view = await open(t, "list_invoices", {});

    await view.page.evaluate(() => globalThis.bridge.sendToolCancelled({}));
    assert.deepEqual(await view.page.evaluate(() => globalThis.bridge.teardownResource({})), {});
    assert.deepEqual(await view.texts("main"), ["The call was cancelled."]);
  });

  for (const [name, tool, args] of [
    ["a line", AGGREGATE, REVENUE_BY_MONTH],
    ["a bar chart", AGGREGATE, { group_by: ["customer"], sum: ["amount"] }],
    ["a page", "list_payments", {}],
  ]) {
    await t.test(`${name} fits a phone`, async (t) => {
      const view = await open(t, tool, args, phone);

      if (tool === AGGREGATE) {
        await view.find("canvas").tap();
        await view.find(".tip div").waitFor();
      }
      assert.equal(await view.find("html").evaluate((html) => html.scrollWidth), 360);
    });
  }
});

const PLANTED = [
  '<img src="x" onerror="document.title = 1">',
  "</script><script>document.title = 2</script>",
  "![a](x) [b](javascript:1) <style>*{display:none}</style>",
  " a|b \\| `c` **d** _e_ &amp; &#10; ~~f~~\n# g\\",
  "*null*",
  "http://127.0.0.1/ www.example.com a_b@example.com 😀",
];

/** Returns the URL of a database whose customers have the planted names. */
function plantedDatabase(t) {
  const folder = mkdtempSync(join(tmpdir(), "planted-"));
  t.after(() => rmSync(folder, { recursive: true }));
  const inserts = PLANTED.map(
    (name, id) =>
      `INSERT INTO customer VALUES (${id}, '${name}', 'Lyon', 'FR', 'a@example.com', 30);`,
  );
  const script = join(folder, "planted.sql");
  const schema = "RUNSCRIPT FROM 'classpath:/dev/pagewright/sample/schema.sql';";
  writeFileSync(script, [schema, ...inserts].join("\n"));
  const url = `jdbc:h2:${folder}/planted`;
  execFileSync("java", ["-cp", JAR, "org.h2.tools.RunScript", "-url", url, "-script", script]);
  return url;
}

test("on planted data, over stdio", async (t) => {
  const client = await withApps.modern.stdio({ SAMPLE_JDBC_URL: plantedDatabase(t) });
  const open = await viewsOf(t, client);
  const names = PLANTED.toSorted();

  async function openAsText(t, tool, args) {
    const view = await open(t, tool, args);
    assert.equal(await view.find("main :is(a, img, script, style)").count(), 0);
    assert.deepEqual(await view.texts("title"), ["Tables and charts"]);
    return view;
  }

  await t.test("markup in a bullet stays text", async (t) => {
    const view = await openAsText(t, "list_customers", {});

    assert.deepEqual((await view.texts("li b")).sort(), names);
  });

  for (const response_format of FORMATS) {
    await t.test(
      `markup in cells, columns and the chart stays text, in ${response_format}`,
      async (t) => {
        const column = "<img src=x>";
        const args = { group_by: ["name"], select: [`max(id) as "${column}"`], response_format };
        const view = await openAsText(t, "list_customers_aggregate", args);

        assert.deepEqual(await view.texts("th"), ["name", "row_count", column]);
        assert.deepEqual(await view.column(1), names);
        assert.deepEqual((await view.chart()).labels, names);
        for (const name of names) {
          await view.find("canvas").press("ArrowDown");
          assert.equal((await view.texts(".tip b"))[0], name);
        }
      },
    );
  }

  await t.test("markup in a warning stays text", async (t) => {
    const args = { where: ["name = '<img src=x>'"] };
    const { warnings } = await client.json("list_customers", { ...args, response_format: "json" });
    const view = await openAsText(t, "list_customers", args);

    assert.match(warnings.join(), /<img src/);
    assert.deepEqual(
      await view.texts(".caution"),
      warnings.map((warning) => `Warning: ${warning}`),
    );
  });

  await t.test("markup in an error stays text", async (t) => {
    const view = await openAsText(t, "list_customers", { limit: "<img src=x>" });

    assert.match(await view.find(".error").textContent(), /<img src=x>/);
  });

  await t.test("an export's file is named by its path", async (t) => {
    const view = await openAsText(t, "list_customers_export", { output: "jsonl" });

    assert.match(readFileSync(await view.find("code").textContent(), "utf8"), /"city":"Lyon"/);
  });
});
