// What came back, as a value or as the right error.

import * as errors from "./errors.js";

const REFUSALS = [
  errors.Unauthenticated,
  errors.Forbidden,
  errors.NotFound,
  errors.Conflict,
  errors.TooLarge,
  errors.Invalid,
  errors.RateLimited,
  errors.ServerError,
];

/** @param {Response} response @param {string} text @returns {any} */
export function decode(response, text) {
  if (!response.ok) throw refusal(response, text);
  try {
    return JSON.parse(text);
  } catch {
    const message = "The reply is not JSON. Is this the address of a Reverie server?";
    throw new errors.APIError(message, { status: response.status });
  }
}

/** @param {Response} response @param {string} text */
export function refusal({ status, statusText, headers }, text) {
  const { detail, code, field } = problemIn(text);
  let message = typeof detail === "string" ? detail : `The server answered ${status} ${statusText}.`;
  if (status < 400 && headers.has("location")) {
    message += ` It points to ${headers.get("location")}: use that server's address.`;
  }
  const Kind = REFUSALS.find((kind) => kind.status === Math.min(status, 500)) ?? errors.APIError;
  const retryAfterMs = milliseconds(headers.get("retry-after") ?? "");
  return new Kind(message, { status, code, field: field ?? undefined, retryAfterMs });
}

/** @param {any} error What `fetch` threw. @param {string} url */
export function broken(error, url) {
  const cause = error?.cause ?? error;
  const reason = cause?.message || cause?.code;
  return new errors.ConnectionFailed(`The request to ${url} failed: ${reason}`, { cause });
}

/** @param {string} text */
function problemIn(text) {
  try {
    return JSON.parse(text) ?? {};
  } catch {
    return {};
  }
}

/** @param {string} retryAfter Seconds, or a date. */
function milliseconds(retryAfter) {
  if (/^\d+(\.\d+)?$/.test(retryAfter)) return Number(retryAfter) * 1000;
  const moment = Date.parse(retryAfter);
  return Number.isNaN(moment) ? undefined : Math.max(0, moment - Date.now());
}
