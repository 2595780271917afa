// Which server and key to use: arguments, then the environment, then the file that the Python
// CLI shares.

import { readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { ConfigError } from "./errors.js";

export const DEFAULT_URL = "http://127.0.0.1:8000";

/** The file can be read but not understood. It may still hold a key. */
export class Damaged extends ConfigError {}

export function configPath() {
  const base = process.env[process.platform === "win32" ? "APPDATA" : "XDG_CONFIG_HOME"];
  return join(base || join(homedir(), ".config"), "reverie", "config.json");
}

/** @returns {{url?: string | null, api_key?: string | null}} */
export function load() {
  const path = configPath();
  const bytes = readIfThere(path);
  let saved;
  try {
    saved = JSON.parse((bytes && textOf(bytes).trim()) || "{}");
  } catch {
    // The parser's own message would quote the file, key and all.
  }
  if (!isObject(saved)) throw new Damaged(`${path} is not a JSON object. Mend it, or move it away.`);
  if ([saved.url, saved.api_key].some((value) => typeof (value ?? "") !== "string")) {
    throw new Damaged(`In ${path}, url and api_key must be strings.`);
  }
  return saved;
}

/** @param {string} [given] */
export function serverUrl(given) {
  return address(given || process.env.REVERIE_URL?.trim() || load().url || DEFAULT_URL);
}

/** The environment variable that overrides the saved key, if one is set. */
export function keyVariable() {
  return ["REVERIE_API_KEY", "CORTEX_API_KEY"].find((name) => process.env[name]?.trim());
}

/** A saved key goes only to the server that it was saved for. @param {string} url */
export function keyFor(url) {
  const variable = keyVariable();
  if (variable) return cleanKey(process.env[variable] ?? "");
  const saved = load();
  return saved.api_key && address(saved.url || DEFAULT_URL) === url ? cleanKey(saved.api_key) : "";
}

/** @param {string} key */
export function cleanKey(key) {
  if (/^[!-~]*$/.test(key.trim())) return key.trim();
  throw new ConfigError("The API key holds characters that no key has. Copy it again.");
}

/** @param {string} given */
export function address(given) {
  const url = given.trim().replace(/(?<!\/)\/+$/, "").replace(/\/v1$/, "");
  const parts = /^https?:\/\/[^?#]+$/i.test(url) && URL.canParse(url) && new URL(url);
  if (parts && (parts.username || parts.password)) {
    throw new ConfigError("A server address cannot hold a name or a password.");
  }
  if (parts && parts.port !== "0") return url;
  throw new ConfigError(`"${given}" is not a server address. Give one like ${DEFAULT_URL}.`);
}

/** @param {unknown} value @returns {value is Record<string, any>} */
export function isObject(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** @param {string} path */
export function readIfThere(path) {
  try {
    return readFileSync(path);
  } catch (/** @type {any} */ error) {
    if (["ENOENT", "ENOTDIR"].includes(error.code)) return undefined;
    throw new ConfigError(`Cannot read ${path}: ${error.code}.`, { cause: error });
  }
}

/** @param {Uint8Array} bytes */
export function encodingOf([first, second]) {
  if (first === 0xff && second === 0xfe) return "utf-16le";
  return first === 0xfe && second === 0xff ? "utf-16be" : "utf-8";
}

/** Keeps any byte order mark, and throws on bytes that are not text. @param {Uint8Array} bytes */
export function textOf(bytes) {
  return new TextDecoder(encodingOf(bytes), { fatal: true, ignoreBOM: true }).decode(bytes);
}
