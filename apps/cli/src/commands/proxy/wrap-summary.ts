import type { ProxiedCall } from "@rb/proxy/server";
import { isPostgres, placeOf, serverOf } from "../../backend/store-option.js";
import { counted, dollars, percentLess } from "../../terminal/figures.js";
import { printLines } from "../../terminal/print-lines.js";
import type { ProxyFlags } from "./commands.js";
import { describeProblem } from "./describe-problem.js";

const MAX_PROBLEMS = 5;

interface Closing {
  readonly flags: ProxyFlags;
  readonly command: string;
  readonly isStored: boolean;
  /** The client's arguments that carry on its last conversation. */
  readonly resume: string | undefined;
}

const quoted = (word: string) => (/^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`);

/** What happened while the client had the terminal, kept until it has left. */
export class WrapSummary {
  readonly #totals = {
    calls: 0,
    costUsd: 0,
    savedUsd: 0,
    unpricedCalls: 0,
    shortened: 0,
    stepsFolded: 0,
    notes: 0,
    refused: 0,
  };
  readonly #usage = { fresh: 0, cacheRead: 0, cacheWrite: 0, output: 0 };
  readonly #runs = new Set<string>();
  readonly #problems = new Set<string>();
  #mainRun: string | undefined;
  #priceAssumed = false;

  readonly call = ({ usage, costUsd, run }: ProxiedCall): void => {
    const totals = this.#totals;
    totals.calls++;
    totals.costUsd += costUsd ?? 0;
    if (costUsd === null) totals.unpricedCalls++;
    for (const kind of ["fresh", "cacheRead", "cacheWrite", "output"] as const) this.#usage[kind] += usage?.[kind] ?? 0;
    if (!run) return;
    const { step } = run;
    totals.savedUsd += step.wouldSaveUsd ?? step.savedUsd ?? 0;
    totals.shortened += step.edits.filter(({ originalChars, shortenedChars }) => shortenedChars < originalChars).length;
    totals.stepsFolded += step.fold?.steps ?? 0;
    totals.notes += step.injections.length + (step.finishNote ? 1 : 0);
    this.#priceAssumed ||= step.priceAssumed === true;
    this.#runs.add(run.id);
    if (!run.isSubAgent) this.#mainRun = run.id;
  };

  readonly overspent = (): void => void this.#totals.refused++;

  readonly problem = (error: unknown): void => {
    if (this.#problems.size < MAX_PROBLEMS) this.#problems.add(describeProblem(error));
  };

  async print(closing: Closing): Promise<void> {
    const problems = [...this.#problems];
    const { refused } = this.#totals;
    if (!closing.flags.json) {
      const lines = [
        ...this.#figures(closing.flags),
        ...(refused ? [`--max-cost refused ${counted(refused, "request")}.`] : []),
        ...problems.map((text) => `Problem: ${text}`),
        ...this.#next(closing),
      ];
      return printLines(
        process.stderr,
        lines.map((line, index) => `${index ? "   " : "rb:"} ${line}`),
      );
    }
    const more = { priceAssumed: this.#priceAssumed, usage: this.#usage, runs: [...this.#runs], problems };
    process.stderr.write(`${JSON.stringify({ ...this.#totals, ...more })}\n`);
  }

  #figures({ shadow }: ProxyFlags): string[] {
    const { calls, costUsd, savedUsd, unpricedCalls, shortened, stepsFolded, notes } = this.#totals;
    if (calls === 0) return ["No model call was answered through rb."];
    const done = [
      `${counted(shortened, "result")} shortened`,
      `${counted(stepsFolded, "step")} folded`,
      counted(notes, "note"),
    ];
    const changes = `${shadow ? "Shadow mode changed nothing. It found: " : ""}${done.join(", ")}.`;
    if (unpricedCalls === calls) return [`${counted(calls, "call")}, on a model with no known price.`, changes];

    const without = shadow ? costUsd : costUsd + savedUsd;
    const verb = savedUsd < 0 ? (shadow ? "would have added" : "added") : shadow ? "would have saved" : "saved";
    const effect = `rb ${verb} ${dollars(Math.abs(savedUsd))} (${percentLess(without, without - Math.abs(savedUsd))})`;
    const unpriced = unpricedCalls ? `, leaving out ${unpricedCalls} with no known price` : "";
    const prices = this.#priceAssumed ? "assumed prices" : "list prices";
    return [`${counted(calls, "call")} cost ${dollars(costUsd)} at ${prices}${unpriced}; ${effect}.`, changes];
  }

  #next({ flags, command, isStored, resume }: Closing): string[] {
    if (!this.#mainRun || !isStored) return [];
    const place = quoted(placeOf(flags));
    const store = serverOf(flags) ? `--url ${place}` : `--db ${isPostgres(flags.db) ? "URL" : place}`;
    const lines = [`Open the run: rb runs show ${this.#mainRun} ${store}`];
    if (resume && !flags.shadow)
      lines.push(
        `Resume with "rb wrap ${quoted(command)} ${resume}". Without rb, it loses its cache and may lose its thinking.`,
      );
    return lines;
  }
}
