export { bm25, type Collection, termStrength } from "./bm25.js";
export { tellingWords } from "./common-words.js";
export { normalizePath } from "./normalize-path.js";
export { rankTexts } from "./rank-texts.js";
export { relevance, termWeight } from "./relevance.js";
export { similarity } from "./similarity.js";
export { words } from "./words.js";
