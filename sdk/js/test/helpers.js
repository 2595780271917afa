import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Reverie } from "reverie-client";

// `.ci/checks/sdk_js.sh` sets these. SOURCE holds unbuilt copies of sdk/js and openapi.
export const { SERVER: url, CHECKOUT, SOURCE, TARBALL, TOOLS } = process.env;

export const FAR_APART = [
  { content: "I entered the Lisbon marathon with my cousin.", occurred_at: new Date("2025-01-10") },
  { content: "I finished the Lisbon marathon in 4 hours.", occurred_at: "2025-10-12" },
];

export const ids = (items) => items.map((item) => item.id);
export const contents = (memories) => memories.map((memory) => memory.content);
export const scratch = () => mkdtempSync(join(tmpdir(), "test-"));
export const readJson = (...path) => JSON.parse(readFileSync(join(...path), "utf8"));

export async function all(iterator) {
  const items = [];
  for await (const item of iterator) items.push(item);
  return items;
}

export async function newKey() {
  return (await new Reverie({ url, apiKey: "" }).register("test")).api_key;
}

/** A new tenant on the real server. Each of `network.faults` takes over one request. */
export async function connect(options) {
  const network = { faults: [], requests: 0 };
  const through = (address, request) => {
    network.requests++;
    const deliver = () => fetch(address, request);
    return network.faults.shift()?.(deliver) ?? deliver();
  };
  const client = new Reverie({ url, apiKey: await newKey(), fetch: through, ...options });
  return { client, network };
}

/** The address of a server that is not Reverie, and lasts as long as the test. */
export async function impostor(t, handler) {
  const server = createServer(handler).listen(0, "127.0.0.1");
  await once(server, "listening");
  t.after(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}

/** Runs a program with no terminal. Its input stays open unless given, so a prompt would hang. */
export function run(program, args, { env, cwd, input } = {}) {
  return new Promise((resolve) => {
    const options = { cwd, env: { ...process.env, ...env } };
    const child = execFile(program, args, options, (error, stdout, stderr) =>
      resolve({ status: error ? error.code : 0, stdout, stderr }),
    );
    if (input !== undefined) child.stdin.end(input);
  });
}

export async function succeeds(running) {
  const { status, stdout, stderr } = await running;
  assert.equal(status, 0, stdout + stderr);
  return stdout;
}

/** An empty home, and the environment of someone who lives there. */
export function newHome() {
  const home = scratch();
  const env = { HOME: home, XDG_CONFIG_HOME: join(home, ".config") };
  return { home, env, config: join(home, ".config/reverie/config.json") };
}
