import { functionOption, objectOption, parseOptions } from "@rb/types/internal";
import { z } from "zod";
import type { RunOptions } from "../options/run-options.js";
import type { ModelRouting } from "../options/steering-options.js";
import type { Call } from "../session/call-runner.js";

export interface RoutingOptions<Model> {
  /** A model, or its id, for each state that should not use the agent's own. SKIP falls back to SLOW's. */
  modelRouting?: Readonly<Partial<Record<keyof ModelRouting, string | Model>>>;
  /** Makes the model for an id, once. The adapter's guide gives the default. */
  modelFactory?: (id: string) => Model | Promise<Model>;
}

export interface ModelRunOptions<Model> extends Omit<RunOptions, "modelRouting">, RoutingOptions<Model> {}

type Factory<Model> = NonNullable<RoutingOptions<Model>["modelFactory"]>;

/** What rb needs to know of a framework's models. */
export interface ModelKind<Model> {
  /** A method that every model has. */
  readonly method: keyof Model & string;
  readonly defaultFactory: Factory<Model>;
  idOf(model: Model): string | undefined;
}

const made = new WeakMap<object, Map<string, unknown>>();

/** The core routes by id. This turns a framework's models into ids for it, and its ids back into models. */
export class ModelRouter<Model extends object> {
  readonly ids: ModelRouting | undefined;
  readonly #instances = new Map<string, { id: string; model: Model }>();
  readonly #factory: Factory<Model>;
  readonly #kind: ModelKind<Model>;

  constructor(options: RoutingOptions<Model>, kind: ModelKind<Model>) {
    const target = z.union([z.string(), objectOption<Model>(kind.method)], "expected a model or its id");
    const { modelRouting, modelFactory = kind.defaultFactory } = parseOptions(
      z.object({
        modelRouting: z.record(z.string(), target.optional()).optional(),
        modelFactory: functionOption<Factory<Model>>().optional(),
      }),
      options,
    );
    this.#kind = kind;
    this.#factory = modelFactory;
    const ids = Object.entries(modelRouting ?? {}).flatMap(([state, model]) => {
      if (typeof model !== "object") return model === undefined ? [] : [[state, model]];
      const id = kind.idOf(model) ?? `${state} model`;
      this.#instances.set(state, { id, model });
      return [[state, id]];
    });
    this.ids = modelRouting && Object.fromEntries(ids);
  }

  /** The model for this call, when it is not the agent's own. It is an `AdapterCall`'s `route`. */
  readonly modelFor = async ({ plan, step }: Call, ownId: string | undefined): Promise<Model | undefined> => {
    const forState = this.#instances.get(step.fsmState === "SKIP" && !this.ids?.SKIP ? "SLOW" : step.fsmState);
    // An instance with the agent's own id differs in its settings, such as a thinking budget, which the core cannot see.
    if (step.applied && forState && forState.id === (plan.model ?? ownId)) return forState.model;
    if (plan.model === undefined) return undefined;
    return [...this.#instances.values()].find(({ id }) => id === plan.model)?.model ?? this.make(plan.model);
  };

  async make(id: string): Promise<Model> {
    const models = (made.get(this.#factory) ?? new Map()) as Map<string, Model>;
    made.set(this.#factory, models);
    const model = models.get(id) ?? (await this.#factory(id));
    if (typeof model?.[this.#kind.method] !== "function")
      throw new TypeError(`modelFactory gave no chat model for "${id}".`);
    models.set(id, model);
    return model;
  }
}
