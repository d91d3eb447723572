export { bm25 } from "./bm25.js";
export { rankTexts } from "./rank-texts.js";
export { similarity } from "./similarity.js";
export { words } from "./words.js";
