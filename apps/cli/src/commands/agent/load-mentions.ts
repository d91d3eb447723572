import { existsSync, statSync } from "node:fs";
import { folderFiles } from "@rb/rlm";
import { MAX_FILE_BYTES } from "@rb/rlm/internal";
import type { RlmAgent } from "@rb/rlm-agent";
import type { TurnView } from "./turn-view.js";

/** `@app.log`, `@"my notes.txt"`, or `@my\ notes.txt` as a terminal writes a dropped file. Not an email address. */
const MENTION = /(?<![^\s(])@(?:"([^"\n]+)"|'([^'\n]+)'|((?:\\ |\S){1,1000}))/g;

/** Loads each mentioned file as a context named by its path, and gives the message with a line about each. */
export async function loadMentions(
  message: string,
  agent: RlmAgent,
  threadId: string,
  view: TurnView,
): Promise<string> {
  const loaded = new Map<string, string>();
  for (const [, double, single, bare = ""] of message.matchAll(MENTION)) {
    const written = double ?? single ?? bare.replaceAll("\\ ", " ");
    const path = [written, written.replace(/[.,;:!?)]+$/, "")].find(existsSync);
    // It may be a package or a decorator, so the message is still sent.
    if (path === undefined || statSync(path).isDirectory())
      view.line(`@${written} is not a file, and was not loaded.`, "yellow");
    else if (statSync(path).size > MAX_FILE_BYTES) {
      loaded.set(path, `${path} is too large to be a context. Use grep, read_file or a command on it.`);
      view.line(`${path} is over ${MAX_FILE_BYTES / 1e6} MB, so the agent will search it on disk.`);
    } else if (!loaded.has(path)) {
      loaded.set(path, await agent.contexts.loadFile(threadId, path, await folderFiles(".").resolve(path)));
      view.line(`Loaded ${path}.`);
    }
  }
  return [message, ...[...loaded.values()].map((line) => `[${line}]`)].join("\n\n");
}
