import assert from "node:assert/strict";
import { test } from "node:test";
import { basic, connect, distinct, serve } from "./hosts.js";
import { older } from "./sample-app.js";

test("Quarkus, through ToolHost", async (t) => {
  const mcp = (await serve(t, "target/quarkus-app/quarkus-run.jar", [])).url("/mcp");
  const first = await connect(t, older, mcp, basic("first"));
  const second = await connect(t, older, mcp, basic("second"));

  await t.test("the tools are listed beside the application's own", async () => {
    const ours = ["list_my_loans", "list_my_loans_aggregate", "list_my_loans_export"];
    assert.deepEqual((await first.names()).sort(), [...ours, "opening_hours"]);
    const tool = (await first.tools()).find((each) => each.name === "list_my_loans");
    assert.equal(tool.annotations.readOnlyHint, true);
    assert.equal(tool.inputSchema.properties.limit.type, "integer");
  });

  await t.test("a page has Panache's public fields, and those of a lazy association", async () => {
    const page = await first.page("list_my_loans", { limit: 1 });
    assert.deepEqual(page.items, [{ id: 1, reader: "first", fee: 0.1, book: { title: "book-2" } }]);
  });

  await t.test("two users at once each scan their own rows", async () => {
    const own = async (client, reader) => {
      const args = { group_by: ["reader"], sum: ["fee"] };
      const totals = await client.page("list_my_loans_aggregate", args);
      assert.deepEqual(totals.items, [{ reader, row_count: 2500, sum_fee: 250 }]);
      const all = await client.json("list_my_loans_export", { where: ["book.title=book-1"] });
      assert.equal(all.count, 500);
      assert.deepEqual(distinct(all, "reader"), [reader]);
    };
    await Promise.all([own(first, "first"), own(second, "second")]);
  });

  await t.test("a wrong argument and an anonymous caller get errors", async (t) => {
    await assert.rejects(first.text("list_my_loans", { limt: 1 }), /limit/);
    const anonymous = await connect(t, older, mcp);
    await assert.rejects(anonymous.text("list_my_loans", {}), /Sign in first/);
  });
});
