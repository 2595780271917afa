import assert from "node:assert/strict";
import { createPublicKey, generateKeyPairSync, sign } from "node:crypto";
import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { inspect } from "node:util";
import * as sdk from "reverie-client";
import { all, connect, contents, FAR_APART, ids, readJson, scratch, SOURCE, url } from "./helpers.js";

const { ConfigError, Invalid, JobFailed, NotFound, Reverie, TimedOut, Unauthenticated } = sdk;

test("every route has a method that requests it", async () => {
  const sent = new Set();
  const refuse = async (address, { method }) => {
    sent.add(`${method} ${new URL(address).pathname}`);
    return new Response("", { status: 404 });
  };
  const client = new Reverie({ url, apiKey: "key", fetch: refuse });
  const names = [Reverie, Object.getPrototypeOf(Reverie)].flatMap((kind) =>
    Object.getOwnPropertyNames(kind.prototype),
  );
  for (const name of names) {
    if (["constructor", "wait", "storeMessages", "exportFile"].includes(name)) continue;
    const argument = ["startImport", "importFile"].includes(name) ? new Uint8Array(1) : "7";
    const reply = client[name](...Array(client[name].length).fill(argument));
    await assert.rejects(reply.next?.() ?? reply, NotFound, name);
  }
  const routes = Object.entries(readJson(SOURCE, "openapi/openapi.json").paths)
    .filter(([path]) => path.startsWith("/v1/"))
    .flatMap(([path, verbs]) =>
      Object.keys(verbs).map((verb) => `${verb.toUpperCase()} ${path.replace(/\{\w+\}/g, "7")}`),
    );
  assert.deepEqual([...sent].sort(), routes.sort());
});

test("a memory from storing to erasing", async () => {
  const { client } = await connect();
  const then = new Date("2026-03-01T09:00Z");
  const cat = await client.store("Our cat is Biscuit \ud83d", { tags: ["a&b", "c"], occurred_at: then });
  const me = await client.store("I answer briefly", { type: "self_model" });
  const found = await client.recall("pet kitten", { limit: 1 });
  assert.deepEqual(contents(found.memories), ["Our cat is Biscuit \ufffd"]);
  const recent = await client.recent({ all_tags: ["a&b", "c"], until: then });
  assert.deepEqual(ids(recent.memories), [cat.id]);
  assert.deepEqual(ids((await client.selfModel()).memories), [me.id]);
  assert.equal((await client.link(cat.id, me.id, "relates")).origin, "stated");
  assert.equal((await client.update(cat.id, { content: "Our cat is Crumpet" })).version, 2);
  assert.deepEqual(await client.delete(cat.id), { deleted: 1 });
  await assert.rejects(client.get(cat.id), NotFound);
});

test("an error carries the server's words", async () => {
  const { client } = await connect();
  const said = { name: "Invalid", status: 422, code: "invalid", field: "importance" };
  await assert.rejects(client.store("x", { importance: 7 }), { ...said, message: /importance/ });
  await assert.rejects(new Reverie({ url, apiKey: "" }).stats(), /No API key/);
  await assert.rejects(new Reverie({ url, apiKey: "clk_wrong" }).stats(), Unauthenticated);
});

test("what JSON would silently change is refused", async () => {
  const { client } = await connect();
  for (const options of [
    { importance: NaN },
    { occurred_at: new Date("never") },
    { metadata: { seen: new Set([1]) } },
    { metadata: { big: 1n } },
  ]) {
    await assert.rejects(client.store("x", options), Invalid);
  }
  assert.equal((await client.stats()).total, 0);
});

test("a misspelt option is refused, and the key is never shown", () => {
  assert.throws(() => new Reverie({ baseUrl: url }), ConfigError);
  assert.throws(() => new Reverie({ url: "localhost:1" }), ConfigError);
  const client = new Reverie({ url, apiKey: "clk_secret" });
  assert.doesNotMatch(inspect(client, { showHidden: true }) + JSON.stringify(client), /secret/);
});

test("a name in a path stays a name", async () => {
  const { client } = await connect();
  for (const name of ["a/../b", "50%2F?x=1#é ", "/"]) {
    await client.setState(name, null);
    assert.equal((await client.getState(name)).key, name);
  }
  for (const name of ["..", "", undefined]) await assert.rejects(client.eraseUser(name), Invalid);
});

test("an unset user never means everyone", async () => {
  const { client } = await connect();
  await client.user("ann").store("Mine", { tags: ["a"] });
  for (const related_user of [undefined, null]) {
    const refusal = { name: "Invalid", field: "related_user" };
    await assert.rejects(client.listMemories({ related_user }), refusal);
    await assert.rejects(client.recall("Mine", { related_user }), refusal);
    await assert.rejects(client.purge({ tags: ["a"], related_user }), refusal);
  }
});

test("iterators fetch pages as they are read", async () => {
  const { client, network } = await connect();
  await client.storeBatch([1, 2, 3, 4, 5].map((n) => ({ content: `Note ${n}`, session: "s" })));
  const memories = client.iterMemories({ limit: 2 });
  assert.equal((await memories.next()).value.id, 5);
  assert.equal(network.requests, 2);
  assert.deepEqual(ids(await all(memories)), [4, 3, 2, 1]);
  const log = await all(client.iterLog({ limit: 2 }));
  assert.deepEqual(log.slice(0, 5), (await client.readLog({ limit: 5 })).events);
  const [conversation] = await all(client.iterConversations());
  const turns = await all(client.iterConversationMemories(conversation.id, { limit: 2 }));
  assert.deepEqual(ids(turns), [1, 2, 3, 4, 5]);
});

test("a dream is awaited and tells its thought", async () => {
  const { client, network } = await connect();
  await client.updateTenant({ require_related_user: true });
  await client.user("ann").storeBatch(FAR_APART);
  const thoughts = [];
  const dream = await client.dream({ related_user: "ann", onThought: (text) => thoughts.push(text) });
  assert.deepEqual(thoughts, [dream.thought]);
  assert.match(dream.thought, /Lisbon marathon/);

  const queued = async () => Response.json({ id: 9, status: "queued" });
  network.faults = [queued, queued];
  await assert.rejects(client.dream({ timeoutMs: 0 }), TimedOut);
});

test("an export imports into another tenant", async () => {
  const [{ client }, { client: other }] = [await connect(), await connect()];
  const folder = scratch();
  const file = join(folder, "all.json");
  await client.storeBatch(FAR_APART);
  await client.exportFile(file);
  await assert.rejects(client.exportFile(file, { format: "nonsense" }), Invalid);
  assert.deepEqual(readdirSync(folder), ["all.json"]);
  assert.equal(statSync(file).mode & 0o777, 0o600);
  assert.equal((await other.importFile(file)).imported, 2);
  const { id } = await other.takeSnapshot();
  const download = async (options) =>
    JSON.parse(Buffer.concat(await all(other.downloadSnapshot(id, options)))).memories;
  assert.deepEqual(contents(await download()), contents(FAR_APART));
  assert.deepEqual(await download({ related_user: "ann" }), []);
});

test("an import takes options and reports failure", async () => {
  const { client } = await connect();
  const options = { name: "notes.csv", columns: { content: "Remark" }, dry_run: true };
  const dry = await client.importFile(new Blob(["Remark,n\nBuy oat milk,1\n"]), options);
  assert.deepEqual(contents(dry.preview), ["Buy oat milk"]);
  await assert.rejects(
    client.importFile(Buffer.from("PK\x03\x04 cut short"), { name: "broken.zip" }),
    (error) => error instanceof JobFailed && error.message.includes(error.job.error),
  );
});

function base58(bytes) {
  const digits = "123456789ABCDEFGHJKLMNPQRSTUVWXYZabcdefghijkmnopqrstuvwxyz";
  let text = "";
  for (let n = BigInt(`0x${bytes.toString("hex")}`); n > 0n; n /= 58n) text = digits[n % 58n] + text;
  return "1".repeat(bytes.findIndex(Boolean)) + text;
}

test("a wallet signs in with no key, and its memory has a receipt", async () => {
  const { privateKey } = generateKeyPairSync("ed25519");
  const publicKey = createPublicKey(privateKey).export({ format: "der", type: "spki" });
  const wallet = base58(publicKey.subarray(-32));
  const stranger = new Reverie({ url, apiKey: "" });
  const { message } = await stranger.createWalletChallenge(wallet);
  const signed = (text) => base58(sign(null, Buffer.from(text), privateKey));
  await assert.rejects(stranger.signInWithWallet(wallet, message, signed("other")), /signature/);
  const { api_key } = await stranger.signInWithWallet(wallet, message, signed(message));
  const client = new Reverie({ url, apiKey: api_key });
  assert.equal((await client.listWallets()).wallets.length, 1);
  const receipt = await client.getReceipt((await client.store("Signed")).id);
  assert.match(JSON.stringify(receipt), /memory\.stored/);
});

test("asking, with and without a stream", async () => {
  const { client } = await connect();
  await client.store("The spare key is under the urn");
  const asked = await client.ask("Where is the spare key?");
  assert.equal(asked.answer, "The spare key is under the urn");
  assert.deepEqual(await all(client.askStream("Where is the spare key?")), [...asked.lookups, asked]);
  await assert.rejects(all(client.askStream("Where?", { max_steps: 0 })), Invalid);
});
