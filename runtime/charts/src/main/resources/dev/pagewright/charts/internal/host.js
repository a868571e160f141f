// The view's side of MCP Apps: JSON-RPC with the window that holds it.

const awaitedReplies = new Map();
let lastRequestId = 0;

/**
 * Makes the handshake, and then keeps the host told of the view's height.
 *
 * @param {Record<string, (params: any) => void>} listeners by the method of a notification
 */
export async function connectToHost(listeners) {
  addEventListener("message", ({ source, data }) => {
    if (source === parent && data?.jsonrpc === "2.0") receive(data, listeners);
  });
  const { hostContext } = await askHost("ui/initialize", {
    protocolVersion: "2026-01-26",
    appInfo: { name: "pagewright-charts", version: "1" },
    appCapabilities: { availableDisplayModes: ["inline"] },
  });
  listeners["ui/notifications/host-context-changed"](hostContext ?? {});
  post({ method: "ui/notifications/initialized" });
  new ResizeObserver(() => {
    const height = Math.ceil(document.body.getBoundingClientRect().height);
    post({ method: "ui/notifications/size-changed", params: { height } });
  }).observe(document.body);
}

/** @param {string} method @param {object} params */
export function askHost(method, params) {
  return new Promise((resolve, reject) => {
    awaitedReplies.set(++lastRequestId, { resolve, reject });
    post({ id: lastRequestId, method, params });
  });
}

function receive({ id, method, params, result, error }, listeners) {
  if (method === undefined) {
    awaitedReplies.get(id)?.[error ? "reject" : "resolve"](error ?? result);
    awaitedReplies.delete(id);
  } else if (id === undefined) {
    listeners[method]?.(params ?? {});
  } else if (method === "ping" || method === "ui/resource-teardown") {
    post({ id, result: {} });
  } else {
    post({ id, error: { code: -32601, message: "Method not found" } });
  }
}

function post(message) {
  parent.postMessage({ jsonrpc: "2.0", ...message }, "*");
}
