import { modelFacts } from "@rb/providers";
import { sum } from "../audit/bill.js";
import type { OpenCall } from "./conversation.js";

/** No tokenizer gets this many characters into a token, over a whole reply. */
const MAX_CHARS_A_TOKEN = 10;

const charsOf = ({ reply }: OpenCall) =>
  reply.text.length +
  (reply.reasoning?.length ?? 0) +
  sum(reply.toolCalls, (call) => call.name.length + call.arguments.length);

function setOutput(call: OpenCall, output: number): void {
  if (call.usage) call.usage = { ...call.usage, output };
}

/**
 * Claude Code may write a reply before its end, with the few output tokens that the stream opened with. This gives such
 * a call its whole count where a later line has it, and an estimate where none does.
 */
export class OutputCounts {
  /** Whether each is sure to be short. A session log may have the whole count, even with no stop reason. */
  readonly #unfinished = new Map<OpenCall, boolean>();
  #turn: OpenCall[] = [];

  add(call: OpenCall | undefined, isUnfinished: boolean, isSure: boolean): void {
    if (!call?.usage) return;
    if (this.#turn.at(-1) !== call) this.#turn.push(call);
    if (isUnfinished) this.#unfinished.set(call, isSure);
    else this.#unfinished.delete(call);
  }

  settleLatest(output: number): void {
    const call = this.#turn.at(-1);
    if (call && this.#unfinished.delete(call)) setOutput(call, output);
  }

  /** Shares what a turn's calls lack of its total among the unfinished ones, by size. */
  settleTurn(total = 0): void {
    const turn = this.#turn;
    this.#turn = [];
    let missing = total - sum(turn, ({ usage }) => usage?.output ?? 0);
    if (total === 0 || missing < 0) return;
    const open = turn.filter((call) => this.#unfinished.delete(call));
    let chars = sum(open, (call) => charsOf(call) + 1);
    for (const call of open) {
      const share = Math.round((missing * (charsOf(call) + 1)) / chars);
      [missing, chars] = [missing - share, chars - charsOf(call) - 1];
      setOutput(call, (call.usage?.output ?? 0) + share);
    }
  }

  estimateTheRest(): void {
    for (const [call, isSure] of this.#unfinished) {
      const output = call.usage?.output ?? 0;
      if (!isSure && output * MAX_CHARS_A_TOKEN >= charsOf(call)) continue;
      setOutput(call, Math.max(output, Math.round(charsOf(call) * modelFacts(call.model).tokensPerChar)));
      call.outputEstimated = true;
    }
  }
}
