import { createHash } from "node:crypto";
import type { AssistantMessage, TranscriptMessage } from "@rb/types";
import type { StoredRecord } from "../record/stored-record.js";
import type { SteeringSession } from "../session/steering-session.js";
import { replyKey, replyName, requestKey } from "./run-names.js";

/** A name as the record store has it. No caller can make another's, and the store learns nothing from it. */
export const storedName = (scope: string, name: string): string =>
  createHash("sha256").update(`${scope}\0${name}`).digest("base64url").slice(0, 24);

/** A run in memory: its session, what it is known by, and its place in the record store. */
export class LiveRun {
  readonly session: SteeringSession;
  /** The `scope` of its requests. */
  caller: string | undefined;
  /** Only requests of the same scope can join the run. */
  readonly scope: string;
  /** The names of its replies and of its server-side threads. */
  readonly names = new Set<string>();
  /** What its next request should end with. Cleared when a request claims it, so that twins get a run each. */
  expects: { readonly name: string; readonly key: string } | undefined;
  newestReply: AssistantMessage | undefined;
  /** The provider holds the history, or may be asked to, so it is stored with the record. */
  hasThread = false;
  readonly #stored: StoredRecord | undefined;
  #unstoredNames: string[] = [];

  constructor(session: SteeringSession, scope = "", stored?: StoredRecord) {
    this.session = session;
    this.scope = scope;
    this.#stored = stored;
  }

  learn(name: string | undefined): void {
    if (!name || this.names.has(name)) return;
    this.names.add(name);
    if (this.#stored) this.#unstoredNames.push(storedName(this.scope, name));
  }

  answered(messages: readonly TranscriptMessage[], reply: AssistantMessage, responseId: string | undefined): void {
    this.newestReply = reply;
    this.expects = { name: replyName(reply, messages, messages.length), key: replyKey(reply, messages.at(-1)) };
    this.learn(this.expects.name);
    this.learn(responseId);
  }

  failed(messages: readonly TranscriptMessage[]): void {
    const key = requestKey(messages);
    this.expects = { name: key, key };
  }

  /** Takes in what other processes have stored. */
  async catchUp(): Promise<void> {
    const theirs = await this.#stored?.readNew();
    if (theirs) this.session.catchUp(theirs.record, theirs.thread);
  }

  /** False when another process got there first. The session then goes on from that one's record. */
  async store(): Promise<boolean> {
    const { session } = this;
    const theirs = await this.#stored?.save(
      { record: session.record, thread: this.hasThread ? session.thread : [] },
      this.#unstoredNames.splice(0),
    );
    if (theirs) session.catchUp(theirs.record, theirs.thread);
    return !theirs;
  }
}
