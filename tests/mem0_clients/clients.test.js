import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { test } from "node:test";
import { createMem0 } from "@mem0/vercel-ai-provider";
import { generateText } from "ai";
import MemoryClient from "mem0ai";

const { HOST: host, KEY: apiKey } = process.env;
const client = new MemoryClient({ apiKey, host });
const user = (content) => ({ role: "user", content });
const texts = (reply) => reply.results.map((each) => each.memory);

test("the client", async () => {
  const filters = { user_id: "bo" };
  const notes = [user("Likes tea"), user("Likes figs"), user("Has a cat")];
  const added = await client.add(notes, { userId: "bo", runId: "r", infer: false });
  const [tea, figs] = added.results.map((each) => each.id);
  assert.deepEqual(texts(await client.search("pets", { filters, topK: 1 })), ["Has a cat"]);
  await client.update(tea, { text: "Likes green tea", metadata: { snake_case: 1 } });
  const { memory, metadata, userId } = await client.get(tea);
  assert.deepEqual([memory, metadata, userId], ["Likes green tea", { snake_case: 1 }, "bo"]);
  await client.batchUpdate([{ memoryId: tea, text: "Likes coffee" }]);
  assert.equal((await client.history(tea)).at(-1).newMemory, "Likes coffee");
  await client.batchDelete([figs]);
  await client.delete(tea);
  await assert.rejects(client.get(tea), /no memory/);
  assert.deepEqual(texts(await client.getAll({ filters, page: 1, pageSize: 5 })), ["Has a cat"]);
  assert.equal((await client.users()).totalRuns, 1);
  await client.deleteAll({ runId: "r" });
  await client.deleteUsers({ userId: "bo" });
  assert.equal((await client.users()).count, 0);
});

test("the Vercel provider, with a mock model", async (context) => {
  const prompts = [];
  const openai = createServer(async (request, response) => {
    prompts.push((await json(request)).messages);
    const message = { role: "assistant", content: "Noted." };
    response.setHeader("content-type", "application/json");
    response.end(JSON.stringify({ choices: [{ index: 0, message, finish_reason: "stop" }] }));
  }).listen(0, "127.0.0.1");
  context.after(() => openai.close());
  await once(openai, "listening");
  const config = { baseURL: `http://127.0.0.1:${openai.address().port}` };
  const mem0 = createMem0({ provider: "openai", apiKey: "mock", mem0ApiKey: apiKey, config });
  const model = mem0.chat("mock", { user_id: "ida", host });

  const chat = [user("I am allergic to sesame.")];
  const { text } = await generateText({ model, messages: chat });
  chat.push({ role: "assistant", content: text }, user("My sister is called Nora."));
  await generateText({ model, messages: chat });
  assert.equal((await client.users()).results[0].totalMemories, 3);

  await generateText({ model, prompt: "Which foods must I avoid?" });
  const remembered = prompts.at(-1)[0].content;
  assert.match(remembered, /Memory: I am allergic to sesame/);
  assert.doesNotMatch(remembered, /Which foods/);
});
