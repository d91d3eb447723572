import type { AssistantMessage, Transcript, TranscriptMessage } from "@rb/types";
import type { Call, CallOptions } from "../session/call-runner.js";
import type { CallResult } from "../session/settle-call.js";
import type { SteeringSession } from "../session/steering-session.js";

/**
 * A run whose framework shows events and no requests, so that the transcript has to be put together from them.
 * Events come unawaited; the session gets them in order.
 */
export class FollowedRun {
  readonly session: SteeringSession;
  /** The history so far. Replace it when the framework compacts its own. */
  messages: TranscriptMessage[] = [];
  #open: Promise<Call> | undefined;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(session: SteeringSession) {
    this.session = session;
  }

  /** Resolves when the session has taken in every event so far. */
  async settled(): Promise<void> {
    await this.#queue;
  }

  /** Plans the model call that follows `messages`. */
  begin(request: Omit<Transcript, "messages"> = {}, options?: CallOptions): Promise<Call> {
    const transcript = { ...request, messages: [...this.messages] };
    this.#open = this.#inTurn(() => this.session.beginCall(transcript, options));
    return this.#open;
  }

  /** Commits the open call. With none, it is planned now, after the fact. */
  answer(result: CallResult & { reply: AssistantMessage }, time?: number): void {
    const call = this.#open ?? this.begin({ model: result.modelId, readOutput: "added" }, { time });
    this.#open = undefined;
    this.messages.push(result.reply);
    this.#inTurn(async () => this.session.endCall(await call, result));
  }

  /** With `error`, the run ends as `failure: <ErrorName>`. */
  end(error?: unknown): void {
    this.#inTurn(() => (error === undefined ? this.session.finish() : this.session.abort(error)));
  }

  #inTurn<Value>(work: () => Value | Promise<Value>): Promise<Value> {
    const done = this.#queue.then(work);
    this.#queue = done.catch((error: unknown) => this.session.reportError(error));
    return done;
  }
}
