import { maskSecrets } from "@rb/text";
import type { NoteReport, Pattern, RecordEntry, Tier, TranscriptMessage } from "@rb/types";
import type { RunOptions } from "../options/run-options.js";
import type { Assessment } from "../watch/run-watcher.js";
import { newestErrors, recentThoughts } from "./pattern-query.js";
import { type PatternSource, type TierQuery, withBuiltIns } from "./pattern-source.js";
import { renderPattern } from "./render-pattern.js";

export const TIERS = {
  e1: { option: "enableE1", topK: 1, gate: 0.8, thoughts: 3 },
  e2: { option: "enableE2", topK: 2, gate: 0.7, thoughts: 5 },
  e3: { option: "enableE3", topK: 32, gate: 0, thoughts: 0 },
} as const;

export const TROUBLED_COMPOSITE = 0.15;
const TROUBLE_LINGERS_CALLS = 2;

interface Moment {
  readonly messages: readonly TranscriptMessage[];
  readonly past: readonly RecordEntry[];
  /** No call before this one could take a note. */
  readonly opens: boolean;
  readonly hasTools: boolean;
  /** False while rb's own standing rules would be a noticeable share of the bill. The user's own never wait. */
  readonly affordsBuiltInRules: boolean;
  readonly assessment: Assessment;
  /** The sources of the notes that the run has had. */
  readonly told: ReadonlySet<string>;
}

/** Decides, for one run, when each tier is looked up and what is close enough to show. Each tier speaks once. */
export class PatternGates {
  readonly #tiers: readonly Tier[];
  readonly #orgId: string | undefined;
  readonly #source: PatternSource | undefined;
  readonly #redact: (text: string) => string;
  /** Answers that have not been used. A late one waits here for the next call. */
  readonly #answers = new Map<Tier, Pattern[]>();
  #offeredRules = false;

  constructor(options: RunOptions, source: PatternSource | undefined, redact: (text: string) => string) {
    const tiers = options.eTracesEnabled === false ? [] : (["e3", "e1", "e2"] as const);
    this.#tiers = tiers.filter((tier) => options[TIERS[tier].option] !== false && (source || tier !== "e1"));
    this.#orgId = options.orgId;
    this.#source = source;
    this.#redact = redact;
  }

  /** Why E1 and E2 are not looked up in this state, if they are not. */
  skippedReason({ state }: Assessment): string | null {
    return state === "FAST" && this.#tiers.some((tier) => tier !== "e3") ? "FAST skips E1 and E2" : null;
  }

  async notes(moment: Moment): Promise<NoteReport[]> {
    // Every pattern is about the use of tools. A request with none is a chat, a title or a summary.
    if (!moment.hasTools) return [];
    const open = this.#tiers.filter(
      (tier) => tier === "e3" || (!moment.told.has(tier) && moment.assessment.state !== "FAST"),
    );
    const readsErrors = open.includes("e1") || (open.includes("e2") && isDue("e2", moment, []));
    const errors = readsErrors ? newestErrors(moment.messages) : [];
    const queries = open.filter((tier) => isDue(tier, moment, errors)).map((tier) => queryFor(tier, moment, errors));
    if (this.#source) await Promise.all(queries.map((query) => this.#ask(query)));

    return open.flatMap((tier) => {
      const stored = this.#answers.get(tier) ?? [];
      this.#answers.delete(tier);
      const query = queries.find((asked) => asked.tier === tier);
      const due = tier === "e3" ? moment.affordsBuiltInRules && this.#rulesQuery(moment) : query;
      return (due ? withBuiltIns(due, stored) : stored)
        .filter(({ similarity, patternId }) => similarity >= TIERS[tier].gate && !wasShown(patternId, moment.past))
        .slice(0, TIERS[tier].topK)
        .map((pattern) => ({ source: tier, text: maskSecrets(renderPattern(pattern)), patternId: pattern.patternId }));
    });
  }

  /** The built-in rules go with the first call that can take them. */
  #rulesQuery({ opens, past }: Moment): TierQuery | undefined {
    const isDue = opens || (!this.#offeredRules && !past.some(({ notes }) => notes.some(isBuiltInRule)));
    this.#offeredRules = true;
    return isDue ? { tier: "e3", topK: TIERS.e3.topK, context: "" } : undefined;
  }

  async #ask(query: TierQuery): Promise<void> {
    const context = this.#redact(query.context);
    if (!context && query.tier !== "e3") return;
    await this.#source?.ask({ ...query, context, orgId: this.#orgId }, (patterns) => {
      if (patterns.length > 0) this.#answers.set(query.tier, patterns);
    });
  }
}

const isBuiltInRule = ({ patternId }: NoteReport): boolean => patternId?.startsWith("rb-e3-") ?? false;

const wasShown = (id: string, past: readonly RecordEntry[]): boolean =>
  past.some(({ notes }) => notes.some(({ patternId }) => patternId === id));

function isDue(tier: Tier, { past, opens, assessment }: Moment, errors: readonly string[]): boolean {
  if (tier === "e3") return opens;
  if (assessment.difficulty === null) return false;
  const hasFired =
    assessment.firings.length > 0 || past.slice(-TROUBLE_LINGERS_CALLS).some(({ fired }) => fired.length > 0);
  // Healthy runs meet the common errors too, and get past them unaided. General advice waits for a struggle.
  if (tier === "e2") return hasFired || assessment.state === "SLOW" || assessment.state === "SKIP";
  return hasFired || errors.length > 0 || assessment.composite > TROUBLED_COMPOSITE;
}

function queryFor(tier: Tier, { messages, assessment }: Moment, errors: readonly string[]): TierQuery {
  const { topK, thoughts } = TIERS[tier];
  const context = tier === "e3" ? "" : [...recentThoughts(messages, thoughts), ...errors].join("\n").trim();
  const failureType = tier === "e2" ? assessment.failureType : null;
  return { tier, topK, context, ...(failureType && { failureType }) };
}
