export * from "./backend/index.js";
export { inTurns } from "./fake/in-turns.js";
export { type FakeProvider, startFakeProvider } from "./fake/start-fake-provider.js";
export type * from "./fake/types.js";
