import assert from "node:assert/strict";
import test from "node:test";
import { Forbidden, Invalid, NotFound, Reverie } from "reverie-client";
import { all, CHECKOUT, connect, contents, newKey, run, succeeds, url } from "./helpers.js";

async function said(client) {
  const memories = await all(client.iterMemories({ limit: 100 }));
  return memories.reverse().map(({ speaker, content }) => ({ role: speaker, content }));
}

test("a view reaches nothing of another user's", async () => {
  const { client } = await connect();
  const ann = client.user("Ånn %41/ ").withOptions({ maxRetries: 0 });
  const bob = client.user("bob");
  const theirs = await bob.store("Bob lives in Oslo");
  const mine = await ann.store("Ann has a cat", { related_user: undefined });
  assert.equal(mine.related_user, "Ånn %41/ ");
  const imported = await bob.importFile(Buffer.from("Bob bakes bread"), { name: "bob.txt" });
  for (const name of ["get", "history", "forget", "delete", "getReceipt"]) {
    await assert.rejects(ann[name](theirs.id), NotFound);
  }
  for (const call of [
    async () => ann.user("bob"),
    () => ann.recall("Oslo", { related_user: "bob" }),
    () => ann.listMemories({ related_user: null }),
    () => ann.update(mine.id, { related_user: "bob" }),
    () => ann.storeBatch([{ content: "Planted", related_user: "bob" }]),
    () => ann.eraseUser("bob"),
    () => ann.undoImport(imported.id),
    () => ann.undoDream(1),
    () => ann.listImports(),
    () => ann.takeSnapshot(),
  ]) {
    await assert.rejects(call, Forbidden, String(call));
  }
  assert.deepEqual(contents((await ann.recall("Oslo cat")).memories), ["Ann has a cat"]);
  assert.doesNotMatch(String(Buffer.concat(await all(ann.export()))), /Oslo/);
  assert.deepEqual(await bob.undoImport(imported.id), { deleted: 1 });
  for (const missing of [undefined, null, " ", 0]) assert.throws(() => client.user(missing), Invalid);
});

test("a growing chat is stored once, with its repeats", async () => {
  const { client } = await connect();
  const chat = [
    { role: "user", content: "yes" },
    { role: "assistant", content: "Sure?" },
    { role: "user", content: "yes" },
  ];
  for (const end of [0, 1, 3, 3]) await client.storeMessages(chat.slice(0, end), { session: "s" });
  const unsaid = [
    { role: "system", content: "Be brief" },
    { role: "assistant", content: null },
    { role: "user", content: [{ type: "tool_result", content: "secret" }] },
  ];
  await client.storeMessages([...unsaid, ...chat], { session: "s" });
  assert.deepEqual(await said(client), chat);
  await assert.rejects(client.storeMessages(chat), { field: "session" });
  await assert.rejects(client.storeMessages(["yes"], { session: "s" }), /messages\[0\]/);
});

test("a chat that Python stored is not stored again, however long", async () => {
  const apiKey = await newKey();
  const chat = [
    ...Array(101).fill({ role: "user", content: "ok" }),
    { role: "user", id: 7, content: [{ type: "text", text: "Look" }, { text: "here" }] },
    { role: "assistant", id: "long", content: `🐈${" ".repeat(100_000)}end` },
  ];
  const program = `import json, sys, reverie_client
reverie_client.Reverie().store_messages(json.load(sys.stdin), session="s")`;
  const env = { PYTHONPATH: `${CHECKOUT}/sdk/python`, REVERIE_URL: url, REVERIE_API_KEY: apiKey };
  const input = JSON.stringify(chat);
  await succeeds(run(`${CHECKOUT}/.venv/bin/python`, ["-c", program], { env, input }));
  const { results } = await new Reverie({ url, apiKey }).storeMessages(chat, { session: "s" });
  assert.deepEqual(
    results.map((result) => result.deduplicated),
    Array(104).fill(true),
  );
});
