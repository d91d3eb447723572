import type { Kind } from "../kind.js";
import { prose } from "./prose.js";

const OPENS_PAGE = /^\s*<(?:!doctype html|html[\s>])/i;

/** A web page that was fetched. It becomes its readable text. One that is read from a file is source, and stays so. */
export const html: Kind = {
  ...prose,
  // A response's headers may come first.
  matches: (sample, { readsFile }) => !readsFile && sample.slice(0, 40).some((line) => OPENS_PAGE.test(line)),
  view: "page",
};
