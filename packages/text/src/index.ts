export type { Action, ActionKind, ActionPart, DeclaredTools } from "./actions/action.js";
export { describeAction } from "./actions/describe-action.js";
export { errorLines, errorSignature, isErrorLine } from "./results/error-lines.js";
export { clipMiddle, head, preview, tail } from "./safety/cut.js";
export { maskSecrets } from "./safety/mask-secrets.js";
export { bm25 } from "./search/bm25.js";
export { rankTexts } from "./search/rank-texts.js";
export { similarity } from "./search/similarity.js";
export { words } from "./search/words.js";
