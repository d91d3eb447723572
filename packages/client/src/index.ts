export { ApiError } from "./api-error.js";
export { clientFor } from "./client-for.js";
export { type ClientOptions, serverOptionsShape } from "./client-options.js";
export { type Client, createClient } from "./create-client.js";
