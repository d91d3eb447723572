export { type ServerOptions, settingsFromEnv } from "./server-options.js";
export { type RunningServer, startServer } from "./start-server.js";
