import { broken } from "../src/replies.js";

const TIMEOUT_MS = 60_000;

/**
 * A POST if there is a body. Never sent twice, and never after a redirect.
 * @param {string} url @param {string} path
 * @param {{key?: string, body?: object, headers?: Record<string, string>}} options
 */
export async function request(url, path, { key, body, headers }) {
  try {
    const response = await fetch(url + path, {
      method: body ? "POST" : "GET",
      body: body && JSON.stringify(body),
      headers: {
        ...headers,
        "Reverie-Timezone": Intl.DateTimeFormat().resolvedOptions().timeZone ?? "",
        ...(body && { "Content-Type": "application/json" }),
        ...(key && { Authorization: `Bearer ${key}` }),
      },
      redirect: "manual",
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    return { response, text: await response.text() };
  } catch (error) {
    throw broken(error, url);
  }
}
