export { describeAdapter } from "./adapter/describe-adapter.js";
export type * from "./adapter/driver.js";
export { expectAppendOnly, fakeWorld } from "./adapter/harness.js";
export {
  buildLog,
  calling,
  notesIn,
  restoring,
  resultsIn,
  STUCK_RUN,
  SYSTEM,
  TASK,
  TOOLS,
  withThinking,
} from "./adapter/scenario.js";
export * from "./backend/index.js";
export { handleIn, PlainAgent } from "./clients/plain-agent.js";
export { type Workplace, workplace } from "./clients/workplace.js";
export { fakeConverse } from "./fake/converse.js";
export { inTurns } from "./fake/in-turns.js";
export { type FakeProvider, startFakeProvider } from "./fake/start-fake-provider.js";
export type * from "./fake/types.js";
export { tempFolder } from "./temp-folder.js";
