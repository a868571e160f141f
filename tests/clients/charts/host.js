// Serves a page that stands in for a chat: it makes one call, and shows it in the tool's view.
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";

export const REVENUE_BY_MONTH = {
  where: ["issued_on = 2025", "country = NL"],
  group_by: ["issued_on:month as month"],
  select: ["revenue"],
};

const here = (path) => fileURLToPath(new URL(path, import.meta.url));

/** Starts the page's server on a free port, for a client that announces MCP Apps. */
export async function serveHost(client) {
  const [script] = buildSync({
    entryPoints: [here("host-page.js")],
    bundle: true,
    minify: true,
    format: "esm",
    write: false,
  }).outputFiles;
  const routes = {
    "/": () => ["text/html", readFileSync(here("host-page.html"))],
    "/host-page.js": () => ["text/javascript", script.text],
    "/call": async (query) => [
      "application/json",
      JSON.stringify(await callWithView(client, query)),
    ],
  };
  const server = createServer(async (request, response) => {
    const { pathname, searchParams } = new URL(request.url, "http://127.0.0.1");
    if (!routes[pathname]) return response.writeHead(404).end();
    try {
      const [type, body] = await routes[pathname](searchParams);
      response.writeHead(200, { "Content-Type": `${type}; charset=utf-8` }).end(body);
    } catch (error) {
      response.writeHead(500, { "Content-Type": "text/plain" }).end(error.message);
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    urlOf: (tool, args) =>
      `http://127.0.0.1:${server.address().port}/?${new URLSearchParams({ tool, arguments: JSON.stringify(args) })}`,
    close: () => server.close().closeAllConnections(),
  };
}

async function callWithView(client, query) {
  const result = await client.call(query.get("tool"), JSON.parse(query.get("arguments")));
  const tool = (await client.tools()).find(({ name }) => name === query.get("tool"));
  const { text: html } = await client.resource(tool._meta.ui.resourceUri);
  return { tool, html, result };
}
