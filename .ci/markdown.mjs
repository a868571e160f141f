// node .ci/markdown.mjs FILE...: reports prose lines that are too long, and relative links and
// anchors that lead nowhere.
import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";

const WIDTH = 110;

/** Returns a page's lines, with those of code blocks blanked. */
function proseOf(file) {
  let inCode = false;
  return readFileSync(file, "utf8")
    .split("\n")
    .map((line) => {
      const isFence = /^\s*```/.test(line);
      if (isFence) inCode = !inCode;
      return isFence || inCode ? "" : line;
    });
}

/** Returns the anchors that GitHub gives a page's headings. */
function anchorsOf(file) {
  const anchors = new Set();
  for (const line of proseOf(file).filter((line) => /^#+ /.test(line))) {
    const name = line
      .replace(/^#+ /, "")
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, "")
      .replaceAll(" ", "-");
    let anchor = name;
    for (let repeat = 1; anchors.has(anchor); repeat++) anchor = `${name}-${repeat}`;
    anchors.add(anchor);
  }
  return anchors;
}

/** Table rows, comments, and a line that is one word or one link can't be wrapped. */
function isTooLong(line) {
  return [...line].length > WIDTH && !/^\s*(\||<!--|(\[[^\]]*)?\S+$)/.test(line);
}

function* faultsOf(file, line) {
  if (isTooLong(line)) yield `longer than ${WIDTH} characters`;
  for (const [, link] of line.replace(/`[^`]*`/g, "").matchAll(/\]\(([^)\s]+)/g)) {
    if (/^[a-z]+:/.test(link)) continue;
    const [path, anchor] = link.split("#");
    const target = path ? join(dirname(file), decodeURI(path)) : file;
    if (!existsSync(target)) {
      yield `${link} leads to no file`;
    } else if (anchor && target.endsWith(".md") && !anchorsOf(target).has(anchor)) {
      yield `${link} leads to no heading`;
    }
  }
}

for (const file of process.argv.slice(2)) {
  proseOf(file).forEach((line, index) => {
    for (const fault of faultsOf(file, line)) {
      console.error(`${file}:${index + 1}: ${fault}`);
      process.exitCode = 1;
    }
  });
}
