import type { Call, ModelRouting } from "@rb/core";
import { functionOption, objectOption, parseOptions } from "@rb/types";
import { initChatModel } from "langchain";
import { z } from "zod";
import { type ChatModel, describeModel } from "./describe-model.js";

export interface RoutingOptions {
  /** A model, or its id, for each state that should not use the agent's own. SKIP falls back to SLOW's. */
  modelRouting?: Readonly<Partial<Record<keyof ModelRouting, string | ChatModel>>>;
  /** Makes the model for an id, once. Default: LangChain's `initChatModel`. */
  modelFactory?: (id: string) => ChatModel | Promise<ChatModel>;
}

type Factory = NonNullable<RoutingOptions["modelFactory"]>;

const schema = z.object({
  modelRouting: z
    .record(
      z.string(),
      z.union([z.string(), objectOption<ChatModel>("invoke")], "expected a model or its id").optional(),
    )
    .optional(),
  modelFactory: functionOption<Factory>().optional(),
});

const defaultFactory: Factory = (id) => initChatModel(id);
const made = new WeakMap<Factory, Map<string, ChatModel>>();

/** The core routes by id. This turns models into ids for it, and its ids back into models. */
export class Router {
  readonly ids: ModelRouting | undefined;
  readonly #instances = new Map<string, { id: string; model: ChatModel }>();
  readonly #factory: Factory;

  constructor(options: RoutingOptions) {
    const { modelRouting, modelFactory = defaultFactory } = parseOptions(schema, options);
    this.#factory = modelFactory;
    const ids = Object.entries(modelRouting ?? {}).flatMap(([state, model]) => {
      if (typeof model !== "object") return model === undefined ? [] : [[state, model]];
      const id = describeModel(model).id ?? `${state} model`;
      this.#instances.set(state, { id, model });
      return [[state, id]];
    });
    this.ids = modelRouting && Object.fromEntries(ids);
  }

  /** The model for this call, when it is not the agent's own. */
  async modelFor({ plan, step }: Call, ownId: string | undefined): Promise<ChatModel | undefined> {
    const forState = this.#instances.get(step.fsmState === "SKIP" && !this.ids?.SKIP ? "SLOW" : step.fsmState);
    // An instance with the agent's own id differs in its settings, such as a thinking budget, which the core cannot see.
    if (step.applied && forState && forState.id === (plan.model ?? ownId)) return forState.model;
    if (plan.model === undefined) return undefined;
    return [...this.#instances.values()].find(({ id }) => id === plan.model)?.model ?? this.#make(plan.model);
  }

  async #make(id: string): Promise<ChatModel> {
    const models = made.get(this.#factory) ?? new Map<string, ChatModel>();
    made.set(this.#factory, models);
    const model = models.get(id) ?? (await this.#factory(id));
    if (typeof model?.invoke !== "function") throw new TypeError(`modelFactory gave no chat model for "${id}".`);
    models.set(id, model);
    return model;
  }
}
