import { randomUUID } from "node:crypto";
import type { BaseChatModel } from "@langchain/core/language_models/chat_models";
import { ReasonBlocks } from "@rb/core";
import { PriceBook } from "@rb/core/internal";
import { rbMiddleware } from "@rb/langchain";
import { DEFAULT_STORE_PATH } from "@rb/store/internal";
import { printable } from "@rb/text/internal";
import type { Backend } from "@rb/types";
import { placeOf, type StoreFlags } from "../../backend/store-option.js";
import { withStore } from "../../backend/with-store.js";
import { chooseModel, type ModelChoice, modelName } from "../../models/choose-model.js";
import { explainModelError } from "../../models/explain-model-error.js";
import { loadChatModel } from "../../models/load-chat-model.js";
import type { ModelOptions } from "../../models/model-options.js";
import { printJson } from "../../terminal/print-json.js";
import { StepFormatter } from "../../terminal/step-formatter.js";
import { UsageError } from "../../usage-error.js";
import { DemoProject } from "./demo-project.js";
import { type DemoResult, formatClosing, formatOpening, formatResult, PRICED_AS } from "./format-demo.js";
import { runAgent } from "./run-agent.js";
import { SCRIPTED, ScriptedModel } from "./scripted-model.js";

export interface DemoFlags extends StoreFlags, ModelOptions {
  readonly shadow?: boolean;
  readonly json?: boolean;
}

export async function runDemo({ url = "", ...others }: DemoFlags): Promise<void> {
  const flags = { ...others, url };
  if (flags.baseUrl !== undefined && flags.model === undefined) throw new UsageError("--base-url needs --model.");
  const choice = flags.model === undefined ? undefined : chooseModel(flags);
  const model = choice ? await loadChatModel(choice) : new ScriptedModel();
  const result = await withStore(flags, (store) => steerAgent(model, choice, store, flags), { create: true });
  if (flags.json) printJson({ version: 1, ...result });
  else process.stdout.write(`\n${formatClosing(result, url ? undefined : serveCommand(result.db))}`);
}

async function steerAgent(model: BaseChatModel, choice: ModelChoice | undefined, backend: Backend, flags: DemoFlags) {
  const { shadow = false, json } = flags;
  const db = placeOf(flags);
  const show = (text: string) => json || process.stdout.write(text);
  const about = {
    runId: `demo-${randomUUID()}`,
    model: choice ? modelName(choice) : SCRIPTED,
    scripted: !choice,
    shadow,
    db,
  };
  const price = new PriceBook().price(PRICED_AS);
  const rb = new ReasonBlocks({ backend, shadow, prices: price ? { [SCRIPTED]: price } : {} });
  const middleware = rbMiddleware(rb, { runId: about.runId, agentName: "rb-demo" });
  const formatter = new StepFormatter();
  const interrupt = new AbortController();
  const onInterrupt = () => interrupt.abort();
  const project = await DemoProject.create();
  process.once("SIGINT", onInterrupt);
  try {
    show(formatOpening(about));
    for await (const event of runAgent({ model, middleware, project, signal: interrupt.signal })) {
      show(
        event.kind === "call" ? `\n${formatter.format(event.step, event.reply)}\n` : `${formatResult(event.text)}\n`,
      );
    }
    const { passed } = await project.runTests();
    await middleware.close();
    await rb.reportOutcome(about.runId, passed ? "success" : "failure");
    if (rb.droppedEvents > 0) throw new Error(`Part of the run could not be stored in ${db}.`);
    const { stats, stepLog: steps } = middleware;
    const stuckAt = steps.find(({ stuck }) => stuck)?.step ?? null;
    return { ...about, testsPassed: passed, stuckAt, stats, steps } satisfies DemoResult & { steps: unknown };
  } catch (error) {
    await middleware.close();
    if (interrupt.signal.aborted) {
      await rb.reportOutcome(about.runId, "failure: interrupted");
      throw new Error("Interrupted.");
    }
    throw choice ? explainModelError(error, choice) : error;
  } finally {
    process.off("SIGINT", onInterrupt);
    project.remove();
  }
}

/** As the user would type it: whoever came through `npm start` has no `rb` on their path. */
function serveCommand(db: string): string {
  const rb = process.env.npm_lifecycle_event === "start" ? "npm start --" : "rb";
  const file = /^[\w./:\\-]+$/.test(db) ? db : JSON.stringify(printable(db));
  return `${rb} serve${db === DEFAULT_STORE_PATH ? "" : ` --db ${file}`}`;
}
