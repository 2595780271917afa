// A request before it is sent, and how it is written on the wire.

import { Invalid } from "./errors.js";

export type Fields = Record<string, unknown>;

export interface Call {
  method: string;
  path: string;
  query?: Fields;
  body?: Fields;
  /** Sent as a form, with `query` as its other fields. */
  file?: { name: string; content: Blob };
}

interface Encoded {
  target: string;
  headers: Record<string, string>;
  body?: string | FormData;
}

export function encode(call: Call): Encoded {
  const fields = parameters(call);
  if (call.file) {
    const form = new FormData();
    for (const [name, value] of fields) form.append(name, value);
    form.append("file", call.file.content, call.file.name);
    return { target: call.path, headers: {}, body: form };
  }
  const target = call.path + (fields.length > 0 ? `?${new URLSearchParams(fields)}` : "");
  if (!call.body) return { target, headers: {} };
  // JSON would drop an unset variable, and so ask for everyone's. A null filter is refused.
  const unset = "related_user" in call.body && call.body.related_user === undefined;
  const body = unset && call.method !== "PATCH" ? { ...call.body, related_user: null } : call.body;
  return { target, headers: { "Content-Type": "application/json" }, body: json(body) };
}

export function segment(value: string | number): string {
  const isName = typeof value === "string" && value.trim() !== "";
  if (!isName && !Number.isInteger(value)) {
    throw new Invalid(`Expected an id or a name, but got "${String(value)}".`);
  }
  // However its dots are escaped, fetch would follow these to another route.
  if (value === "." || value === "..") throw new Invalid(`"${value}" cannot be sent in an address.`);
  return percentEncoded(String(value));
}

/** Half a surrogate pair has no UTF-8. The server replaces it in the same way. */
export function percentEncoded(text: string): string {
  return encodeURIComponent(text.replace(/\p{Surrogate}/gu, "\ufffd"));
}

function parameters({ path, query = {} }: Call): [string, string][] {
  return Object.entries(query).flatMap(([name, value]): [string, string][] => {
    // Left out, an unset variable would mean "everyone". Empty, the server refuses it.
    if (name === "related_user" && !path.startsWith("/v1/state/")) value ??= "";
    return [value ?? []].flat().map((item) => [name, parameter(item)]);
  });
}

function parameter(value: unknown): string {
  if (value instanceof Date) return JSON.parse(json(value));
  return typeof value === "object" ? json(value) : String(value);
}

function json(value: unknown): string {
  try {
    return JSON.stringify(value, function (this: Fields, name, written) {
      // These would silently become null or {}.
      const given = this[name];
      const isNumeric = typeof given === "number" || given instanceof Date;
      if ((isNumeric && !Number.isFinite(+given)) || given instanceof Set || given instanceof Map) {
        throw new TypeError(`${name || "a value"} is ${String(given)}`);
      }
      return written;
    });
  } catch (error) {
    throw new Invalid(`The request cannot be written as JSON: ${(error as Error).message}`);
  }
}
