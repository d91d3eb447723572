import { makeReadOutputTool } from "@rb/token-saving";
import { READ_OUTPUT } from "@rb/token-saving/internal";
import type { Tool } from "@rb/types";
import { inputText } from "@rb/types/internal";
import type { RunOptions } from "../options/run-options.js";
import type { ReasonBlocks } from "../reason-blocks.js";
import type { SteeringSession } from "../session/steering-session.js";
import type { AdapterCall, SentCall } from "./adapter-call.js";
import { driveCall } from "./drive-call.js";
import { LiveRun } from "./live-run.js";
import { RunFinder } from "./run-finder.js";
import { type RunHandle, withRunHandle } from "./run-handle.js";

const NO_HISTORY = makeReadOutputTool(() => []);

/** Whether a request's tool is rb's `read_output`, and not one of the user's that has the same name. */
export const isReadOutput = ({ name, description }: { name: string; description?: string }): boolean =>
  name === READ_OUTPUT && description === NO_HISTORY.description;

/**
 * Takes model calls through rb. An adapter gives it a way to view a request, to apply a plan and to send.
 *
 * @example
 * const driver = new Driver(rb, { framework: "mine" });
 * const { answer, end } = await driver.send({
 *   request: body,
 *   view: (request) => chatFormat.view(request),
 *   send: (request) => post(request),
 * });
 * await end(() => chatFormat.readReply(answer));
 */
export class Driver {
  /** `read_output`, over the history of whichever run asked for it. */
  readonly tools: readonly Tool[] = [this.readOutput()];
  readonly #runs: RunFinder;

  /** With `oneConversation`, or with a `runId`, every request belongs to one run. */
  constructor(rb: ReasonBlocks, run: RunOptions = {}, { oneConversation = false } = {}) {
    this.#runs = new RunFinder(rb, run, oneConversation);
  }

  /** One model call, up to its answer or the start of its stream. Only the provider's own errors reject. */
  send<Request, Answer, Model = string>(call: AdapterCall<Request, Answer, Model>): Promise<SentCall<Answer>> {
    return driveCall(call, this.#runs);
  }

  /** The same, for a framework that keeps the run itself. It is neither looked for nor stored. */
  static sendIn<Request, Answer, Model = string>(
    session: SteeringSession,
    call: AdapterCall<Request, Answer, Model>,
  ): Promise<SentCall<Answer>> {
    return driveCall(call, {
      find: async () => new LiveRun(session),
      aside: async () => new LiveRun(session.aside()),
      reportError: (error) => session.reportError(error),
    });
  }

  /** `read_output` over every run in memory that has this `scope` or, with none, whose newest reply has the handle. */
  readOutput(scope?: string): Tool {
    const run: Tool["run"] = (input) => {
      const handle = JSON.stringify(input.handle).slice(1, -1);
      const asked = ({ newestReply }: LiveRun) =>
        newestReply?.toolCalls.some((call) => inputText(call).includes(handle));
      const runs = this.#runs.runs.filter(
        (run) => run.caller === scope && (scope !== undefined || this.#runs.hasOneRun || asked(run)),
      );
      return makeReadOutputTool(() => runs.reverse().flatMap(({ session }) => session.messages)).run(input);
    };
    return { ...NO_HISTORY, run };
  }

  /** Gives `wrapper` a live view of the run that made the newest request, with `tools` in the framework's own form. */
  expose<Wrapper extends object, Tools>(wrapper: Wrapper, tools: Tools) {
    const close: RunHandle["close"] = async (options) => {
      const sessions = new Set([this.#runs.latest, ...this.#runs.runs.map(({ session }) => session)]);
      await Promise.all([...sessions].map((session) => session.close(options)));
    };
    return withRunHandle(wrapper, () => this.#runs.latest, { tools, close });
  }
}
