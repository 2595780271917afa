export type { Message } from "./chat.js";
export * from "./client.js";
export * from "./errors.js";
export type { StreamedEvent } from "./events.js";
export type * from "./generated/types.js";
export type { ClientOptions, RequestOptions } from "./transport.js";
