// Runs in the browser: holds the view in a sandbox, behind the official bridge.
import { AppBridge, PostMessageTransport } from "@modelcontextprotocol/ext-apps/app-bridge";

const form = document.querySelector("form");
const frame = document.querySelector("iframe");
for (const [name, value] of new URLSearchParams(location.search)) form.elements[name].value = value;

const response = await fetch(`/call${location.search}`);
if (response.ok) await show(await response.json());
else document.querySelector("output").value = await response.text();

async function show({ tool, html, result }) {
  const theme = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  const bridge = new AppBridge(
    null,
    { name: "pagewright-ci", version: "1" },
    { openLinks: {} },
    { hostContext: { theme, toolInfo: { tool } } },
  );
  bridge.onsizechange = ({ height }) => {
    frame.style.height = `${height}px`;
  };
  bridge.onopenlink = async ({ url }) => {
    open(url);
    return {};
  };
  bridge.oninitialized = async () => {
    await bridge.sendToolInput({ arguments: JSON.parse(form.elements.arguments.value) });
    await bridge.sendToolResult(result);
  };
  await bridge.connect(new PostMessageTransport(frame.contentWindow, frame.contentWindow));
  // The tests act as the host through it.
  globalThis.bridge = bridge;
  frame.srcdoc = html;
}
