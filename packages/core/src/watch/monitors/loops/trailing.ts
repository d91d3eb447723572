import type { WatchedAction } from "../../memory/watched-step.js";

/** The last items in a row that pass `test`. */
export const trailing = <Item>(items: readonly Item[], test: (item: Item) => boolean): Item[] =>
  items.slice(items.findLastIndex((item) => !test(item)) + 1);

/** The first of each step's calls. Parallel calls are one attempt, because the agent saw no result between them. */
export const onePerStep = <Item extends { readonly call: number }>(actions: readonly Item[]): Item[] =>
  actions.filter(({ call }, index) => call !== actions[index - 1]?.call);

/** The calls after the last test run that passed. */
export const sincePassed = (actions: readonly WatchedAction[]): WatchedAction[] =>
  trailing(actions, ({ result }) => !result?.passed);
