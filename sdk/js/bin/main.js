#!/usr/bin/env node

import { parseArgs } from "node:util";
import { ReverieError } from "../src/errors.js";
import { ensureKey, register } from "./account.js";
import { serve } from "./bridge.js";
import { addToEditors, EDITOR_NAMES } from "./editors.js";
import { say, warn } from "./output.js";

const USAGE = `Usage: reverie-client COMMAND [OPTIONS]

  register [NAME]    Create an account, print its API key and save it
      --force        Replace the saved key, keeping a backup of it
      --json         Print {url, api_key, tenant_id}
  setup [EDITOR]...  Get a key unless one works, and add Reverie to these editors, or to those on
                     this machine: ${EDITOR_NAMES.join(", ")}
      --yes, -y      Do not ask first
  mcp-serve          Speak MCP on standard input and output

  --url URL          The server. Default: REVERIE_URL, the saved one, http://127.0.0.1:8000
  --name NAME, --email ADDRESS, --invite CODE
                     For a new account`;

const text = /** @type {const} */ ({ type: "string" });
const flag = /** @type {const} */ ({ type: "boolean" });
const ACCOUNT = { url: text, name: text, email: text, invite: text, yes: { ...flag, short: "y" } };

class WrongUsage extends Error {}

/** @param {string[]} words */
async function run([command, ...args]) {
  if ([command, ...args].some((word) => word === "--help" || word === "-h")) return say(USAGE);
  if (command === "register") {
    const options = { ...ACCOUNT, force: flag, json: flag };
    const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
    const [name, other] = new Set([...positionals, ...(values.name ? [values.name] : [])]);
    if (other) throw new WrongUsage("Give the name once, in quotes if it has spaces.");
    return register({ ...values, name });
  }
  if (command === "setup") {
    const { values, positionals } = parseArgs({ args, options: ACCOUNT, allowPositionals: true });
    const unknown = positionals.find((name) => !EDITOR_NAMES.includes(name));
    if (unknown) throw new WrongUsage(`There is no editor "${unknown}".`);
    await ensureKey(values);
    return addToEditors(positionals, values.yes);
  }
  if (command === "mcp-serve") return serve(parseArgs({ args, options: { url: text } }).values.url);
  throw new WrongUsage(command ? `There is no command "${command}".` : "Name a command.");
}

try {
  await run(process.argv.slice(2));
} catch (/** @type {any} */ error) {
  const misused = error instanceof WrongUsage || error.code?.startsWith?.("ERR_PARSE_ARGS");
  if (!misused && !(error instanceof ReverieError)) throw error;
  warn(misused ? `${error.message}\n\n${USAGE}` : error.message);
  process.exitCode = misused ? 2 : 1;
}
