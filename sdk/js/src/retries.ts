// When a request may be sent again, and after how long.

import { setTimeout } from "node:timers/promises";
import type { Call, Fields } from "./calls.js";
import { APIError, ConnectionFailed } from "./errors.js";

const LONGEST_WAIT_MS = 60_000;
const NEVER_SENT = ["ECONNREFUSED", "ENOTFOUND", "EAI_AGAIN", "UND_ERR_CONNECT_TIMEOUT"];
const READS = [
  "recall",
  "recall/summaries",
  "search",
  "context",
  "clinamen",
  "skills",
  "memories/hydrate",
];

export function backoff(attempt: number): number {
  return 500 * 2 ** Math.min(attempt, 4) * (1 - Math.random() / 4);
}

export async function sleep(milliseconds: number, signal?: AbortSignal): Promise<void> {
  await setTimeout(milliseconds, undefined, { signal }).catch(() => signal?.throwIfAborted());
}

/** Milliseconds to wait before the next attempt, or undefined if there must be none. */
export function delay(call: Call, error: unknown, attempt: number): number | undefined {
  if (error instanceof ConnectionFailed) {
    const neverSent = NEVER_SENT.includes((error.cause as { code: string })?.code);
    return neverSent || repeatable(call) ? backoff(attempt) : undefined;
  }
  if (!(error instanceof APIError)) return undefined;
  // A 429 comes before any work is done. A 5xx may come after the commit.
  if (error.status === 429 || ([500, 502, 503, 504].includes(error.status) && repeatable(call))) {
    const wait = Math.max(error.retryAfterMs ?? 0, backoff(attempt));
    if (wait <= LONGEST_WAIT_MS) return wait;
  }
  return undefined;
}

/** Whether sending it twice does what sending it once does. */
function repeatable({ method, path, body }: Call): boolean {
  const route = path.slice("/v1/".length);
  if (method === "GET" || method === "PUT" || READS.includes(route)) return true;
  if (route !== "memories" && route !== "memories/batch") return false;
  const memories = [body?.memories ?? body].flat() as (Fields | undefined)[];
  // The server knows a duplicate, unless it has neither mark and has been superseded meanwhile,
  // as it can be by a slot's later value or by a later memory of the same batch.
  if (memories.length === 1 && !memories[0]?.key) return true;
  return memories.every((memory) => memory?.source_id || memory?.occurred_at);
}
