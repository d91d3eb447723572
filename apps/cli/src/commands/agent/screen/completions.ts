import { type AutocompleteProvider, CombinedAutocompleteProvider, fuzzyFilter } from "@earendil-works/pi-tui";
import { folderFiles } from "@rb/rlm";
import { printable } from "@rb/text/internal";
import type { SlashCommand } from "../slash-commands.js";

const MENTION_SO_FAR = /(?<!\S)@"?([^\s"]*)$/;
const MAX_SUGGESTIONS = 50;
const LIST_LASTS_MS = 5_000;

/** Completes `/commands` and `@files`. The library's own search for files needs the `fd` program. */
export function completions(commands: readonly SlashCommand[]): AutocompleteProvider {
  const standard = new CombinedAutocompleteProvider([...commands], process.cwd());
  let listed: { at: number; files: Promise<string[]> } | undefined;

  function files(): Promise<string[]> {
    if (!listed || Date.now() - listed.at > LIST_LASTS_MS) {
      listed = { at: Date.now(), files: listFiles().catch(() => []) };
    }
    return listed.files;
  }

  return {
    applyCompletion: (...args) => standard.applyCompletion(...args),
    async getSuggestions(lines, row, column, options) {
      const [prefix, typed] = MENTION_SO_FAR.exec(lines[row]?.slice(0, column) ?? "") ?? [];
      if (prefix === undefined || typed === undefined) return standard.getSuggestions(lines, row, column, options);
      const paths = await files();
      // With a whole name typed, Enter should send the message.
      if (paths.includes(typed)) return null;
      const items = fuzzyFilter(paths, typed, (path) => path)
        .slice(0, MAX_SUGGESTIONS)
        .map((path) => ({ label: path, value: path.includes(" ") ? `@"${path}"` : `@${path}` }));
      return items.length > 0 ? { prefix, items } : null;
    },
  };
}

/** Hidden files come last. A name that a terminal would act on is left out. */
async function listFiles(): Promise<string[]> {
  const paths = (await folderFiles(".").list(".")).filter((path) => printable(path) === path && !/[\n\t]/.test(path));
  return paths.sort((a, b) => Number(a.startsWith(".")) - Number(b.startsWith(".")));
}
