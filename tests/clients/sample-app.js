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

export const JAR = fileURLToPath(
  new URL("../../sample-app/target/sample-app.jar", import.meta.url),
);

const command = fileURLToPath(new URL("../../sample-app/run", import.meta.url));
const clientInfo = { name: "pagewright-ci", version: "1" };
// A first call includes seeding the database.
const patience = { timeout: 300_000 };

export const { older, modern } = clientsWith({});

/** The same clients, when they announce MCP Apps. */
export const withApps = clientsWith({
  extensions: { "io.modelcontextprotocol/ui": { mimeTypes: ["text/html;profile=mcp-app"] } },
});

function clientsWith(capabilities) {
  const olderClient = () => new OlderClient(clientInfo, { capabilities });
  const pinnedClient = () =>
    new Client(clientInfo, { capabilities, versionNegotiation: { mode: { pin: modern.name } } });
  return {
    /** The client of the revisions that begin with `initialize`. */
    older: {
      name: "an older revision",
      stdio: (env) => connect(olderClient(), new OlderStdioTransport(launch(env))),
      http: (url, headers, authProvider) =>
        connect(
          olderClient(),
          new OlderHttpTransport(url, { requestInit: { headers }, authProvider }),
        ),
    },
    /** The client of 2026-07-28, pinned so that it can't fall back to an older revision. */
    modern: {
      name: "2026-07-28",
      stdio: (env) => connect(pinnedClient(), new StdioClientTransport(launch(env))),
      http: (url, headers, authProvider) =>
        connect(
          pinnedClient(),
          new StreamableHTTPClientTransport(url, { requestInit: { headers }, authProvider }),
        ),
    },
  };
}

/** Starts an HTTP server on a free port. It is killed when the test ends, or sooner by `kill`. */
export async function serveHttp(test, env = {}, [program, ...args] = [command]) {
  const server = spawn(program, [...args, "--http", "0"], {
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

async function connect(client, transport) {
  await client.connect(transport);
  const call = (name, args, onprogress) => {
    const request = { name, arguments: args };
    return client instanceof OlderClient
      ? client.callTool(request, undefined, { ...patience, onprogress })
      : client.callTool(request, { ...patience, onprogress });
  };
  const text = async (name, args, onprogress) => {
    const result = await call(name, args, onprogress);
    assert.equal(result.content.length, 1);
    if (result.isError) throw new Error(result.content[0].text);
    return result.content[0].text;
  };
  return {
    call,
    text,
    json: async (name, args) => JSON.parse(await text(name, args)),
    tools: async () => (await client.listTools()).tools,
    resource: async (uri) => (await client.readResource({ uri })).contents[0],
    close: () => client.close(),
  };
}
