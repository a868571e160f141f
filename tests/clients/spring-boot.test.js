import assert from "node:assert/strict";
import { test } from "node:test";
import { ClientCredentialsProvider } from "@modelcontextprotocol/client";
import { ClientCredentialsProvider as OlderProvider } from "@modelcontextprotocol/sdk/client/auth-extensions.js";
import { basic, callOverStdio, connect, distinct, serve, startIssuer } from "./hosts.js";
import { modern, older } from "./sample-app.js";

const starter = "target/starter.jar";
const springAi = "target/spring-ai.jar";
const firstTeam = { name: "list_teams", arguments: { limit: 1 } };
const staff = { roles: ["STAFF"] };
const forwarded = { "X-Forwarded-Host": "desk.example", "X-Forwarded-Proto": "https" };

test("the starter, with JWT", async (t) => {
  const issuer = await startIssuer(t, staff);
  const args = [
    "--spring.profiles.active=jwt",
    "--server.forward-headers-strategy=native",
    "--spring.lifecycle.timeout-per-shutdown-phase=4s",
  ];
  const app = await serve(t, starter, args, { ISSUER_URL: issuer.url });
  const mcp = app.url("/mcp");
  const [first, second] = await twoUsers(t, issuer, mcp, modern, older);
  const get = async (path) => (await fetch(app.url(path), { headers: first.headers })).json();

  await t.test("one annotation serves a repository, on both eras", async () => {
    for (const client of [first, second]) {
      const page = await client.page("list_teams", { limit: 2 });
      assert.deepEqual(distinct(page, "name"), ["team-1", "team-2"]);
      assert.equal(page.total, 4000);
    }
  });

  await t.test("no token, or one for another audience, is refused", async () => {
    await assert.rejects(older.http(mcp));
    await assert.rejects(older.http(mcp, issuer.bearer({ sub: "first", aud: "other" })));
  });

  await assertUsersAreApart(t, first, second);
  await assertDiscovery(t, issuer, app.url("/"), "mcp", "audit");
  await assertForwardedHost(t, mcp, first.headers, "mcp");

  await t.test("a caller's text can't forge a line of the log", async () => {
    const forged = "1\nINFO forged";
    await assert.rejects(first.text("list_shelf", { shelf: forged }), /incident/);
    await assert.rejects(first.text(forged, {}));
    await post(mcp, first.headers, { method: forged });
    await post(mcp, first.headers, { method: forged, id: undefined });
    await first.text("list_shelf", { shelf: "1" });
    await app.logged('tool=list_shelf caller="first" rows=1');

    assert.ok(!app.log.some((line) => line.startsWith("INFO forged")));
    const cause = app.log.findIndex((line) => /^Caused by: .*"1\\nINFO forged"$/.test(line));
    assert.match(app.log[cause], /java\.lang\.NumberFormatException/);
    assert.match(app.log[cause + 1], /^\tat /);
  });

  await t.test("a token's scopes decide what is listed", async () => {
    assert.ok((await first.names()).includes("list_audited_tickets"));
    assert.ok(!(await second.names()).includes("list_audited_tickets"));
  });

  await t.test("the rule keeps a guest from each tool that has no guard of its own", async (t) => {
    const guest = await connect(t, modern, mcp, issuer.bearer({ sub: "guest", scope: "audit" }));
    const pages = (await guest.names()).filter((name) => !/_(aggregate|export)$/.test(name));
    assert.deepEqual(pages.sort(), ["list_all_tickets", "list_audited_tickets"]);
    await assertNoTeams(guest);
  });

  await t.test("the log says who may call each tool, and its fields", async () => {
    const line = async (tool) => (await app.logged(`  ${tool}  `)).trim().split(/ {2,}/).slice(1);
    assert.deepEqual(await line("list_teams"), ["hasRole('STAFF')", "id, name"]);
    assert.deepEqual(await line("list_teams_export"), ["hasRole('STAFF')", "as list_teams"]);
    assert.equal((await line("list_audited_tickets"))[0], "the scopes audit");
    assert.match((await line("list_all_tickets"))[0], /authentication\.name == 'first'/);
  });

  await t.test("a call has a read-only transaction, and the token's claims", async () => {
    await first.text("list_teams", {});
    const seen = await get("/last-call");
    assert.equal(seen.readOnly, true);
    assert.equal(seen.issuer, issuer.url);
    assert.equal(seen.claims.tenant, "tenant-a");
    assert.equal(seen.claims.exp, issuer.exp);
  });

  await t.test("an entity graph saves the query for each row's lazy association", async () => {
    await first.text("list_audited_tickets", { owner: "first", limit: 50 });
    assert.ok((await get("/last-call")).statements > 50);
    assert.match(await first.text("list_all_tickets", { limit: 50 }), /team-50/);
    assert.ok((await get("/last-call")).statements < 5);
  });

  await t.test("a scan of pages forgets its entities, and still loads lazy ones", async () => {
    const args = { owner: "first", count_distinct: ["team.name"] };
    const [figures] = (await first.page("list_audited_tickets_aggregate", args)).items;
    assert.deepEqual(Object.values(figures), [2000, 2000]);
    assert.ok((await get("/last-call")).entities <= 2000);
  });

  await t.test("an aggregate over 500,000 entities fits in 256 MB", async () => {
    const [figures] = (await first.page("list_readings_aggregate", { sum: ["id"] })).items;
    assert.deepEqual(figures, { row_count: 500_000, sum_id: (500_000 * 500_001) / 2 });
  });

  await t.test("so does a scan of a Specification", async () => {
    // H2 is given no quotient.
    const answer = await first.page("search_readings_aggregate", {
      select: ["max(id / 2) as half"],
    });
    assert.equal(answer.computed_in, "server");
    assert.deepEqual(answer.items, [{ row_count: 500_000, half: 250_000 }]);
  });

  await t.test("each tool has a timer", async () => {
    const timer = await get("/actuator/metrics/pagewright.calls?tag=tool:list_readings_aggregate");
    assert.equal(timer.measurements.find((each) => each.statistic === "COUNT").value, 1);
    assert.deepEqual(timer.availableTags, [{ tag: "outcome", values: ["ok"] }]);
  });

  await t.test("stdio is clean, beside the instance that has the port", async (t) => {
    const args = ["--pagewright.stdio=true", `--server.port=${app.port}`];
    const { server, text, close } = await callOverStdio(t, starter, args, firstTeam);
    assert.equal(server.name, "helpdesk");
    assert.match(text, /\| team-1 \|/);
    assert.deepEqual(await close(), { status: 0, printed: "" });
  });

  await assertErrorAtShutdown(t, app, first);
});

test("the starter, with JWT in a chain of the application's own, under /desk/api", async (t) => {
  const issuer = await startIssuer(t, staff);
  const args = ["--spring.profiles.active=jwt,own-chain"];
  const app = await serve(t, starter, args, { ISSUER_URL: issuer.url });
  const mcp = app.url("/desk/api/mcp");
  const user = issuer.bearer({ ...staff, sub: "first", scope: "desk" });

  await assertDiscovery(t, issuer, app.url("/desk/"), "api/mcp", "desk");
  const prefixed = { ...user, "X-Forwarded-Prefix": "/outer" };
  await assertForwardedHost(t, mcp, prefixed, "api/mcp");

  await t.test("a slash at the end reaches the tools, under the same rule", async () => {
    const ask = (headers) => post(`${mcp}/`, headers, { params: firstTeam });
    assert.equal((await ask(user)).status, 200);
    assert.equal((await ask(issuer.bearer({ sub: "first" }))).status, 403);
  });

  await t.test("the chain's own rule still refuses, and leads to the issuer too", async () => {
    const refusal = await post(mcp, issuer.bearer({ sub: "first" }), { params: firstTeam });
    assert.equal(refusal.status, 403);
    assert.equal(challengeOf(refusal).error, "insufficient_scope");
    assert.match(challengeOf(refusal).resource_metadata, /protected-resource\/api\/mcp$/);
  });

  await assertErrorAtShutdown(t, app, await connect(t, older, mcp, user));
});

test("the starter, with session login and CSRF, under /api", async (t) => {
  const app = await serve(t, starter, ["--spring.profiles.active=session"]);
  const mcp = app.url("/desk/api/mcp");
  const [first, second] = [await logIn(app, "first"), await logIn(app, "second")];
  const client = await connect(t, modern, mcp, first);

  await t.test(
    "a session calls with its CSRF token, and only if the URL rule lets it",
    async () => {
      assert.deepEqual(distinct(await client.page("list_my_tickets"), "owner"), ["first"]);
      await assert.rejects(older.http(mcp, { Cookie: first.Cookie }), { code: 403 });
      await assert.rejects(older.http(mcp, await logIn(app, "guest")), { code: 403 });
    },
  );

  await t.test("downloads lie below the path, for their owner", async () => {
    const { url } = await client.json("list_my_tickets_export", { output: "csv" });
    assert.ok(url.startsWith(`${mcp}/exports/`), url);
    assert.equal((await fetch(url, { headers: first })).status, 200);
    assert.equal((await fetch(url, { headers: second })).status, 404);
  });

  await t.test("forwarded headers that the application ignores change no link", async (t) => {
    const proxied = await connect(t, modern, mcp, { ...first, ...forwarded });
    const { url } = await proxied.json("list_my_tickets_export", { output: "csv" });
    assert.ok(url.startsWith(`${mcp}/exports/`), url);
  });

  await t.test("properties choose the tools", async () => {
    const names = (await client.names()).filter((name) => /list_(teams|readings)/.test(name));
    assert.deepEqual(names, ["list_teams", "list_teams_aggregate"]);
  });
});

test("Spring AI's server, with sessions", async (t) => {
  const issuer = await startIssuer(t, staff);
  const args = [
    "--spring.profiles.active=jwt",
    "--spring.ai.mcp.server.protocol=STREAMABLE",
    "--server.forward-headers-strategy=native",
    "--spring.lifecycle.timeout-per-shutdown-phase=4s",
  ];
  const app = await serve(t, springAi, args, { ISSUER_URL: issuer.url });
  const [first, second] = await twoUsers(t, issuer, app.url("/mcp"), older, older);

  await t.test("the tools are listed beside the application's own, with their hints", async () => {
    assert.match(await first.text("opening_hours", {}), /9 to 5/);
    const tool = (await first.tools()).find((each) => each.name === "list_teams");
    assert.equal(tool.annotations.readOnlyHint, true);
    assert.equal(tool.inputSchema.properties.limit.type, "integer");
    assert.equal(tool.inputSchema.additionalProperties, false);
  });

  await assertUsersAreApart(t, first, second);

  await t.test("a scan reports its progress", async () => {
    const rows = [];
    await first.text("list_readings_aggregate", {}, (report) => rows.push(report.progress));
    assert.ok(rows.length > 0 && rows.every((count) => count > 0 && count <= 500_000), `${rows}`);
  });

  await t.test("behind a proxy, a link has the forwarded host", async (t) => {
    const client = await connect(t, older, app.url("/mcp"), { ...first.headers, ...forwarded });
    const { url } = await client.json("list_teams_export", { output: "csv" });
    assert.ok(url.startsWith("https://desk.example/mcp/exports/"), url);
  });

  await assertErrorAtShutdown(t, app, first);
});

test("Spring AI's server, stateless and on an open path", async (t) => {
  const args = ["--spring.profiles.active=basic", "--spring.ai.mcp.server.protocol=STATELESS"];
  const mcp = (await serve(t, springAi, args)).url("/mcp");
  const [first, anonymous] = [
    await connect(t, older, mcp, basic("first")),
    await connect(t, older, mcp),
  ];

  assert.deepEqual(distinct(await first.page("list_my_tickets"), "owner"), ["first"]);
  assert.match(await anonymous.text("opening_hours", {}), /9 to 5/);
  await assert.rejects(anonymous.text("list_teams", {}), /Sign in to the application first/);
  await assertNoTeams(await connect(t, older, mcp, basic("guest")));
});

test("Spring AI's server, on stdio", async (t) => {
  const args = [
    "--spring.ai.mcp.server.stdio=true",
    "--spring.main.web-application-type=none",
    "--spring.main.banner-mode=off",
    "--logging.threshold.console=off",
  ];
  const call = { name: "list_teams_export", arguments: { output: "csv" } };
  const { text } = await callOverStdio(t, springAi, args, call);
  assert.match(JSON.parse(text).path, /\.csv$/);
});

async function twoUsers(t, issuer, url, firstEra, secondEra) {
  const first = issuer.bearer({ ...staff, sub: "first", tenant: "tenant-a", scope: "audit" });
  const second = issuer.bearer({ ...staff, sub: "second", tenant: "tenant-b" });
  return [await connect(t, firstEra, url, first), await connect(t, secondEra, url, second)];
}

async function assertUsersAreApart(t, first, second) {
  await t.test("two users at once get their own rows, by name and by tenant", async () => {
    const own = async (client, owner, tenant) => {
      for (let round = 0; round < 4; round++) {
        assert.deepEqual(distinct(await client.page("list_my_tickets"), "owner"), [owner]);
        assert.deepEqual(distinct(await client.page("list_notes"), "tenant"), [tenant]);
      }
      const owners = await client.page("list_my_tickets_aggregate", { group_by: ["owner"] });
      assert.deepEqual(owners.items, [{ owner, row_count: 2000 }]);
      const tenants = await client.page("list_notes_aggregate", { group_by: ["tenant"] });
      assert.deepEqual(tenants.items, [{ tenant, row_count: 30 }]);
    };
    const both = () => [own(first, "first", "tenant-a"), own(second, "second", "tenant-b")];
    await Promise.all([...both(), ...both()]);
  });

  await t.test("a Specification is computed in the database, within the tenant", async () => {
    const answer = await second.page("search_notes_aggregate", { group_by: ["tenant"], limit: 5 });
    assert.equal(answer.computed_in, "database");
    assert.deepEqual(answer.items, [{ tenant: "tenant-b", row_count: 25 }]);
    const page = await first.page("search_notes", { where: ["id < 20"], sort: ["-id"], limit: 2 });
    assert.deepEqual([distinct(page, "id").sort(), page.total], [[17, 19], 5]);
  });

  await t.test("neither can use the other's cursor or export", async () => {
    for (const [owner, other] of [
      [first, second],
      [second, first],
    ]) {
      const cursor = (await owner.page("list_notes", { limit: 3 })).next_cursor;
      assert.equal((await owner.page("list_notes", { cursor, limit: 3 })).items.length, 3);
      await assert.rejects(other.page("list_notes", { cursor }), /cursor/);

      const { url } = await owner.json("list_notes_export", { output: "jsonl" });
      assert.match(url, /\/mcp\/exports\/\w+\.jsonl$/);
      const file = await (await fetch(url, { headers: owner.headers })).text();
      assert.equal(file.trim().split("\n").length, 30);
      assert.equal((await fetch(url, { headers: other.headers })).status, 404);
      assert.equal((await fetch(url)).status, 401);
    }
  });

  await t.test("method security and scopes refuse plainly, scans too", async () => {
    assert.equal((await first.page("list_all_tickets")).total, 4000);
    for (const tool of ["list_all_tickets", "list_all_tickets_aggregate"]) {
      await assert.rejects(second.text(tool, {}), /^Error: Access denied/);
    }
    await assert.rejects(second.text("list_audited_tickets", { owner: "first" }), /scope.*: audit/);
  });
}

async function assertNoTeams(guest) {
  for (const tool of ["list_teams", "list_teams_aggregate", "list_teams_export"]) {
    await assert.rejects(guest.text(tool, {}), /^Error: Access denied/);
  }
}

function post(url, headers, message) {
  return fetch(url, {
    method: "POST",
    headers: { "Content-Type": "application/json", Accept: "application/json", ...headers },
    body: JSON.stringify({ jsonrpc: "2.0", id: 1, method: "tools/call", ...message }),
    redirect: "manual",
  });
}

function challengeOf(response) {
  const header = response.headers.get("WWW-Authenticate");
  assert.match(header, /^Bearer /);
  const parameters = [...header.matchAll(/(\w+)="([^"]*)"/g)].map((found) => found.slice(1));
  assert.equal(new Map(parameters).size, parameters.length, header);
  return Object.fromEntries(parameters);
}

async function assertDiscovery(t, issuer, base, path, scope) {
  const mcp = new URL(path, base);
  const resource_metadata = `${base}.well-known/oauth-protected-resource/${path}`;

  await t.test("a 401 leads to metadata that names the issuer", async () => {
    for (const Accept of ["application/json, text/event-stream", "text/html"]) {
      for (const method of ["GET", "POST"]) {
        const refusal = await fetch(mcp, { method, headers: { Accept }, redirect: "manual" });
        assert.equal(refusal.status, 401);
        assert.partialDeepStrictEqual(challengeOf(refusal), { scope, resource_metadata });
      }
    }
    const expired = await post(mcp, issuer.bearer({ sub: "first", exp: 1 }));
    assert.equal(expired.status, 401);
    assert.partialDeepStrictEqual(challengeOf(expired), {
      error: "invalid_token",
      resource_metadata,
    });
    assert.partialDeepStrictEqual(await (await fetch(resource_metadata)).json(), {
      resource: mcp.href,
      authorization_servers: [issuer.url],
      scopes_supported: [scope],
    });
  });

  await t.test("each official client finds the issuer, knowing only the URL", async (t) => {
    for (const [era, Provider] of [
      [older, OlderProvider],
      [modern, ClientCredentialsProvider],
    ]) {
      const credentials = new Provider({ clientId: "service", clientSecret: "test", scope });
      const client = await connect(t, era, mcp, {}, credentials);
      assert.equal((await client.page("list_teams")).total, 4000);
      assert.equal(issuer.grants.pop().resource, mcp.href);
    }
  });

  await t.test("a missing scope is a 403 that says what to ask for", async () => {
    const params = { name: "list_audited_tickets", arguments: { owner: "first" } };
    const refusal = await post(mcp, issuer.bearer({ sub: "first", scope: "desk" }), { params });
    assert.equal(refusal.status, 403);
    assert.deepEqual(challengeOf(refusal), {
      error: "insufficient_scope",
      scope: [...new Set([scope, "audit"])].join(" "),
      resource_metadata,
    });
  });
}

async function assertForwardedHost(t, mcp, headers, path) {
  await t.test("behind a proxy, links and challenges have the forwarded host", async () => {
    const proxy = { ...headers, ...forwarded };
    const base = await (await fetch(mcp.href.replace(path, "api/home"), { headers: proxy })).text();
    assert.ok(base.startsWith("https://desk.example/"), base);

    const params = { name: "list_teams_export", arguments: { output: "csv" } };
    const { result } = await (await post(mcp, proxy, { params })).json();
    const { url } = JSON.parse(result.content[0].text);
    assert.ok(url.startsWith(`${base}${path}/exports/`), url);

    const refusal = await post(mcp, { ...proxy, Authorization: "Bearer a" });
    assert.equal(
      challengeOf(refusal).resource_metadata,
      `${base}.well-known/oauth-protected-resource/${path}`,
    );
  });
}

async function assertErrorAtShutdown(t, app, client) {
  await t.test("SIGTERM ends a long export with an error", { timeout: 90_000 }, async () => {
    const begun = Promise.withResolvers();
    const call = client.text("list_boxes_export", { output: "csv" }, begun.resolve);
    await Promise.race([begun.promise, call]);
    app.terminate();
    await assert.rejects(call, /The server is shutting down/);
  });
}

/** Logs in by the form, and returns the headers of that session. */
async function logIn(app, username) {
  const cookieOf = (response) => response.headers.getSetCookie()[0].split(";")[0];
  const form = await fetch(app.url("/desk/login"));
  const [, _csrf] = (await form.text()).match(/name="_csrf"[^>]*value="([^"]+)"/);
  const login = await fetch(app.url("/desk/login"), {
    method: "POST",
    headers: { Cookie: cookieOf(form) },
    body: new URLSearchParams({ username, password: "test", _csrf }),
    redirect: "manual",
  });
  const headers = { Cookie: cookieOf(login) };
  const csrf = await (await fetch(app.url("/desk/api/csrf"), { headers })).json();
  return { ...headers, [csrf.headerName]: csrf.token };
}
