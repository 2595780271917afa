// Compiled, never run. Each marked line must be a type error.

import { type Memory, Reverie } from "reverie-client";

export async function use(client: Reverie): Promise<void> {
  const memory: Memory = await client.user("ann").store("x", { occurred_at: new Date() });
  const when: string = memory.occurred_at;
  for await (const { id } of client.iterMemories({ since: when })) await client.get(id);
  // @ts-expect-error: no such type
  await client.store("x", { type: "gossip" });
  // @ts-expect-error: no such field
  await client.recall("x", { limt: 3 });
  // @ts-expect-error: an id is a number
  await client.get("1");
  // @ts-expect-error: a chat needs a session
  await client.storeMessages([], {});
  // @ts-expect-error: a summary has no content
  (await client.recallSummaries("x")).memories[0].content;
}
