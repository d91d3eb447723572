/** Text that a shell only passes on: plain characters, or quotes with nothing to expand inside. */
const PIECE = /[\p{L}\p{N}_@%+=:,./*?-]|'[^'\p{Cc}]*'|"[^"$`\\\p{Cc}]*"/u;
const MAX_COMMAND_CHARS = 10_000;
const SIMPLE_COMMAND = new RegExp(`^(?: |${PIECE.source})*$`, "u");

/**
 * Whether `command` is one simple command that starts with the words of an entry, such as `ls` or `git status`. Only
 * known-harmless syntax passes, so there is no way to chain, pipe, redirect, substitute or set a variable.
 */
export function isAllowedCommand(command: string, allowList: readonly string[]): boolean {
  if (command.length > MAX_COMMAND_CHARS || !SIMPLE_COMMAND.test(command)) return false;
  const words = command.trim().split(/ +/);
  return allowList.some((entry) => {
    const allowed = entry.match(/\S+/g);
    return allowed?.every((word, index) => words[index] === word) ?? false;
  });
}
