import assert from "node:assert/strict";
import { test } from "node:test";
import { assertEachOnce, INVOICES, modern, older, serveHttp } from "./sample-app.js";

for (const era of [older, modern]) {
  test(`over stdio, on ${era.name}`, async (t) => {
    const client = await era.stdio();
    t.after(client.close);

    await t.test("the tools are listed as read-only", async () => {
      const tools = await client.tools();
      assert.equal(tools.filter((tool) => tool.annotations.readOnlyHint).length, 12);
    });

    await t.test("a JSON walk gives each invoice once", async () => {
      const ids = [];
      let offset = 0;
      while (offset !== undefined && ids.length <= INVOICES) {
        const args = { offset, limit: 100, response_format: "json" };
        const page = await client.json("list_invoices", args);
        ids.push(...page.items.map((invoice) => invoice.id));
        assert.equal(page.has_more, ids.length < INVOICES);
        offset = page.next_offset;
      }
      assertEachOnce(ids, INVOICES);
    });

    await t.test("a Markdown walk gives each invoice once", async () => {
      const ids = [];
      let offset = "0";
      while (offset !== undefined && ids.length <= INVOICES) {
        const page = await client.text("list_invoices", { offset: Number(offset), limit: 97 });
        ids.push(...Array.from(page.matchAll(/^\| (\d+) \|/gm), (row) => Number(row[1])));
        offset = page.match(/Next page: offset=(\d+)/)?.[1];
      }
      assertEachOnce(ids, INVOICES);
    });

    await t.test("an export too large for the client is an error, not a disconnect", async () => {
      await assert.rejects(client.text("list_invoices_export", { output: "inline" }), /jsonl/);
      assert.equal((await client.json("list_invoices_export", {})).count, INVOICES);
    });
  });
}

test("over HTTP", async (t) => {
  const server = await serveHttp(t);

  for (const era of [older, modern]) {
    await t.test(`a 12.4 MB inline export arrives whole on ${era.name}`, async (t) => {
      const client = await era.http(server.url);
      t.after(client.close);

      const text = await client.text("list_invoices_export", { output: "inline" });

      assert.equal((Buffer.byteLength(text) / 1e6).toFixed(1), "12.4");
      const { count, items } = JSON.parse(text);
      assert.equal(count, INVOICES);
      assertEachOnce(
        items.map((invoice) => invoice.id),
        INVOICES,
      );
    });
  }
});
