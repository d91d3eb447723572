import type { PlannedCall, ReasonBlocks } from "@rb/core";
import { RbError, type Tool } from "@rb/types";
import { LRUCache } from "lru-cache";
import { type FetchReply, type SteeredFetch, steerFetch } from "../steer-fetch.js";
import { type Admitted, callerOf } from "./admit.js";
import { type Identity, runOptionsOf } from "./identify.js";
import { Originals } from "./originals.js";
import type { ProxyOptions } from "./proxy-options.js";
import { readBody, unpacked } from "./read-body.js";
import { errorResponse, Refusal } from "./refusal.js";
import { Spending } from "./spending.js";
import type { Upstreams } from "./upstreams.js";

/** What the proxy knows of a conversation, beside its record. */
interface Known {
  readonly spending: Spending;
  runId?: string;
  /** What the finish check said of its newest reply. */
  finishNote?: string | undefined;
}

/** Takes model calls through the pipeline to their upstream. */
export class ModelCalls {
  readonly #rb: ReasonBlocks;
  readonly #upstreams: Upstreams;
  readonly #options: ProxyOptions;
  readonly #steered: SteeredFetch;
  readonly #originals: Originals;
  readonly #known = new LRUCache<string, Known>({ max: 1000 });
  #hasRuns = false;

  constructor(rb: ReasonBlocks, upstreams: Upstreams, options: ProxyOptions) {
    this.#rb = rb;
    this.#upstreams = upstreams;
    this.#options = options;
    this.#steered = steerFetch(rb, options.run);
    this.#originals = new Originals(options.originals);
  }

  async send(request: Admitted, url: URL, identity: Identity): Promise<Response> {
    const { headers, signal } = request;
    const { ownerKey, maxCostUsd, onCall, onOverspent } = this.#options;
    const run = runOptionsOf(headers, identity);
    const asItCame = await readBody(request.incoming);
    const body = await unpacked(asItCame, headers.get("content-encoding"));
    if (!body) return this.#upstreams.send(request, url, headers, asItCame);

    const caller = callerOf(request, ownerKey);
    const own = this.#knownAs(caller, identity.conversation);
    const parent = identity.parent ? this.#knownAs(caller, identity.parent) : undefined;
    const { spending } = parent ?? own;
    if (parent?.runId) run.metadata = { ...this.#options.run?.metadata, parentRunId: parent.runId };
    let runId: string | undefined;

    /** Runs once the plan is stored. */
    const fetch = async (target: string, init: RequestInit, planned?: PlannedCall): Promise<Response> => {
      if (planned?.run) {
        this.#hasRuns = true;
        runId = planned.run.runId;
        Object.assign(own, { runId, finishNote: undefined });
        if (maxCostUsd) spending.countRun(planned.run);
        await this.#originals.keep(caller, runId, planned).catch((error) => this.#rb.reportError(error));
      }
      if (maxCostUsd && spending.usd >= maxCostUsd) {
        onOverspent?.();
        return errorResponse(overspent(spending, maxCostUsd, identity), request.path);
      }

      const sent = new Headers(init.headers);
      const isChanged = init.body !== body;
      sent.delete("content-length");
      if (isChanged) sent.delete("content-encoding");
      // The reply is read as it passes.
      sent.set("accept-encoding", "identity");
      return this.#upstreams.send(request, new URL(target), sent, isChanged ? String(init.body) : asItCame);
    };

    const onReply = ({ result, run: session, step, costUsd }: FetchReply): void => {
      if (step) own.finishNote = step.finishNote;
      if (maxCostUsd) {
        if (session) spending.countRun(session);
        else spending.countSide(costUsd ?? 0);
        if (costUsd === null)
          this.#rb.reportError(
            new RbError(`No price is known for ${result.modelId}, so its calls escape the cost limit.`),
          );
      }
      const inRun = session && step && { run: { id: session.runId, isSubAgent: parent !== undefined, step } };
      onCall?.({ usage: result.usage ?? null, costUsd, ...inRun });
    };

    const address = { scope: caller, conversation: identity.conversation, aside: identity.isSide, run };
    const response = await this.#steered(
      url,
      { method: "POST", headers, body, signal },
      { ...address, fetch, onReply },
    );
    if (runId) response.headers.set("x-rb-run-id", runId);
    return response;
  }

  readOutput(caller: string): Tool {
    return this.#originals.behind(this.#steered.readOutput(caller), caller);
  }

  ownsRun(caller: string, runId: string): Promise<boolean> {
    return this.#originals.ownsRun(caller, runId);
  }

  finishNote(caller: string, conversation: string): string | undefined {
    return this.#knownAs(caller, conversation).finishNote;
  }

  async close(): Promise<void> {
    // Closing one that was never used would report an empty run.
    if (this.#hasRuns) await this.#steered.close();
  }

  /** Nothing is kept of a conversation that has no id. */
  #knownAs(caller: string, conversation: string | undefined): Known {
    if (!conversation) return { spending: new Spending() };
    const key = `${caller}/${conversation}`;
    const known = this.#known.get(key) ?? { spending: new Spending() };
    this.#known.set(key, known);
    return known;
  }
}

/** Codex retries every status but 400. Claude Code answers a 400 by trying a dozen other forms and models. */
function overspent({ usd }: Spending, limit: number, { client }: Identity): Refusal {
  const reached = `This conversation has cost $${usd.toPrecision(3)}, and its limit is $${limit}.`;
  return new Refusal(client === "codex" ? 400 : 402, `${reached} Start a new one, or raise --max-cost.`);
}
