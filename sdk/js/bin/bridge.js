// MCP on standard input and output. The server's endpoint is stateless, so each request is one POST.

import { isObject, keyFor, serverUrl } from "../src/config.js";
import { ConfigError } from "../src/errors.js";
import { decode } from "../src/replies.js";
import { request } from "./request.js";

const [PARSE_ERROR, INVALID_REQUEST, INTERNAL_ERROR] = [-32700, -32600, -32603];

/** @param {string} [givenUrl] */
export function serve(givenUrl) {
  /** @type {string | undefined} */
  let negotiated;
  let unfinished = "";

  /** @param {string} line */
  async function answer(line) {
    let message;
    try {
      message = JSON.parse(line);
    } catch {
      return reply(failure(null, PARSE_ERROR, "That line is not JSON."));
    }
    if (!isObject(message)) return reply(failure(null, INVALID_REQUEST, "Send one object a line."));
    // A server without sessions has no use for notifications.
    if (message.id === undefined || !message.method) return;
    const outcome = await forward(givenUrl, message, negotiated).catch((error) =>
      failure(message.id, INTERNAL_ERROR, error.message),
    );
    if (message.method === "initialize") negotiated = outcome.result?.protocolVersion;
    reply({ ...outcome, id: message.id });
  }

  // Not readline, which also ends a line at U+2028: a memory may hold one.
  process.stdin.setEncoding("utf8").on("data", (chunk) => {
    const lines = String(chunk).split("\n");
    lines[0] = unfinished + lines[0];
    unfinished = lines.pop() ?? "";
    for (const line of lines) if (line.trim()) answer(line);
  });
  process.stdin.on("end", () => unfinished.trim() && answer(unfinished));
}

/** Reads the config each time, so that a new key or address needs no restart.
 * @param {string | undefined} givenUrl @param {Record<string, any>} body @param {string} [negotiated] */
async function forward(givenUrl, body, negotiated) {
  const url = serverUrl(givenUrl);
  const key = keyFor(url);
  if (!key) throw new ConfigError(`No API key for ${url}. Run \`setup\`, or set REVERIE_API_KEY.`);
  const { method, params } = body;
  const version = params?._meta?.["io.modelcontextprotocol/protocolVersion"] ?? negotiated;
  const headers = {
    Accept: "application/json, text/event-stream",
    "Mcp-Method": encodeURI(method),
    ...(params?.name && { "Mcp-Name": encodeURI(params.name) }),
    ...(version && { "MCP-Protocol-Version": version }),
  };
  const { response, text } = await request(url, "/mcp", { key, body, headers });
  // The protocol's own errors come with an HTTP error status too.
  return /^\{\s*"jsonrpc"/.test(text) ? JSON.parse(text) : decode(response, text);
}

/** @param {unknown} id @param {number} code @param {string} message */
function failure(id, code, message) {
  return { jsonrpc: "2.0", id, error: { code, message } };
}

/** @param {object} message */
function reply(message) {
  process.stdout.write(`${JSON.stringify(message)}\n`);
}
