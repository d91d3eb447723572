import { type Model, Runner } from "@openai/agents";
import type { ModelKind } from "@rb/core";

/** The `Model` interface has no id, so rb keeps the one that a model was made for, or first answered with. */
const ids = new WeakMap<Model, string>();

export function nameModel(model: Model, id: unknown): void {
  if (typeof id === "string" && id && !ids.has(model)) ids.set(model, id);
}

export const bareName = (id: string): string => id.replace(/^openai:/, "");

export const idOfModel = (model: Model): string | undefined =>
  [Reflect.get(model, "_model"), Reflect.get(model, "model"), ids.get(model)].find((id) => typeof id === "string");

export const agentsModels = (): ModelKind<Model> => ({
  method: "getResponse",
  idOf: idOfModel,
  // A runner is the only public way to the provider that `setDefaultModelProvider` set.
  defaultFactory: (id) => new Runner().config.modelProvider.getModel(bareName(id)),
});
