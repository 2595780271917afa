// What keeps a view to its end user.

import { type Call, type Fields, percentEncoded } from "./calls.js";
import { Forbidden, Invalid } from "./errors.js";

// These belong to the key that started them, which every end user's view shares.
const JOBS = /^\/v1\/(imports(\/[^/]+)?|dreams\/[^/]+(?=\/undo))/;

export class EndUser {
  /** The server confines the request by this, so it holds on calls by id too. */
  readonly header: string;
  private readonly started = new Set<string>();

  constructor(readonly name: string) {
    if (typeof name !== "string" || !name.trim()) {
      const message = `An end user's id must be text, but got ${typeof name} "${String(name)}".`;
      throw new Invalid(message, { field: "related_user" });
    }
    this.header = percentEncoded(name);
  }

  require(name: unknown): void {
    if (name === this.name) return;
    throw new Forbidden("This view is confined to another end user.", { field: "related_user" });
  }

  confine(call: Call): Call {
    const erased = call.path.match(/^\/v1\/users\/([^/]+)/)?.[1];
    if (erased) this.require(decodeURIComponent(erased));
    const job = call.path.match(JOBS)?.[0];
    if (job && !call.file && !this.started.has(job)) {
      throw new Forbidden("A user's view reaches only the imports and dreams that it started.");
    }
    return { ...call, query: this.own(call.query), body: this.own(call.body) };
  }

  note({ method, path }: Call, reply: { id?: number }): void {
    if (method === "POST" && ["/v1/imports", "/v1/dreams"].includes(path)) {
      this.started.add(`${path}/${reply.id}`);
    }
  }

  private own(fields?: Fields): Fields | undefined {
    if (!fields || !("related_user" in fields)) return fields;
    if (fields.related_user !== undefined) this.require(fields.related_user);
    return { ...fields, related_user: this.name };
  }
}
