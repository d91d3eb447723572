import { messageOf } from "@rb/types/internal";
import type { JsonObject } from "../../replies/json-objects.js";
import { type ArtifactSpec, artifactSpec } from "../artifact.js";
import { sourcesSchema } from "../think-options.js";
import type { ThinkRun } from "../think-run.js";
import { type GroupedSource, groupSources } from "./group-sources.js";
import { holdsQuote } from "./holds-quote.js";
import { loadSources } from "./load-sources.js";

interface Evidence {
  source: number;
  /** `rejected`: its quote is not in the source. `unread`: the model's reply could not be read. */
  stance: "supports" | "contradicts" | "neutral" | "rejected" | "unread";
  quote: string;
}

const INDEPENDENT_SOURCES_TO_VERIFY = 3;

const STANCE = artifactSpec(
  {
    stance: { one_of: ["supports", "contradicts", "neutral"] },
    quote: { list: "the deciding sentence", max: 1 },
  },
  false,
);

/** One pass of ProofGuard. The model reads each source; the quotes and the verdict are settled here, in code. */
export class SourceCheck {
  readonly #run: ThinkRun;
  readonly #claim: string;
  #sources: GroupedSource[] = [];
  readonly #evidence: Evidence[] = [];
  /** Sources that might be against the claim, for all that is known. */
  #doubts = 0;

  constructor(run: ThinkRun) {
    this.#run = run;
    this.#claim = run.answer ?? run.query;
  }

  async gather(stage: string, again: boolean): Promise<JsonObject> {
    const run = this.#run;
    const { search } = run.options;
    if (search) {
      try {
        const found = sourcesSchema.safeParse(await run.bounded(stage, () => search(again ? this.#claim : run.query)));
        if (!found.success) throw new Error("it must return a list of texts, { text } or { path }");
        const loaded = await loadSources(found.data);
        run.sources.push(...loaded.filter(({ text }) => !again || !run.sources.some((it) => it.text === text)));
      } catch (cause) {
        throw new Error(`search failed: ${messageOf(cause)}`, { cause });
      }
    }
    this.#sources = groupSources(run.sources);
    const sources = this.#sources.map(({ id, title, url, group }) => ({
      id,
      title: title ?? `source ${id}`,
      url: url ?? null,
      same_as: group === id ? null : group,
    }));
    return { claim: this.#claim, sources };
  }

  async weigh(stage: string, task: string): Promise<JsonObject> {
    for (const { id, text, repeat } of this.#sources) {
      if (!text.trim()) this.#run.note(`Source ${id} is empty.`);
      if (repeat || !text.trim()) continue;
      const material = { claim: this.#claim, source: text };
      const { artifact, problem } = await this.#run.askFor(stage, stanceIn(text), task, material);
      const stance = problem ? (artifact ? "rejected" : "unread") : (artifact?.stance as Evidence["stance"]);
      if (problem) this.#run.note(`Source ${id} was not counted: ${problem}.`);
      if (problem && artifact?.stance !== "supports") this.#doubts++;
      this.#evidence.push({ source: id, stance, quote: stance === "neutral" ? "" : quoteOf(artifact) });
    }
    if (this.#evidence.length > 0 && this.#evidence.every(({ stance }) => stance === "unread")) {
      throw new Error("no reply about any source could be read");
    }
    return { evidence: this.#evidence };
  }

  triangulate() {
    const votes = (stance: Evidence["stance"]) =>
      new Set(this.#evidence.filter((it) => it.stance === stance).map((it) => this.#sources[it.source - 1]?.group))
        .size;
    const [supporting, contradicting] = [votes("supports"), votes("contradicts")];
    const discrepancies = this.#evidence.flatMap(({ source, stance, quote }) => {
      if (stance === "contradicts") return [`Source ${source} contradicts the claim: "${quote}"`];
      if (stance === "rejected") return [`The quote given for source ${source} is not in it.`];
      return stance === "unread" ? [`The stance of source ${source} is unknown.`] : [];
    });
    return { verdict: this.#verdict(supporting, contradicting), supporting, contradicting, discrepancies };
  }

  #verdict(supporting: number, contradicting: number) {
    if (contradicting > 0) return supporting > 0 ? "contested" : "refuted";
    if (supporting === 0) return "insufficient_sources";
    return supporting >= INDEPENDENT_SOURCES_TO_VERIFY && this.#doubts === 0 ? "verified" : "partially_verified";
  }
}

const quoteOf = (artifact?: JsonObject): string => String(artifact?.quote ?? "");

function stanceIn(source: string): ArtifactSpec {
  return {
    instructions: STANCE.instructions,
    read(reply, prompt) {
      const reading = STANCE.read(reply, prompt);
      const { artifact } = reading;
      if (!artifact || artifact.stance === "neutral" || holdsQuote(source, quoteOf(artifact))) return reading;
      return { artifact, problem: "the quote is not a passage of the source" };
    },
  };
}
