import { describeAction } from "@rb/text";
import { type ShellCommand, splitShell } from "@rb/text/internal";
import type { Change, Deed, Goal } from "./deed.js";
import { editOf, type FileTexts, quoted as quotedCode } from "./file-texts.js";

const SETUP =
  /^(?:(?:sudo|\w+=\S*) )*(?:(?:\S*(?:python[\d.]* -m |uv ))?\S*(?:pip[\d.]*|conda|mamba|poetry|uv|npm|pnpm|yarn|bun|apt(?:-get)?|apk|dnf|yum|brew|gem|bundle|cargo|go|rustup|nvm|composer)(?: -\S+)* (?:install|uninstall|i|ci|add|get|sync|use|activate|rebuild|mod|update)\b|(?:export|unset|source|mkdir|chmod|chown|ln|kill|pkill|service|systemctl) |git (?:submodule|config|init|fetch|pull)\b|docker(?:[ -]compose)? (?:up|start|login)\b|.*\b(?:setup\.py (?:build\w*|develop|install)|manage\.py migrate)\b)/;
/** It only prepares for an install. */
const REFRESH = /^(?:sudo )?(?:apt(?:-get)?|apk|brew)(?: -\S+)* update\b/;
const PATCH_LINE = { removed: /^-(?!--)(.*)/gm, added: /^\+(?!\+\+)(.*)/gm };
const SUMMARY_CHARS = 160;

/** The command as it could be typed again, without its redirections. */
const typed = ({ words }: ShellCommand): string =>
  words.map((word) => (/[\s<>|&;*]/.test(word) ? `'${word}'` : word)).join(" ");

const quoted = (text: string): string => quotedCode(text.trim(), SUMMARY_CHARS);

export function shellDeed(line: string, files: FileTexts): Deed {
  const changes: Change[] = [];
  const goals: Goal[] = [];
  let folder = "";
  for (const command of splitShell(line).filter(({ piped }) => !piped)) {
    const text = typed(command);
    const { kind, paths } = describeAction({
      name: "bash",
      input: command.input ? `${text} <<EOF\n${command.input}\nEOF` : text,
    });
    const [written] = command.writes.filter((path) => !path.startsWith("/dev/"));
    if (command.words[0] === "cd") folder = `${text} && `;
    else if (REFRESH.test(text)) continue;
    else if (written && /^(?:cat|echo|printf)\b|^$/.test(text))
      changes.push(files.write(written, command.input || command.words.slice(1).join(" ")));
    else if (kind === "edit") changes.push(editBy(command, paths));
    else if (SETUP.test(text.slice(0, 500))) {
      changes.push({ kind: "setup", summary: quoted(text), paths: [] });
      goals.push({ family: "setup", key: text, target: text, summary: quoted(text), kind: "other", looks: false });
    } else if (kind !== "submit" && (kind !== "other" || command.words[0] === "git")) {
      const inline = command.input !== "" || command.words.some((word) => /^-[ce]$/.test(word));
      const program = command.words.findIndex((word) => !word.includes("="));
      goals.push({
        family: "shell",
        key: `${folder}${text}\n${command.input}`,
        target: `${command.words.slice(program + 1).join(" ")}\n${command.input}`,
        summary: quoted(folder + text),
        kind: inline && kind === "run" ? "script" : kind === "test" ? "test" : "other",
        looks: kind === "read" || kind === "search",
      });
    }
  }
  // A line is for the last thing that it runs, and only failing that for what it installs or looks at.
  const goal =
    goals.findLast(({ family, looks }) => family === "shell" && !looks) ??
    goals.findLast(({ looks }) => !looks) ??
    goals[0];
  return { changes, goal: goal ?? null };
}

function editBy(command: ShellCommand, paths: readonly string[]): Change {
  const text = typed(command);
  if (/patch|^git apply/.test(command.words.slice(0, 2).join(" ")) && command.input)
    return patchEdit(paths[0] ?? "", command.input);
  // Line numbers mean nothing to another run, and a script is too long to quote.
  const portable =
    command.input === "" && text.length <= SUMMARY_CHARS && !/^(?:sed -i\S* '?\d|rm |git |patch)/.test(text);
  return { kind: "edit", summary: portable ? quoted(text) : null, paths };
}

export function patchEdit(path: string, patch: string): Change {
  const side = (pattern: RegExp) => Array.from(patch.matchAll(pattern), ([, line]) => line).join("\n");
  return editOf(path, side(PATCH_LINE.removed), side(PATCH_LINE.added));
}
