// One request and its reply, under a timeout and the caller's signal.

import { TimedOut } from "./errors.js";
import { broken } from "./replies.js";

const LONGEST_TIMER_MS = 2 ** 31 - 1;

export class Exchange {
  private readonly controller = new AbortController();
  readonly signal: AbortSignal = this.controller.signal;
  private readonly abort = () => this.controller.abort(this.outer?.reason);

  constructor(
    private readonly url: string,
    private readonly timeoutMs: number,
    private readonly outer?: AbortSignal,
  ) {
    outer?.throwIfAborted();
    outer?.addEventListener("abort", this.abort);
  }

  /** Only waits for the server are timed, so a slow reader of a stream never times out. */
  async wait<T>(step: Promise<T>, extraMs = 0): Promise<T> {
    const limit = Math.min(this.timeoutMs + extraMs, LONGEST_TIMER_MS);
    const timer = setTimeout(() => {
      this.controller.abort(new TimedOut(`${this.url} did not answer within ${limit} ms.`));
    }, limit);
    try {
      return await step;
    } catch (error) {
      throw this.signal.aborted ? this.signal.reason : broken(error, this.url);
    } finally {
      clearTimeout(timer);
    }
  }

  /** Drops the connection if the reply is still coming. */
  close(): void {
    this.outer?.removeEventListener("abort", this.abort);
    this.controller.abort();
  }
}
