import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { ConnectionFailed, RateLimited, Reverie, ServerError, TimedOut } from "reverie-client";
import { connect, impostor, scratch } from "./helpers.js";

const failure = (code) => new TypeError("fetch failed", { cause: { code } });
const unreachable = () => Promise.reject(failure("ECONNREFUSED"));
const answer = (status, retryAfter = "") => async () =>
  new Response("<html>", { status, headers: { "Retry-After": retryAfter } });

async function replyLost(deliver) {
  await (await deliver()).text();
  throw failure("ECONNRESET");
}

async function gatewayGaveUp(deliver) {
  await (await deliver()).text();
  return answer(504)();
}

/** Passes the reply on a byte at a time, and breaks off after `marker`. */
const cutAfter = (marker) => async (deliver) => {
  async function* bytes({ body }) {
    let passed = "";
    for await (const chunk of body) {
      for (const byte of chunk) {
        yield Uint8Array.of(byte);
        if ((passed += String.fromCharCode(byte)).endsWith(marker)) throw failure("ECONNRESET");
      }
    }
  }
  return new Response(bytes(await deliver()));
};

describe("retries", { concurrency: true }, () => {
  for (const [fault, error] of [
    [replyLost, ConnectionFailed],
    [gatewayGaveUp, ServerError],
  ]) {
    test(`${fault.name}: a store is stored once`, async () => {
      const { client, network } = await connect();
      network.faults = [fault];
      assert.ok((await client.store("Once")).deduplicated);
      network.faults = [fault];
      await client.storeMessages(Array(2).fill({ role: "user", content: "yes" }), { session: "s" });
      assert.equal((await client.stats()).total, 3);
    });

    test(`${fault.name}: a write that could happen twice is sent once`, async () => {
      const { client, network } = await connect();
      const writes = [
        () => client.storeBatch(["Oslo", "Rome"].map((content) => ({ content, key: "home" }))),
        () => client.update(1, { content: "Bergen" }),
        () => client.createKey("second"),
      ];
      for (const write of writes) {
        network.faults = [fault];
        await assert.rejects(write, error);
      }
      assert.equal(network.requests, writes.length);
    });
  }

  test("what was never carried out is sent again whole", async () => {
    const { client, network } = await connect();
    network.faults = [unreachable, answer(429)];
    const report = await client.importFile(Buffer.from("Buy oat milk"), { name: "note.txt" });
    assert.equal(report.imported, 1);
  });

  test("retries end", async () => {
    const { client, network } = await connect({ maxRetries: 1 });
    network.faults = Array(3).fill(answer(503));
    await assert.rejects(client.stats(), { name: "ServerError", status: 503 });
    assert.equal(network.requests, 2);
  });

  test("Retry-After is honoured, unless it is too long", async () => {
    const { client, network } = await connect();
    network.faults = [answer(429, "1.5")];
    const started = performance.now();
    await client.stats();
    assert.ok(performance.now() - started > 1400);
    network.faults = [answer(429, new Date(Date.now() + 3_600_000).toUTCString())];
    await assert.rejects(client.stats(), (e) => e instanceof RateLimited && e.retryAfterMs > 3e6);
  });

  test("a silent server times out, and a signal ends any wait", async (t) => {
    const silent = new Reverie({ url: await impostor(t, () => {}), apiKey: "key", maxRetries: 0 });
    await assert.rejects(silent.withOptions({ timeoutMs: 50 }).stats(), TimedOut);
    const impatient = () => ({ signal: AbortSignal.timeout(50) });
    await assert.rejects(silent.withOptions(impatient()).stats(), { name: "TimeoutError" });
    const { client, network } = await connect();
    network.faults = [answer(429, "59")];
    await assert.rejects(client.withOptions(impatient()).stats(), { name: "TimeoutError" });
  });

  test("a reply from something else is a clear error, and no redirect is followed", async (t) => {
    const url = await impostor(t, (request, response) => {
      if (request.method === "POST") response.writeHead(307, { Location: "/elsewhere" });
      response.end("<html>");
    });
    const client = new Reverie({ url, apiKey: "key" });
    await assert.rejects(client.stats(), /not JSON/);
    await assert.rejects(client.store("x"), /points to \/elsewhere/);
  });

  test("an export that is cut off leaves the old file", async () => {
    const { client, network } = await connect();
    const file = join(scratch(), "all.json");
    writeFileSync(file, "old");
    network.faults = [cutAfter('"memories"')];
    await assert.rejects(client.exportFile(file), ConnectionFailed);
    assert.equal(readFileSync(file, "utf8"), "old");
  });

  test("events resume through an outage with no gap or repeat", async () => {
    const { client, network } = await connect();
    await client.storeBatch(["a", "b", "c"].map((content) => ({ content })));
    const { events: logged } = await client.readLog({ limit: 3 });
    network.faults = [cutAfter(`"seq":${logged[1].seq}`), unreachable];
    const seen = [];
    for await (const event of client.withOptions({ maxRetries: 0 }).events({ after: 0 })) {
      if (seen.push(event.seq) === 3) break;
    }
    assert.deepEqual(
      seen,
      logged.map((event) => event.seq),
    );
    assert.equal(network.requests, 5);
  });
});
