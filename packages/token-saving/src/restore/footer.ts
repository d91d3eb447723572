import { READ_OUTPUT } from "@rb/providers/internal";
import type { SavingInput } from "../saving-input.js";
import type { ViewName } from "./views.js";

/** The name under which the request lists `read_output`. Undefined when it does not. */
export type Restore = string | undefined;

export const restoreOf = ({ canRestore, readOutputName = READ_OUTPUT }: SavingInput): Restore =>
  canRestore ? readOutputName : undefined;

const FORMS: Partial<Record<ViewName, string>> = {
  json: " to one JSON record a line",
  page: " to the page's readable text",
};

interface Details {
  readonly view?: ViewName | undefined;
  /** The call can be made again without harm. */
  readonly mayRepeat?: boolean;
  /** What was done, where no marker says it. */
  readonly how?: string;
}

/** The last line of a shortened result, which tells the model how to get the rest. */
export function footer(handle: string, restore: Restore, { view, mayRepeat, how }: Details = {}): string {
  const done = `Shortened${how ?? (view && FORMS[view]) ?? ""}.`;
  if (!restore) return `\n[${done}${mayRepeat ? " If you need all of it, make the same call again now." : ""}]`;
  const source = view === "page" ? ` Its HTML: handle ${handle}.` : "";
  return `\n[${done} If you need more of it: ${restore} ${handle}${view ? `-${view}` : ""}, whole or by from/to or match.${source}]`;
}
