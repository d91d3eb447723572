import { maskSecrets, preview } from "@rb/text";
import { messageOf } from "@rb/types/internal";
import { type ModelChoice, modelName } from "./choose-model.js";

/** A provider's error as one line that names the model and, where it can, what to change. */
export function explainModelError(error: unknown, choice: ModelChoice): Error {
  const said = preview(maskSecrets(messageOf(error).replace(/\s*Troubleshooting URL:.*/s, "")), 400);
  return new Error(`${modelName(choice)}: ${said}${advice(error, choice)}`, { cause: error });
}

function advice(error: unknown, choice: ModelChoice): string {
  if (choice.provider === "claude-cli" || !(error instanceof Error)) return "";
  const status = "status" in error ? error.status : undefined;
  if (status === 401 || status === 403) return ` (check ${choice.provider.toUpperCase()}_API_KEY)`;
  if (status === 404) return ` (check the model id${choice.baseUrl ? " and --base-url" : ""})`;
  if (!/connection error/i.test(error.message)) return "";
  return choice.baseUrl ? ` (is a server running at ${new URL(choice.baseUrl).origin}?)` : " (check the network)";
}
