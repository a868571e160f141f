import { element } from "./element.js";
import { askHost } from "./host.js";

/** @typedef {{ format: string, bytes: number, expiresAt: string, url?: string, path?: string }} ExportFile */

/** @param {ExportFile} file */
export function fileCard({ format, bytes, expiresAt, url, path }) {
  const expiry = new Date(expiresAt).toLocaleString("en", {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const facts = `The ${format} file has ${bytes.toLocaleString("en")} bytes, and is kept until ${expiry}.`;
  const address = element("code", {}, url ?? path);
  const way = /^https?:/.test(url) ? downloadLink(url, address) : address;
  return element("section", {}, element("p", {}, way), element("p", { className: "note" }, facts));
}

/** A sandboxed page can't follow a link, so it asks the host. If that refuses, the address shows. */
function downloadLink(url, address) {
  const link = element("a", { href: url }, "Download the file");
  link.onclick = async (event) => {
    event.preventDefault();
    const { isError } = await askHost("ui/open-link", { url }).catch(() => ({ isError: true }));
    if (isError) link.replaceWith("Open this address in a browser: ", address);
  };
  return link;
}
