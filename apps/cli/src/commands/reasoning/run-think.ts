import { listProtocols, type ProtocolList, type ThinkResult, think } from "@rb/reasonkit";
import { loadChain, mockModel } from "@rb/reasonkit/internal";
import { chooseModel } from "../../models/choose-model.js";
import { UsageError } from "../../usage-error.js";
import { type CallFlags, callOptions, loadStageModel, printResult, rethrowAsUsage } from "./call-flags.js";
import { readPrompt, readTextFile } from "./read-input.js";

interface ThinkFlags extends CallFlags {
  profile?: string;
  tool?: string[];
  source?: string[];
  protocols?: string;
  list?: boolean;
  maxCalls?: number;
  format?: "text" | "json";
  mock?: boolean;
}

const MOCK_NOTICE = "This is a mock run. No model was called, and the answer and its confidence mean nothing.";

export async function runThink(argument: string | undefined, given: ThinkFlags): Promise<void> {
  if (given.json && given.format === "text") throw new UsageError("Give --json or --format text, not both.");
  const flags = { ...given, json: given.json || given.format === "json" };
  const protocols = flags.protocols === undefined ? undefined : await readTextFile(flags.protocols);
  if (flags.list) {
    const list = await listProtocols(protocols).catch(rethrowAsUsage);
    return printResult(flags, list, () => renderList(list));
  }
  const chain = { profile: flags.profile, tools: flags.tool, protocols };
  const { protocolId, readsSources } = await loadChain(chain).catch(rethrowAsUsage);
  if (flags.source && !readsSources) {
    throw new UsageError(`${protocolId} would not read --source. Use --profile balanced, or add --tool proofguard.`);
  }
  const choice = flags.mock ? undefined : chooseModel(flags);
  const question = await readPrompt(argument);
  const result = await think(choice ? await loadStageModel(choice) : mockModel, question, {
    ...callOptions(flags),
    ...chain,
    sources: flags.source?.map((path) => ({ path })),
    maxCalls: flags.maxCalls,
  }).catch(rethrowAsUsage);
  if (choice) printResult(flags, result, () => renderResult(result));
  else {
    const marked = { ...result, mock: true, notes: [MOCK_NOTICE, ...result.notes] };
    printResult(flags, marked, () => `${renderResult(result)}\n\n${MOCK_NOTICE}`);
  }
  // A modest confidence is an answer, and no failure of the command.
  if (result.steps.some(({ success }) => !success)) throw new Error(result.error ?? "A step failed.");
}

function renderList({ tools, profiles }: ProtocolList): string {
  const entry = (id: string, description: string, parts: string[]) =>
    `  ${id.padEnd(14)} ${description}\n${" ".repeat(17)}${parts.join(" > ")}`;
  return [
    "Tools",
    ...tools.map(({ id, description, steps }) => entry(id, description, steps)),
    "\nProfiles (?N: only while confidence is below N)",
    ...profiles.map(({ id, description, min_confidence, chain }) =>
      entry(
        id,
        `${description} (minimum confidence ${min_confidence})`.trim(),
        chain.map(({ tool, if_confidence_below: bar }) => (bar === undefined ? tool : `${tool}?${bar}`)),
      ),
    ),
  ].join("\n");
}

function renderResult({ data, answer, confidence, error, steps }: ThinkResult): string {
  const sections = Object.entries(data).map(([tool, artifact]) =>
    [tool, ...Object.entries(artifact).flatMap(renderField)].join("\n"),
  );
  if (answer !== null) sections.push(`Answer\n${answer}`, `Confidence: ${confidence} (the model's own report)`);
  if (error && steps.every(({ success }) => success)) sections.push(error);
  return sections.join("\n\n");
}

function renderField([name, value]: [string, unknown]): string[] {
  const label = `  ${name.replaceAll("_", " ")}:`;
  if (!Array.isArray(value)) return [`${label} ${value}`];
  return value.length === 0 ? [`${label} none`] : [label, ...value.map((item) => `    - ${renderItem(item)}`)];
}

function renderItem(item: unknown): string {
  if (typeof item !== "object" || item === null) return String(item);
  const given = Object.entries(item).filter(([, value]) => value !== null && value !== "");
  return given.map(([key, value]) => `${key.replaceAll("_", " ")}: ${value}`).join("; ");
}
