// The samples of the README and the docs, a page at a time, and the types that users get.

import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import test from "node:test";
import { CHECKOUT, newHome, newKey, run, scratch, SOURCE, succeeds, TOOLS, url } from "./helpers.js";

const PAGES = ["README.md", ...readdirSync(`${CHECKOUT}/docs`).map((name) => `docs/${name}`)];
const SCRIPT = /^```(?:js|ts)\n(.*?)^```$/gms;
// tests/docs runs the shell samples that need no Node.js.
const SHELL = /^<!-- not run: [^\n]*sdk_js\.sh[^\n]* -->\n+```sh\n(.*?)^```$/gms;

function samples(pattern) {
  return PAGES.filter((page) => page.endsWith(".md")).flatMap((page) => {
    const found = [...readFileSync(join(CHECKOUT, page), "utf8").matchAll(pattern)];
    const code = found.map((match) => match[1]).join("");
    return code ? [[basename(page, ".md"), code.replaceAll("http://127.0.0.1:8000", url)]] : [];
  });
}

for (const [page, code] of samples(SCRIPT)) {
  test(`the JavaScript of ${page} runs`, async () => {
    const file = resolve(`${page}.mjs`);
    writeFileSync(file, code);
    const env = { ...newHome().env, REVERIE_URL: url, REVERIE_API_KEY: await newKey() };
    assert.ok(await succeeds(run("node", [file], { env, cwd: scratch() })));
  });
}

for (const [page, code] of samples(SHELL)) {
  test(`the npm commands of ${page} run`, async () => {
    const { home, env, config } = newHome();
    writeFileSync(join(home, "package.json"), "{}");
    const script = code.replaceAll("./sdk/js", `${SOURCE}/sdk/js`);
    const settings = { ...env, CHECKOUT: SOURCE, REVERIE_URL: url };
    await succeeds(run("bash", ["-euc", script], { env: settings, cwd: home }));
    if (/npx/.test(code)) assert.ok(existsSync(config));
    if (/npm install/.test(code)) {
      await succeeds(run("node", ["-e", 'require("reverie-client").Reverie.name'], { cwd: home }));
    }
  });
}

test("the types are strict, for import and for require, and fit the manual", async () => {
  assert.ok(existsSync("sdk-js.mjs"));
  writeFileSync("types.cts", readFileSync("test/types.mts"));
  const options = "--strict --noEmit --allowJs --checkJs --module node16 --lib es2023 --types node";
  const files = ["test/types.mts", "types.cts", "sdk-js.mjs"];
  const args = [...options.split(" "), "--typeRoots", `${TOOLS}/@types`, ...files];
  await succeeds(run(`${TOOLS}/.bin/tsc`, args));
});
