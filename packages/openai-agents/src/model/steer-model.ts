import type { Model, ModelRequest, ModelResponse, StreamEvent } from "@openai/agents";
import type { Driver, ModelRouter } from "@rb/core";
import { isObject } from "@rb/providers/internal";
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

/** A `Model` that sends its requests through `driver`. A name is resolved when the first request comes. */
export function steerModel(driver: Driver, router: ModelRouter<Model>, own: Model | string): Model {
  const resolve = async () => (typeof own === "string" ? router.make(own) : own);
  const idOf = () => (typeof own === "string" ? bareName(own) : idOfModel(own));
  /** A model's advice on a retry is about its own errors. */
  const failedOn = new WeakMap<object, Model>();

  async function send<Answer>(given: ModelRequest, ask: (model: Model, request: ModelRequest) => Promise<Answer>) {
    const model = await resolve();
    const request = typeof own === "string" ? withDefaultSettings(given, bareName(own)) : given;
    const view = () => {
      const seen = viewRequest(request, idOf());
      const apply: typeof seen.apply = (plan, routed) => {
        const planned = seen.apply(plan, routed);
        if (!routed || routed === model) return planned;
        return { ...forRoutedModel(planned, idOfModel(routed) ?? plan.model ?? ""), overridePromptModel: true };
      };
      return { ...seen, apply };
    };
    return driver.send({
      request,
      view,
      route: router.modelFor,
      async send(sent, planned) {
        const target = planned?.routed ?? model;
        const result = await ask(target, sent).catch((error: unknown) => {
          if (isObject(error)) failedOn.set(error, target);
          throw error;
        });
        return { target, result };
      },
    });
  }

  const wrapper: Model = {
    supportsPromptModelSelection: typeof own !== "string" && own.supportsPromptModelSelection,

    async getResponse(request) {
      const { answer, end } = await send(request, (model, planned) => model.getResponse(planned));
      await end(() => readReply(answer.result, answer.target, answer.result.providerData?.model));
      return answer.result;
    },

    async *getStreamedResponse(request): AsyncGenerator<StreamEvent> {
      // A refusal shows when the first event is asked for.
      const { answer, end, fail } = await send(request, async (model, planned) => {
        const events = model.getStreamedResponse(planned)[Symbol.asyncIterator]();
        return { events, first: await events.next() };
      });
      const { events, first } = answer.result;
      let answeredAs: unknown;
      try {
        for (let next = first; !next.done; next = await events.next()) {
          const event = next.value;
          if (event.type === "model") answeredAs ||= event.event?.model;
          if (event.type === "response_done") {
            const { id: responseId, providerData, ...reply } = event.response;
            await end(() => readReply({ ...reply, responseId }, answer.target, providerData?.model ?? answeredAs));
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
      ((isObject(failure.error) && failedOn.get(failure.error)) || (await resolve())).getRetryAdvice?.(failure),
  };
  // A sandbox agent picks its tools by the model's class and name.
  return Object.defineProperties(wrapper, { constructor: { value: own.constructor }, model: { get: idOf } });
}
