// Getting a key and saving it. The server cannot tell a key again, so none is ever lost.

import { dirname } from "node:path";
import * as config from "../src/config.js";
import { APIError, ConfigError } from "../src/errors.js";
import { decode } from "../src/replies.js";
import { backUp, replace } from "./files.js";
import { say, warn } from "./output.js";
import { request } from "./request.js";

/** @typedef {{url?: string, name?: string, email?: string, invite?: string}} Registration */

/** @param {Registration & {force?: boolean, json?: boolean}} options */
export async function register(options) {
  if (!options.force && config.load().api_key) {
    throw new ConfigError(
      `A key is already saved in ${config.configPath()}. ` +
        "To start a new, empty account, add --force: the old key is kept in a backup.",
    );
  }
  await signUp(config.serverUrl(options.url), options);
}

/** Registers only if there is no key, or the server has said that it is no good.
 * @param {Registration} options */
export async function ensureKey(options) {
  const url = config.serverUrl(options.url);
  const [key, saved, variable] = [config.keyFor(url), config.load(), config.keyVariable()];
  const savedUrl = config.address(saved.url || config.DEFAULT_URL);
  if (saved.api_key && savedUrl !== url) {
    throw new ConfigError(
      `A key for ${savedUrl} is saved. To change to ${url}, use \`register --force\`, ` +
        "which keeps a backup of it.",
    );
  }
  const tenant = key && (await tenantOf(url, key));
  if (tenant) {
    say(`Your key works at ${url}.`);
    if (!saved.api_key) save({ url, api_key: key, tenant_id: tenant.tenant_id });
    else if (saved.api_key !== key) warn(`Editors use the saved key, not the one in ${variable}.`);
  } else if (variable) {
    throw new ConfigError(`${url} refuses the key in ${variable}. Correct it, or unset it.`);
  } else {
    if (key) warn(`${url} refuses the saved key, so this starts a new, empty account.`);
    await signUp(url, options);
  }
}

/** Nothing if the key is refused. @param {string} url @param {string} key */
async function tenantOf(url, key) {
  const { response, text } = await request(url, "/v1/tenant", { key });
  try {
    return decode(response, text);
  } catch (error) {
    // Without a code the refusal is a proxy's, and says nothing about the key.
    if (!(error instanceof APIError && error.code)) throw error;
    if (error.status === 401) return undefined;
    if (error.status === 403) return { tenant_id: null }; // Only an admin key may ask.
    throw error;
  }
}

/** @param {string} url @param {Registration & {json?: boolean}} options */
async function signUp(url, { name = "me", email, invite, json }) {
  const { response, text } = await request(url, "/v1/register", { body: { name, email, invite } });
  const { api_key, tenant_id } = decode(response, text) ?? {};
  if (typeof api_key !== "string") {
    throw new APIError(`${url} gave no key. Is this the address of a Reverie server?`);
  }
  // Shown before it is saved, in case saving fails.
  if (json) say(JSON.stringify({ url, api_key, tenant_id }));
  else say(`Registered at ${url}. Your API key, which the server cannot show again:\n\n  ${api_key}\n`);
  save({ url, api_key, tenant_id });
  const variable = config.keyVariable();
  if (variable) warn(`${variable} is set and overrides the saved key. Unset it to use the new one.`);
}

/** @param {{url: string, api_key: string, tenant_id: string | null}} fields */
function save(fields) {
  const path = config.configPath();
  let saved;
  try {
    saved = config.load();
  } catch (error) {
    if (!(error instanceof config.Damaged)) throw error;
  }
  const backup = (!saved || saved.api_key) && backUp(path, `${dirname(path)}/config`);
  replace(path, `${JSON.stringify({ ...saved, ...fields }, null, 2)}\n`, { mode: 0o600 });
  warn(`Saved the key in ${path}.`);
  if (backup) warn(`The earlier file is kept as ${backup}.`);
}
