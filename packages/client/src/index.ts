export { ApiError } from "./api-error.js";
export type { ClientOptions } from "./client-options.js";
export { type Client, createClient } from "./create-client.js";
