// Starts the applications that .ci/steps/hosts has built, and signs users in to them.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { generateKeyPairSync, sign } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { createInterface } from "node:readline";
import { text as readAll } from "node:stream/consumers";
import { setTimeout } from "node:timers/promises";

/** Runs a jar below $HOST_FOLDER in a heap of 256 MB. It is killed when the test ends. */
export function runJar(test, jar, args, env = {}) {
  const options = ["-Xmx256m", "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"];
  const child = spawn("java", [...options, "-jar", `${process.env.HOST_FOLDER}/${jar}`, ...args], {
    env: { ...process.env, ...env },
  });
  const exited = once(child, "close");
  test.after(async () => {
    child.kill("SIGKILL");
    await exited;
  });
  return { child, exited };
}

/** Starts an application on a free port of the loopback address. */
export async function serve(test, jar, args, env = {}) {
  const { child, exited } = runJar(test, jar, args, {
    SERVER_ADDRESS: "127.0.0.1",
    SERVER_PORT: "0",
    QUARKUS_HTTP_HOST: "127.0.0.1",
    QUARKUS_HTTP_PORT: "0",
    ...env,
  });
  const log = [];
  const port = await new Promise((resolve, reject) => {
    for (const stream of [child.stdout, child.stderr]) {
      createInterface(stream).on("line", (line) => {
        log.push(line);
        if (/ ERROR |^\tat /.test(line)) console.error(line);
        const started = line.match(/(?:Tomcat started on port |Listening on: http:\S+:)(\d+)/);
        if (started) resolve(started[1]);
      });
    }
    exited.then(() => reject(new Error(`${jar} did not start:\n${log.join("\n")}`)), reject);
  });
  /** Resolves to the first line of the log that has this text, once there is one. */
  const logged = async (text) => {
    for (let tries = 0; tries < 600; tries++) {
      const line = log.find((line) => line.includes(text));
      if (line) return line;
      await setTimeout(100);
    }
    assert.fail(`The log has no "${text}"`);
  };
  const url = (path) => new URL(path, `http://127.0.0.1:${port}`);
  return { port, url, log, logged, terminate: () => child.kill("SIGTERM") };
}

/** Sends one tool call to a jar's standard input, and returns each line that it prints. */
export async function callOverStdio(test, jar, args, call) {
  const { child, exited } = runJar(test, jar, args);
  const send = (message) =>
    child.stdin.write(`${JSON.stringify({ jsonrpc: "2.0", ...message })}\n`);
  const log = child.stderr.toArray();
  const clientInfo = { name: "pagewright-ci", version: "1" };
  const params = { protocolVersion: "2025-06-18", capabilities: {}, clientInfo };
  send({ id: 1, method: "initialize", params });

  const replies = [];
  for await (const line of createInterface(child.stdout)) {
    replies.push(JSON.parse(line));
    if (replies.length === 2) break;
    send({ method: "notifications/initialized" });
    send({ id: 2, method: "tools/call", params: call });
  }
  if (replies.length < 2) assert.fail(`${jar} did not answer:\n${(await log).join("")}`);
  const close = async () => {
    const rest = child.stdout.toArray();
    child.stdin.end();
    const [status] = await exited;
    return { status, printed: (await rest).join("") };
  };
  return { server: replies[0].result.serverInfo, text: replies[1].result.content[0].text, close };
}

/**
 * Starts an OAuth issuer, whose `bearer` gives the headers of a user with these claims. It also
 * grants a client `clientClaims` and the scopes that it asks for, and notes that in `grants`.
 */
export async function startIssuer(test, clientClaims = {}) {
  const { publicKey, privateKey } = generateKeyPairSync("rsa", { modulusLength: 2048 });
  const keys = [{ ...publicKey.export({ format: "jwk" }), alg: "RS256", use: "sig" }];
  const grants = [];
  const answer = async (request) => {
    if (request.url === "/keys") return { keys };
    if (request.url !== "/token") {
      return {
        issuer: url,
        jwks_uri: `${url}/keys`,
        authorization_endpoint: `${url}/authorize`,
        token_endpoint: `${url}/token`,
        response_types_supported: ["code"],
      };
    }
    const grant = Object.fromEntries(new URLSearchParams(await readAll(request)));
    grants.push(grant);
    const { Authorization } = bearer({ ...clientClaims, sub: "service", scope: grant.scope });
    return { access_token: Authorization.split(" ")[1], token_type: "Bearer" };
  };
  const server = createServer(async (request, response) => {
    const body = JSON.stringify(await answer(request));
    response.writeHead(200, { "Content-Type": "application/json" }).end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  test.after(() => server.close());
  const url = `http://127.0.0.1:${server.address().port}`;

  const encode = (json) => Buffer.from(JSON.stringify(json)).toString("base64url");
  const exp = Math.floor(Date.now() / 1000) + 3600;
  const bearer = (claims) => {
    const payload = { iss: url, aud: "helpdesk", exp, ...claims };
    const signed = `${encode({ alg: "RS256" })}.${encode(payload)}`;
    const signature = sign("sha256", Buffer.from(signed), privateKey).toString("base64url");
    return { Authorization: `Bearer ${signed}.${signature}` };
  };
  return { url, exp, bearer, grants };
}

export function basic(user) {
  return { Authorization: `Basic ${btoa(`${user}:test`)}` };
}

/** Connects a client that is closed when the test ends. */
export async function connect(test, era, url, headers, authProvider) {
  const client = await era.http(url, headers, authProvider);
  test.after(client.close);
  return {
    ...client,
    headers,
    names: async () => (await client.tools()).map((tool) => tool.name),
    page: (name, args) => client.json(name, { ...args, response_format: "json" }),
  };
}

/** Returns the distinct values of one field. */
export function distinct(answer, field) {
  return [...new Set(answer.items.map((item) => item[field]))];
}
