import type { RecordedRun } from "@rb/replay";
import { maskSecrets } from "@rb/text";
import { counted } from "../../terminal/figures.js";
import { oneLine, paragraph, terminalWidth } from "../../terminal/layout.js";

export function formatRunHeading({ id, format, file, task, calls }: RecordedRun): string {
  const model = calls.find((call) => call.model)?.model ?? "model not recorded";
  const lines = [
    paragraph(id, "Run   "),
    paragraph(`${file} (${format}, ${model}, ${counted(calls.length, "call")})`, "File  "),
  ];
  if (task) lines.push(`Task  ${oneLine(maskSecrets(task), terminalWidth() - 6)}`);
  return `${lines.join("\n")}\n\n`;
}
