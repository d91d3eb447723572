import { makeReadOutputTool } from "@rb/token-saving";
import { READ_OUTPUT } from "@rb/token-saving/internal";
import type { AssistantMessage, Plan, Tool, Transcript } from "@rb/types";
import { messageOf } from "@rb/types/internal";
import type { RunOptions } from "../options/run-options.js";
import type { ReasonBlocks } from "../reason-blocks.js";
import type { CallResult } from "../session/settle-call.js";
import type { SteeringSession } from "../session/steering-session.js";
import { type ModelKind, ModelRouter, type RoutingOptions } from "./model-router.js";
import { refusedRoute } from "./refused-route.js";
import { type FoundRun, RunFinder, replyKey, requestKey } from "./run-finder.js";
import { type RunHandle, withRunHandle } from "./run-handle.js";

export interface ModelRunOptions<Model> extends Omit<RunOptions, "modelRouting">, RoutingOptions<Model> {}

/** One request of a framework's, as its adapter sees it. */
export interface RequestView<Model, Request> {
  readonly transcript: Omit<Transcript, "continuesThread">;
  /** The response or conversation, held by the server, that the request carries on. */
  readonly threadId?: string | undefined;
  apply(plan: Plan, model: Model): Request;
}

/** A request that is on its way. Whichever of `end` and `fail` comes first counts. Neither throws. */
export interface SentCall<Sent> {
  readonly sent: Sent;
  end(read: () => CallResult & { reply: AssistantMessage; responseId?: string | undefined; paused?: boolean }): void;
  fail(error: unknown): void;
}

const NO_HISTORY = makeReadOutputTool(() => []);

/** Whether a request's tool is rb's `read_output`, and not one of the user's that has the same name. */
export const isReadOutput = ({ name, description }: { name: string; description?: string }): boolean =>
  name === READ_OUTPUT && description === NO_HISTORY.description;

/** All that a wrapper around a framework's model does, apart from viewing, applying and reading usage. */
export class ModelSteering<Model extends object> {
  readonly router: ModelRouter<Model>;
  /** `read_output`, over the history of whichever run asked for it. */
  readonly tools: readonly Tool[];
  readonly #rb: ReasonBlocks;
  readonly #runs: RunFinder;
  readonly #handlesWanted = new WeakMap<SteeringSession, readonly unknown[]>();

  constructor(rb: ReasonBlocks, options: ModelRunOptions<Model>, kind: ModelKind<Model>) {
    const { modelRouting, modelFactory, ...run } = options;
    this.router = new ModelRouter({ modelRouting, modelFactory }, kind);
    this.#rb = rb;
    this.#runs = new RunFinder(rb, { ...run, modelRouting: this.router.ids });
    const restore: Tool["run"] = (input) => {
      const asker = this.#runs.sessions.findLast((session) => this.#handlesWanted.get(session)?.includes(input.handle));
      return (asker?.tools[0] ?? NO_HISTORY).run(input);
    };
    this.tools = [{ ...NO_HISTORY, run: restore }];
  }

  /** Gives `wrapper` a live view of the run that made the newest request, with `tools` in the framework's own form. */
  expose<Wrapper extends object, Tools>(wrapper: Wrapper, tools: Tools) {
    const close: RunHandle["close"] = async (options) => {
      const { latest, sessions } = this.#runs;
      await Promise.all([...new Set([latest, ...sessions])].map((session) => session.close(options)));
    };
    return withRunHandle(wrapper, () => this.#runs.latest, { tools, close });
  }

  /** Plans a request and sends it: to the routed model and, if that refuses, to the agent's own. */
  async send<Request, Sent>(
    own: Model,
    request: Request,
    viewOf: (request: Request) => RequestView<Model, Request>,
    send: (model: Model, request: Request) => PromiseLike<Sent>,
  ): Promise<SentCall<Sent>> {
    const view = this.#guarded(() => viewOf(request));
    if (!view) return { sent: await send(own, request), end: () => {}, fail: () => {} };
    const { messages } = view.transcript;
    const run = this.#runs.find(messages, view.threadId);
    const call = await run.session.beginCall({ ...view.transcript, continuesThread: continuesThread(view, run) });
    const sendTo = async (model: Model) => send(model, this.#guarded(() => view.apply(call.plan, model)) ?? request);

    let open = true;
    const fail = (error: unknown): void => {
      if (!open) return;
      open = false;
      run.expects = requestKey(messages);
      run.session.failCall(call, error);
    };
    const end: SentCall<Sent>["end"] = (read) => {
      const result = open && this.#guarded(read);
      if (!result) return;
      open = false;
      const { reply, responseId, paused } = result;
      run.session.endCall(call, result);
      run.expects = replyKey(reply, messages.at(-1));
      run.known.add(run.expects);
      if (responseId) run.known.add(responseId);
      const restores = reply.toolCalls.filter(({ name }) => name === READ_OUTPUT);
      const handles = restores.map(({ input }) => Object(input).handle);
      this.#handlesWanted.set(run.session, handles);
      if (reply.toolCalls.length === 0 && !paused) run.session.finish();
    };

    const dropRoute = (error: unknown) => run.session.dropRoute(call, error);
    const routed = await this.router.modelFor(call, view.transcript.model).catch(dropRoute);
    try {
      const sent = await sendTo(routed || own).catch((error: unknown) => {
        const { status, statusCode } = Object(error);
        const refusal = routed && refusedRoute(call.step.modelId ?? "", status ?? statusCode, messageOf(error));
        if (!refusal) throw error;
        dropRoute(refusal);
        return sendTo(own);
      });
      return { sent, end, fail };
    } catch (error) {
      fail(error);
      throw error;
    }
  }

  #guarded<Value>(work: () => Value): Value | undefined {
    try {
      return work();
    } catch (error) {
      this.#rb.reportError(error);
      return undefined;
    }
  }
}

/** A loop may name one earlier response on every step and send its own steps again. Those are then the whole view. */
function continuesThread({ threadId, transcript }: RequestView<never, unknown>, { session }: FoundRun): boolean {
  if (!threadId || session.record.calls.length === 0) return false;
  const turns = transcript.messages.filter(({ role }) => role !== "system");
  return turns.findLastIndex(({ role }) => role === "assistant") <= 0;
}
