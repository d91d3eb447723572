import type { Kind } from "./kind.js";
import { code } from "./kinds/code.js";
import { html } from "./kinds/html.js";
import { json } from "./kinds/json.js";
import { listing } from "./kinds/listing.js";
import { log } from "./kinds/log.js";
import { prose } from "./kinds/prose.js";
import { searchHits } from "./kinds/search-hits.js";
import { table } from "./kinds/table.js";

/** Tried in order. `prose` takes whatever is left. */
export const KINDS: readonly Kind[] = [json, html, searchHits, code, table, listing, log, prose];
