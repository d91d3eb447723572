import { listProtocols, type ProtocolList, type ThinkResult, think } from "@rb/reasonkit";
import { chooseModel } from "../../models/choose-model.js";
import { type CallFlags, callOptions, loadStageModel, printResult, rethrowAsUsage } from "./call-flags.js";
import { readPrompt, readTextFile } from "./read-input.js";

interface ThinkFlags extends CallFlags {
  profile?: string;
  tool?: string[];
  source?: string[];
  protocols?: string;
  list?: boolean;
  maxCalls?: number;
}

export async function runThink(argument: string | undefined, flags: ThinkFlags): Promise<void> {
  const protocols = flags.protocols === undefined ? undefined : await readTextFile(flags.protocols);
  if (flags.list) {
    const list = await listProtocols(protocols).catch(rethrowAsUsage);
    return printResult(flags, list, () => renderList(list));
  }
  const choice = chooseModel(flags);
  const question = await readPrompt(argument);
  const result = await think(await loadStageModel(choice), question, {
    ...callOptions(flags),
    profile: flags.profile,
    tools: flags.tool,
    sources: flags.source?.map((path) => ({ path })),
    protocols,
    maxCalls: flags.maxCalls,
  }).catch(rethrowAsUsage);
  printResult(flags, result, () => renderResult(result));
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
