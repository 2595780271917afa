// A chat's messages as memories that come out the same however often they are sent, from this
// client or from the Python one.

import { Invalid } from "./errors.js";
import type { NewMemory } from "./generated/types.js";

export interface Message {
  role: string;
  /** Text, or blocks of which those with `text` are kept. */
  content?: unknown;
  id?: string | number | null;
  occurred_at?: Date | string | null;
}

const NOT_SAID = ["system", "developer", "tool", "function"];
// Within the server's default limits, however the characters are written in JSON.
const [CONTENT_CHARS, BATCH_CHARS, BATCH_MEMORIES] = [100_000, 500_000, 100];
// Characters and white space as Python counts them.
const PIECE = new RegExp(`.{1,${CONTENT_CHARS}}`, "gsu");
const VISIBLE = /[^\p{White_Space}\x1c-\x1f]/u;

export function* turns(messages: Iterable<Message>): Generator<NewMemory> {
  const seen = new Map<string, number>();
  for (const [position, message] of [...messages].entries()) {
    if (typeof message?.role !== "string") {
      throw new Invalid(`messages[${position}] must be an object with a role and content.`);
    }
    const { role: speaker, id, occurred_at } = message;
    if (NOT_SAID.includes(speaker)) continue;
    for (const [piece, content] of (textOf(message.content).match(PIECE) ?? []).entries()) {
      if (!VISIBLE.test(content)) continue;
      // Counting repeats, not positions, lets a caller drop or insert other messages.
      const said = JSON.stringify([speaker, content]);
      seen.set(said, (seen.get(said) ?? 0) + 1);
      const source_id = id == null ? `said:${seen.get(said)}` : `${id}:${piece * CONTENT_CHARS}`;
      yield { content, speaker, source_id, ...(occurred_at === undefined ? {} : { occurred_at }) };
    }
  }
}

function textOf(content: unknown): string {
  if (typeof content === "string") return content;
  if (Array.isArray(content)) return content.map(textOf).filter(Boolean).join("\n");
  const text = (content as { text?: unknown } | undefined)?.text;
  return typeof text === "string" ? text : "";
}

export function* batches(memories: NewMemory[]): Generator<NewMemory[]> {
  let batch: NewMemory[] = [];
  let size = 0;
  for (const memory of memories) {
    if (batch.length === BATCH_MEMORIES || size + memory.content.length > BATCH_CHARS) {
      yield batch;
      [batch, size] = [[], 0];
    }
    batch.push(memory);
    size += memory.content.length;
  }
  if (batch.length > 0) yield batch;
}
