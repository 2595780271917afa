// Sending requests: the key, the end user, timeouts and retries.

import { type Call, encode } from "./calls.js";
import { cleanKey, keyFor, serverUrl } from "./config.js";
import { EndUser } from "./end-user.js";
import { ConfigError, Unauthenticated } from "./errors.js";
import { Exchange } from "./exchange.js";
import { decode, refusal } from "./replies.js";
import { delay, sleep } from "./retries.js";

export interface RequestOptions {
  /** For each wait on the server. Default 60,000. */
  timeoutMs?: number;
  /** Default 3. */
  maxRetries?: number;
  signal?: AbortSignal;
}

export interface ClientOptions extends RequestOptions {
  /** Default: REVERIE_URL, then the config file. */
  url?: string;
  /** Default: REVERIE_API_KEY, then the config file. */
  apiKey?: string;
  /** For a proxy or a private CA. */
  fetch?: typeof fetch;
}

const OPTIONS = ["url", "apiKey", "timeoutMs", "maxRetries", "signal", "fetch"];
const SLOWEST_UPLOAD_BYTES_PER_MS = 50;

export class Transport {
  readonly url: string;
  readonly timeoutMs: number;
  readonly maxRetries: number;
  protected readonly signal?: AbortSignal;
  // Private even to console.log and JSON.stringify.
  readonly #options: ClientOptions;
  #user?: EndUser;

  constructor(options: ClientOptions = {}) {
    // Ignoring a misspelt `url` or `apiKey` would send memories to the wrong server or account.
    const unknown = Object.keys(options).find((name) => !OPTIONS.includes(name));
    if (unknown) {
      throw new ConfigError(`There is no option "${unknown}". Give { ${OPTIONS.join(", ")} }.`);
    }
    this.url = serverUrl(options.url);
    this.timeoutMs = options.timeoutMs ?? 60_000;
    this.maxRetries = options.maxRetries ?? 3;
    if (!(this.timeoutMs > 0 && this.maxRetries >= 0)) {
      throw new ConfigError("timeoutMs must be above 0, and maxRetries at least 0.");
    }
    this.signal = options.signal;
    const apiKey = cleanKey(options.apiKey ?? keyFor(this.url));
    this.#options = { ...options, url: this.url, apiKey };
  }

  /** A view on which every call is confined to this end user. */
  user(id: string): this {
    this.#user?.require(id);
    const view = this.withOptions({});
    view.#user ??= new EndUser(id);
    return view;
  }

  /** A view with another timeout, number of retries or abort signal. */
  withOptions(options: RequestOptions): this {
    const { timeoutMs = this.timeoutMs, maxRetries = this.maxRetries, signal = this.signal } = options;
    const Client = this.constructor as new (options: ClientOptions) => this;
    const view = new Client({ ...this.#options, timeoutMs, maxRetries, signal });
    view.#user = this.#user;
    return view;
  }

  protected async call<T>(call: Call): Promise<T> {
    const reply = await this.#retrying(call, async (exchange) => {
      const response = await this.#send(call, exchange);
      const text = await exchange.wait(response.text());
      exchange.close();
      return decode(response, text);
    });
    this.#user?.note(call, reply);
    return reply;
  }

  protected async *stream(call: Call): AsyncGenerator<Uint8Array, void> {
    const { response, exchange } = await this.#retrying(call, async (exchange) => ({
      response: await this.#send(call, exchange),
      exchange,
    }));
    try {
      const reader = response.body?.getReader();
      while (reader) {
        const chunk = await exchange.wait(reader.read());
        if (chunk.done) return;
        yield chunk.value;
      }
    } finally {
      exchange.close();
    }
  }

  async #retrying<T>(call: Call, attempt: (exchange: Exchange) => Promise<T>): Promise<T> {
    for (let failures = 0; ; failures++) {
      const exchange = new Exchange(this.url, this.timeoutMs, this.signal);
      try {
        return await attempt(exchange);
      } catch (error) {
        exchange.close();
        const wait = delay(call, error, failures);
        if (wait === undefined || failures >= this.maxRetries) throw error;
        await sleep(wait, this.signal);
      }
    }
  }

  async #send(call: Call, exchange: Exchange): Promise<Response> {
    const { apiKey, fetch: send = fetch } = this.#options;
    const { target, headers, body } = encode(this.#user?.confine(call) ?? call);
    if (apiKey) headers.Authorization = `Bearer ${apiKey}`;
    if (this.#user) headers["Reverie-User"] = this.#user.header;
    const sent = send(this.url + target, {
      ...{ method: call.method, headers, body, signal: exchange.signal },
      // Unless a redirect is an error, fetch keeps a copy of the whole body in memory.
      ...(call.file ? { redirect: "error", window: null } : { redirect: "manual" }),
    });
    const uploadMs = Math.floor((call.file?.content.size ?? 0) / SLOWEST_UPLOAD_BYTES_PER_MS);
    const response = await exchange.wait(sent, uploadMs);
    if (response.ok) return response;
    if (response.status === 401 && !apiKey && !call.path.startsWith("/v1/wallets/sign-in")) {
      const message = "No API key for this server. Pass apiKey, set REVERIE_API_KEY, or register.";
      throw new Unauthenticated(message, { code: "unauthenticated" });
    }
    throw refusal(response, await exchange.wait(response.text()));
  }
}
