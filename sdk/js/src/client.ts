// The client: every plain route, and the calls that take several steps or stream.

import { randomUUID } from "node:crypto";
import { openAsBlob } from "node:fs";
import { rename, rm, stat, writeFile } from "node:fs/promises";
import { basename } from "node:path";
import { segment } from "./calls.js";
import { batches, type Message, turns } from "./chat.js";
import * as errors from "./errors.js";
import { EventReader, type StreamedEvent } from "./events.js";
import { Operations } from "./generated/operations.js";
import type * as t from "./generated/types.js";
import { refusal } from "./replies.js";
import { backoff, sleep } from "./retries.js";

const PER_TURN = ["speaker", "source_id", "key", "supersedes"] as const;
const QUIET_MS = 45_000; // the event stream has then missed two of its keep-alives
const OUTAGES = [errors.ConnectionFailed, errors.RateLimited, errors.ServerError];

/** A path, or the content itself. */
export type Upload = string | Uint8Array | Blob;
export type ChatOptions = Omit<t.StoreOptions, (typeof PER_TURN)[number]> & { session: string };
export type ImportOptions = t.StartImportOptions & { name?: string };
export type DreamOptions = t.StartDreamOptions & {
  onThought?: (thought: string) => unknown;
  timeoutMs?: number;
};

/** A client for one server and key. Fields have the API's names, in requests and in replies. */
export class Reverie extends Operations {
  /** Stores a chat's `{role, content}` messages. Send the whole chat each time: only its new
   * turns are added. */
  async storeMessages(messages: Iterable<Message>, options: ChatOptions): Promise<t.StoredBatch> {
    if (!options?.session) {
      throw new errors.Invalid("session: name the conversation.", { field: "session" });
    }
    if (PER_TURN.some((field) => field in options)) {
      throw new errors.Invalid(`These cannot apply to a whole chat: ${PER_TURN.join(", ")}.`);
    }
    const stored: t.StoredBatch = { results: [], degraded: false };
    for (const batch of batches([...turns(messages)].map((turn) => ({ ...options, ...turn })))) {
      const reply = await this.storeBatch(batch);
      stored.results.push(...reply.results);
      stored.degraded ||= reply.degraded;
    }
    return stored;
  }

  /** What happened last, latest first. */
  recent(options: t.Filters & { limit?: number } = {}): Promise<t.Page> {
    return this.listMemories({ order: "occurred_at", limit: 10, ...options });
  }

  /** What the agent now holds about itself, most important first. */
  selfModel(options: t.Filters & { limit?: number } = {}): Promise<t.Page> {
    const wanted: t.Filters = { types: ["self_model"], current_only: true };
    return this.listMemories({ order: "importance", limit: 20, ...wanted, ...options });
  }

  /** Dreams, waits for the end, and calls `onThought` with each emergent thought. */
  async dream({ onThought, timeoutMs = 600_000, ...options }: DreamOptions = {}): Promise<t.Dream> {
    const { id } = await this.startDream(options);
    const whose = options.related_user ? { related_user: options.related_user } : {};
    const dream = await this.wait("Dream", () => this.getDream(id, whose), timeoutMs);
    while (dream.next_after !== null) {
      const more = await this.getDream(id, { ...whose, after: dream.next_after });
      dream.notes.push(...more.notes);
      dream.next_after = more.next_after;
      dream.thought ??= more.thought;
    }
    for (const note of dream.notes) {
      if (note.phase === "emergence") await onThought?.(note.content);
    }
    return dream;
  }

  /** `POST /v1/ask/stream`: each lookup as it is made, and last the reply of `ask`. Leaving the
   * loop stops the run. */
  async *askStream(
    question: string,
    options: t.AskStreamOptions = {},
  ): AsyncGenerator<t.AskStep | t.Asked, void> {
    const patient = this.withOptions({ timeoutMs: Math.max(this.timeoutMs, QUIET_MS) });
    const reader = new EventReader<t.AskStep | t.Asked | { status: number; detail: string }>();
    const call = { method: "POST", path: "/v1/ask/stream", body: { question, ...options } };
    for await (const chunk of patient.stream(call)) {
      for (const event of reader.feed(chunk)) {
        if ("detail" in event) {
          throw refusal(new Response(null, { status: event.status }), JSON.stringify(event));
        }
        yield event;
        if ("answer" in event) return;
      }
    }
    throw new errors.ConnectionFailed("The server ended its reply before the answer.");
  }

  /** `POST /v1/imports`. Uploads a file, and does not wait. */
  async startImport(file: Upload, { name, ...query }: ImportOptions = {}): Promise<t.Import> {
    name ??= typeof file === "string" ? basename(file) : (file as { name?: string }).name;
    const upload = { name: name ?? "upload", content: await blobOf(file) };
    return this.call({ method: "POST", path: "/v1/imports", query, file: upload });
  }

  /** Imports a file, and waits for the end. */
  async importFile(
    file: Upload,
    { timeoutMs = 3_600_000, ...options }: ImportOptions & { timeoutMs?: number } = {},
  ): Promise<t.Import> {
    const { id } = await this.startImport(file, options);
    return this.wait("Import", () => this.getImport(id), timeoutMs);
  }

  /** `GET /v1/export`, in chunks as they arrive. */
  export(options: t.ExportOptions = {}): AsyncGenerator<Uint8Array, void> {
    return this.stream({ method: "GET", path: "/v1/export", query: options });
  }

  /** Writes an export that only you can read. It replaces `path` only once it is whole. */
  async exportFile(path: string, options: t.ExportOptions = {}): Promise<void> {
    const part = `${path}.${randomUUID()}.part`;
    try {
      await writeFile(part, this.export(options), { flag: "wx", mode: 0o600 });
      await rename(part, path);
    } finally {
      await rm(part, { force: true });
    }
  }

  /** `GET /v1/snapshots/{id}/download`, in chunks as they arrive. */
  downloadSnapshot(
    id: number,
    options: t.DownloadSnapshotOptions = {},
  ): AsyncGenerator<Uint8Array, void> {
    const path = `/v1/snapshots/${segment(id)}/download`;
    return this.stream({ method: "GET", path, query: options });
  }

  /** `GET /v1/events`: changes after this `seq`, or from the first read on. Once connected, it
   * outlasts any outage, and neither skips nor repeats an event. */
  async *events({ after }: t.EventsOptions = {}): AsyncGenerator<StreamedEvent, void> {
    const patient = this.withOptions({ timeoutMs: Math.max(this.timeoutMs, QUIET_MS) });
    let connected = false;
    for (let failures = 0; ; failures++) {
      const reader = new EventReader(after);
      const call = { method: "GET", path: "/v1/events", query: { after } };
      let wait = 0;
      try {
        for await (const chunk of patient.stream(call)) {
          [connected, failures] = [true, 0];
          yield* reader.feed(chunk);
        }
      } catch (error) {
        if (!connected || !OUTAGES.some((kind) => error instanceof kind)) throw error;
        wait = (error as errors.APIError).retryAfterMs ?? 0;
      }
      after = reader.after;
      await sleep(Math.max(wait, backoff(failures)), this.signal);
    }
  }

  /** Every page of `readLog`. `limit` is the size of a page. */
  async *iterLog(options: t.ReadLogOptions = {}): AsyncGenerator<t.Event, void> {
    for (;;) {
      const { events } = await this.readLog(options);
      const after = events.at(-1)?.seq;
      if (after === undefined) return;
      yield* events;
      options = { ...options, after };
    }
  }

  private async wait<Job extends t.Dream | t.Import>(
    kind: string,
    read: () => Promise<Job>,
    timeoutMs: number,
  ): Promise<Job> {
    const deadline = performance.now() + timeoutMs;
    for (let pause = 100; ; pause = Math.min(pause * 1.5, 2000)) {
      const job = await read();
      if (job.status === "done") return job;
      if (job.status === "failed") {
        throw new errors.JobFailed(`${kind} ${job.id} failed: ${job.error}`, job);
      }
      const left = deadline - performance.now();
      if (left <= 0) {
        const message = `${kind} ${job.id} is still ${job.status} after ${timeoutMs} ms.`;
        throw new errors.TimedOut(`${message} It carries on, if a worker is running.`);
      }
      await sleep(Math.min(pause, left), this.signal);
    }
  }
}

async function blobOf(file: Upload): Promise<Blob> {
  if (file instanceof Blob) return file;
  if (ArrayBuffer.isView(file)) return new Blob([file]);
  if (typeof file === "string" && (await stat(file)).isFile()) return openAsBlob(file);
  throw new errors.Invalid("Give the path of a file, its bytes or a Blob.", { field: "file" });
}
