import type { Model, ModelRequest, ModelResponse, StreamEvent } from "@openai/agents";
import type { ModelSteering } from "@rb/core/internal";
import { readUsage } from "../items/read-usage.js";
import { viewReply } from "../items/view-items.js";
import { forRoutedModel, withDefaultSettings } from "./fit-settings.js";
import { bareName, idOfModel, nameModel } from "./model-kind.js";
import { viewRequest } from "./view-request.js";

type Reply = Pick<ModelResponse, "output" | "responseId"> & { usage: Parameters<typeof readUsage>[0] };

function readReply({ output, usage, responseId }: Reply, model: Model, answeredAs: unknown) {
  nameModel(model, answeredAs);
  const modelId = typeof answeredAs === "string" && answeredAs ? answeredAs : idOfModel(model);
  return { reply: viewReply(output), usage: readUsage(usage), modelId, responseId };
}

/** A `Model` that sends its requests through `steering`. A name is resolved when the first request comes. */
export function steerModel(steering: ModelSteering<Model>, own: Model | string): Model {
  const resolve = async () => (typeof own === "string" ? steering.router.make(own) : own);
  const idOf = () => (typeof own === "string" ? bareName(own) : idOfModel(own));
  /** A model's advice on a retry is about its own errors. */
  const failedOn = new WeakMap<object, Model>();

  async function send<Answer>(given: ModelRequest, ask: (model: Model, request: ModelRequest) => Promise<Answer>) {
    const model = await resolve();
    const request = typeof own === "string" ? withDefaultSettings(given, bareName(own)) : given;
    const view = () => {
      const seen = viewRequest(request, idOf());
      const apply: typeof seen.apply = (plan, target) =>
        target === model
          ? seen.apply(plan, target)
          : {
              ...forRoutedModel(seen.apply(plan, target), idOfModel(target) ?? plan.model ?? ""),
              overridePromptModel: true,
            };
      return { ...seen, apply };
    };
    return steering.send(model, request, view, async (target, sent) => {
      const answer = await ask(target, sent).catch((error: unknown) => {
        failedOn.set(Object(error), target);
        throw error;
      });
      return { target, answer };
    });
  }

  const wrapper: Model = {
    supportsPromptModelSelection: typeof own !== "string" && own.supportsPromptModelSelection,

    async getResponse(request) {
      const { sent, end } = await send(request, (model, planned) => model.getResponse(planned));
      end(() => readReply(sent.answer, sent.target, sent.answer.providerData?.model));
      return sent.answer;
    },

    async *getStreamedResponse(request): AsyncGenerator<StreamEvent> {
      // A refusal shows when the first event is asked for.
      const { sent, end, fail } = await send(request, async (model, planned) => {
        const events = model.getStreamedResponse(planned)[Symbol.asyncIterator]();
        return { events, first: await events.next() };
      });
      const { events, first } = sent.answer;
      let answeredAs: unknown;
      try {
        for (let next = first; !next.done; next = await events.next()) {
          const event = next.value;
          if (event.type === "model") answeredAs ||= event.event?.model;
          if (event.type === "response_done") {
            const { id: responseId, providerData, ...reply } = event.response;
            end(() => readReply({ ...reply, responseId }, sent.target, providerData?.model ?? answeredAs));
          }
          yield event;
        }
      } catch (error) {
        fail(error);
        throw error;
      } finally {
        fail(new DOMException("The stream ended before its reply.", "AbortError"));
        await events.return?.();
      }
    },

    getRetryAdvice: async (failure) =>
      (failedOn.get(Object(failure.error)) ?? (await resolve())).getRetryAdvice?.(failure),
  };
  // A sandbox agent picks its tools by the model's class and name.
  return Object.defineProperties(wrapper, { constructor: { value: own.constructor }, model: { get: idOf } });
}
