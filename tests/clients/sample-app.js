// Starts the sample application, and connects the official clients to it.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { Client as OlderClient } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport as OlderStdioTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { StreamableHTTPClientTransport as OlderHttpTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";

export const INVOICES = 24_000;

const command = fileURLToPath(new URL("../../sample-app/run", import.meta.url));
const clientInfo = { name: "pagewright-ci", version: "1" };
// A first call includes seeding the database.
const patience = { timeout: 300_000 };

/** The client of the revisions that begin with `initialize`. */
export const older = {
  name: "an older revision",
  stdio: (env) => connect(new OlderClient(clientInfo), new OlderStdioTransport(launch(env))),
  http: (url, headers, authProvider) =>
    connect(
      new OlderClient(clientInfo),
      new OlderHttpTransport(url, { requestInit: { headers }, authProvider }),
    ),
};

/** The client of 2026-07-28, pinned so that it can't fall back to an older revision. */
export const modern = {
  name: "2026-07-28",
  stdio: (env) => connect(pinnedClient(), new StdioClientTransport(launch(env))),
  http: (url, headers, authProvider) =>
    connect(
      pinnedClient(),
      new StreamableHTTPClientTransport(url, { requestInit: { headers }, authProvider }),
    ),
};

/** Starts an HTTP server on a free port. It is killed when the test ends, or sooner by `kill`. */
export async function serveHttp(test, env = {}) {
  const server = spawn(command, ["--http", "0"], {
    env: launch(env).env,
    stdio: ["ignore", "inherit", "pipe"],
  });
  const exited = once(server, "close");
  const kill = async () => {
    server.kill("SIGKILL");
    await exited;
  };
  test.after(kill);

  const log = [];
  const url = await new Promise((resolve, reject) => {
    createInterface(server.stderr).on("line", (line) => {
      log.push(line);
      const serving = line.match(/Serving MCP at (\S+)/);
      if (serving) resolve(new URL(serving[1]));
    });
    exited.then(() => reject(new Error(`The server did not start:\n${log.join("\n")}`)), reject);
  });
  return { url, kill };
}

/** Asserts that the ids are 1 to `count`, in order: no row is lost and none is repeated. */
export function assertEachOnce(ids, count) {
  const wrong = ids.findIndex((id, index) => id !== index + 1);
  assert.equal(wrong, -1, `row ${wrong + 1} has the id ${ids[wrong]}`);
  assert.equal(ids.length, count);
}

function launch(env) {
  return { command, env: { ...process.env, ...env }, stderr: "ignore" };
}

function pinnedClient() {
  return new Client(clientInfo, { versionNegotiation: { mode: { pin: modern.name } } });
}

async function connect(client, transport) {
  await client.connect(transport);
  const text = async (name, args, onprogress) => {
    const request = { name, arguments: args };
    const result = await (client instanceof OlderClient
      ? client.callTool(request, undefined, { ...patience, onprogress })
      : client.callTool(request, { ...patience, onprogress }));
    assert.equal(result.content.length, 1);
    if (result.isError) throw new Error(result.content[0].text);
    return result.content[0].text;
  };
  return {
    text,
    json: async (name, args) => JSON.parse(await text(name, args)),
    tools: async () => (await client.listTools()).tools,
    close: () => client.close(),
  };
}
