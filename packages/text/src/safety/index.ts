export { clipMiddle, head, preview, tail } from "./cut.js";
export { hashText } from "./hash-text.js";
export { maskSecrets } from "./mask-secrets.js";
export { printable } from "./printable.js";
