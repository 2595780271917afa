// Reads server-sent events, and remembers where to resume.

import type { Event } from "./generated/types.js";

export type StreamedEvent = Event & {
  /** The text of a `dream.thought`. */
  content?: string;
};

export class EventReader<Data = StreamedEvent> {
  private readonly decoder = new TextDecoder();
  private unfinished = "";

  constructor(public after?: number | null) {}

  *feed(chunk: Uint8Array): Generator<Data> {
    const text = this.unfinished + this.decoder.decode(chunk, { stream: true });
    const frames = text.replaceAll("\r\n", "\n").split("\n\n");
    this.unfinished = frames.pop() ?? "";
    for (const frame of frames) {
      // Not a multiline pattern, which also ends a line at U+2028: a thought may hold one.
      const lines = frame.split("\n");
      const [id, data] = ["id:", "data:"].map((name) =>
        lines.find((line) => line.startsWith(name))?.slice(name.length),
      );
      if (id) this.after = Number(id);
      if (data) yield JSON.parse(data);
    }
  }
}
