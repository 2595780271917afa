// Writes src/generated from the OpenAPI spec: the types, and a method for each JSON route.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import openapiTS, { astToString } from "openapi-typescript";
import ts from "typescript";

const spec = JSON.parse(readFileSync("../../openapi/openapi.json", "utf8"));
const { schemas } = spec.components;

// Every other method is named after its operation. The Python client has the same names.
const VERBS = ["store", "get", "update", "delete", "forget", "restore", "reinstate"];
const SHORT_NAMES = {
  ...Object.fromEntries(VERBS.map((verb) => [`${verb}_memory`, verb])),
  memory_history: "history",
  link_memories: "link",
  search_keywords: "search",
  get_profile: "profile",
  get_stats: "stats",
  export_memories: "export",
  stream_events: "events",
};
const ITERATORS = { getEntity: "iterEntityMemories", getConversation: "iterConversationMemories" };

const camel = (name) => name.replace(/_(.)/g, (_, letter) => letter.toUpperCase());
const nameOf = (schema) => schema?.$ref?.split("/").at(-1);
const comment = (text) => `  /** ${text.replace(/\s+/g, " ").replaceAll("*/", "* /").trim()} */\n`;

function referenced(node, found = new Set()) {
  for (const [, name] of JSON.stringify(node).matchAll(/"#\/components\/schemas\/([^"]+)"/g)) {
    if (!found.has(name)) referenced(schemas[name], found.add(name));
  }
  return found;
}

function describe(verb, path, operation) {
  const { operationId: id, parameters = [], requestBody, responses } = operation;
  const name = camel(SHORT_NAMES[id] ?? id);
  const bodies = requestBody?.content ?? {};
  const replies = Object.entries(responses).find(([status]) => status < 300)[1].content ?? {};
  const given = Object.values(bodies)[0]?.schema;
  const body = given?.anyOf?.[0] ?? given;
  const { properties = {}, required = [] } = schemas[nameOf(body)] ?? body ?? {};
  const query = parameters.filter((parameter) => parameter.in === "query");
  if (body && query.length > 0) throw new Error(`${id} has a body and a query.`);

  const fields = body ? Object.keys(properties) : query.map((parameter) => parameter.name);
  const needed = body ? required : query.filter((p) => p.required).map((p) => p.name);
  const named = [...new Set([...needed, ...fields.filter((field) => field === "query")])];
  const place = body ? "body" : "query";
  return {
    ...{ id, name, verb, path, place, fields, needed, named },
    description: operation.description ?? "",
    input: `${body ? "BodyOf" : "QueryOf"}<"${id}">`,
    options: fields.length > named.length && `${name[0].toUpperCase()}${name.slice(1)}Options`,
    inPath: parameters.filter((parameter) => parameter.in === "path").map((p) => p.name),
    reply: nameOf(replies["application/json"]?.schema),
    byHand: Object.keys({ ...bodies, ...replies }).join() !== "application/json",
    sent: [parameters, bodies],
  };
}

function signature({ id, inPath, named, needed, input, options }) {
  const typed = (field) =>
    `${camel(field)}${needed.includes(field) ? "" : "?"}: t.${input}["${field}"]`;
  return [
    ...inPath.map((field) => `${camel(field)}: t.PathOf<"${id}">["${field}"]`),
    ...named.map(typed),
    ...(options ? [`options: t.${options} = {}`] : []),
  ].join(", ");
}

function method(operation) {
  const { id, name, verb, path, place, fields, named, options, description } = operation;
  const address = path.replace(/\{(\w+)\}/g, (_, field) => `\${segment(${camel(field)})}`);
  const values = named.map((field) => `${field}: ${camel(field)}`);
  if (options) values.push("...options");
  const sent = fields.length > 0 ? `, ${place}: { ${values.join(", ")} }` : "";
  const reply = operation.reply ? `t.${operation.reply}` : `t.ReplyOf<"${id}">`;
  return `${comment(`\`${verb} ${path}\`. ${description}`)}\
  async ${name}(${signature(operation)}): Promise<${reply}> {
    return this.call({ method: "${verb}", path: \`${address}\`${sent} });
  }\n`;
}

function iterator(operation) {
  const { name, fields, inPath, named, reply } = operation;
  const properties = schemas[reply]?.properties ?? {};
  const cursor = fields.find((field) => `next_${field}` in properties);
  const iterName = ITERATORS[name] ?? name.replace(/^(list|read)/, "iter");
  if (!cursor || iterName === name) return "";
  const [items, list] = Object.entries(properties).find(([, schema]) => nameOf(schema.items));
  const leading = [...inPath, ...named].map((field) => `${camel(field)}, `).join("");
  return `${comment(`Every page of \`${name}\`. \`limit\` is the size of a page.`)}\
  async *${iterName}(${signature(operation)}): AsyncGenerator<t.${nameOf(list.items)}, void> {
    for (;;) {
      const page = await this.${name}(${leading}options);
      yield* page.${items};
      if (page.next_${cursor} === null) return;
      options = { ...options, ${cursor}: page.next_${cursor} };
    }
  }\n`;
}

function optionsType({ options, input, named }) {
  const left = named.map((field) => `"${field}"`).join(" | ");
  return `export type ${options} = ${left ? `Omit<${input}, ${left}>` : input};\n`;
}

const operations = Object.entries(spec.paths)
  .filter(([path]) => path.startsWith("/v1/"))
  .flatMap(([path, verbs]) =>
    Object.entries(verbs).map(([verb, operation]) => describe(verb.toUpperCase(), path, operation)),
  );

// A reply holds its defaults too.
const sent = referenced(operations.map((operation) => operation.sent));
for (const [name, schema] of Object.entries(schemas)) {
  if (!sent.has(name) && schema.properties) schema.required = Object.keys(schema.properties);
}

/** A time that is sent may be a Date. */
function transform(schema, { path }) {
  const owner = path?.match(/^#\/components\/schemas\/([^/]+)/)?.[1];
  if (schema.format !== "date-time" || (owner && !sent.has(owner))) return undefined;
  const kinds = ["Date", "string"].map((kind) => ts.factory.createTypeReferenceNode(kind));
  return ts.factory.createUnionTypeNode(kinds);
}

const files = {
  schema: astToString(await openapiTS(spec, { defaultNonNullable: false, transform, silent: true })),
  types: `import type { components, operations } from "./schema.js";

type Id = keyof operations;
type Content<T> = T extends { content: infer C } ? NonNullable<C[keyof C]> : never;
type Successes<T> = T[keyof T & (200 | 201 | 202)];
export type PathOf<I extends Id> = NonNullable<operations[I]["parameters"]["path"]>;
export type QueryOf<I extends Id> = NonNullable<operations[I]["parameters"]["query"]>;
export type BodyOf<I extends Id> = Content<operations[I]["requestBody"]>;
export type ReplyOf<I extends Id> = Content<Successes<operations[I]["responses"]>>;
export type Filters = QueryOf<"get_stats">;
${Object.keys(schemas)
  .filter((name) => /^\w+$/.test(name))
  .map((name) => `export type ${name} = components["schemas"]["${name}"];\n`)
  .join("")}
${operations.filter(({ options }) => options).map(optionsType).join("")}`,
  operations: `import { segment } from "../calls.js";
import { Transport } from "../transport.js";
import type * as t from "./types.js";

export class Operations extends Transport {
${operations
  .filter(({ byHand }) => !byHand)
  .map((operation) => method(operation) + iterator(operation))
  .join("\n")}}
`,
};
mkdirSync("src/generated", { recursive: true });
for (const [name, source] of Object.entries(files)) {
  writeFileSync(`src/generated/${name}.ts`, `// Written by scripts/generate.js.\n${source}`);
}
