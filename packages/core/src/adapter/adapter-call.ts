import type { AssistantMessage, Plan, RunRecord, Transcript } from "@rb/types";
import type { Call } from "../session/call-runner.js";
import type { CallResult } from "../session/settle-call.js";
import type { SteeringSession } from "../session/steering-session.js";
import type { StepLogEntry } from "../session/step-log.js";
import type { RunAddress } from "./run-finder.js";

/** One request, as its adapter sees it. */
export interface RequestView<Request, Model = string> {
  readonly transcript: Transcript;
  /** The response or conversation, held by the provider, that the request carries on. */
  readonly threadId?: string | undefined;
  /** The provider keeps this exchange, and a later request may name it in place of the history. */
  readonly mayOpenThread?: boolean;
  /** The request has the tools that its thread was opened with, and lists none. */
  readonly inheritsTools?: boolean;
  /** A copy of the request with the plan's changes. `routed` is set when it goes to another model than the agent's. */
  apply(plan: Plan, routed: Model | undefined): Request;
}

/** What rb has decided for a request that is about to be sent. */
export interface PlannedCall<Model = string> {
  /** Absent for a side request. */
  readonly run?: SteeringSession;
  readonly transcript: Transcript;
  readonly plan: Plan;
  readonly routed: Model | undefined;
}

/** What an adapter hands to `Driver.send` for one model call. */
export interface AdapterCall<Request, Answer, Model = string> extends RunAddress {
  /** As the caller made it. It is sent as it is if viewing or applying throws. */
  readonly request: Request;
  view(request: Request): RequestView<Request, Model>;
  /** Reject with an error that has the HTTP `status`, so that a refusal can be told from a failure. */
  send(request: Request, planned: PlannedCall<Model> | undefined): PromiseLike<Answer> | Answer;
  /** The model to route to, if any. Default: the plan's `model`, which is an id. */
  route?(call: Call, ownId: string | undefined): Promise<Model | undefined>;
  /** Whether this is a side request, such as one for a summary. It gets the run's changes, and is no step of it. */
  aside?(transcript: Transcript): boolean;
  /** The record that the history itself carries, from `joinRecords`. */
  readonly record?: RunRecord | undefined;
}

/** The model's whole answer. */
export interface AdapterReply extends CallResult {
  readonly reply: AssistantMessage;
  readonly responseId?: string | undefined;
  /** The provider stopped in the middle of its own work, so the run goes on. */
  readonly paused?: boolean;
  /** The run ends although the reply calls tools, as when one of them gives the final answer. */
  readonly endsRun?: boolean;
}

export interface EndedCall<Reply extends AdapterReply = AdapterReply> {
  readonly result: Reply;
  /** Absent for a side request. */
  readonly run?: SteeringSession;
  readonly step: StepLogEntry;
  /** A record of this call alone, for a framework that can carry it on the reply. */
  readonly stamp: RunRecord;
}

/** A request that is on its way. Whichever of `end` and `fail` comes first counts. Neither throws. */
export interface SentCall<Answer> {
  readonly answer: Answer;
  /** Wait for it before the caller gets the end of the reply, so that the next request finds the call on record. */
  end<Reply extends AdapterReply>(read: () => Reply): Promise<EndedCall<Reply> | undefined>;
  fail(error: unknown): void;
}
