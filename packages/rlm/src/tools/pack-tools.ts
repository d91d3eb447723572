import { messageOf } from "@rb/types/internal";
import { z } from "zod";
import { MAX_FILE_BYTES } from "../files/folder-files.js";
import { decodeText, readText } from "../files/read-text.js";
import { type MemoryPack, PACK_FORMAT, PACK_VERSION, packFromText, packToText } from "../session/memory-pack.js";
import { sessionTool } from "./session-tool.js";

const path = z.string().default("memory-pack.json");

const contentsOf = ({ contexts, evidence, history, tasks }: MemoryPack): string =>
  `contexts: ${contexts.length}, evidence: ${evidence.length}, runs: ${history.length}, tasks: ${tasks.length}`;

function isPack(bytes: Uint8Array): boolean {
  try {
    const { format, version } = JSON.parse(decodeText(bytes) ?? "");
    return format === PACK_FORMAT && version === PACK_VERSION;
  } catch {
    return false;
  }
}

export const packTools = [
  sessionTool({
    name: "save_session",
    profile: "reasoning",
    needsFiles: true,
    description: "Save the contexts, evidence, history, tasks and notes as a memory pack. Variables are not saved.",
    input: z.object({ path }),
    async run(session, { path }) {
      if (!path.endsWith(".json")) throw new Error("A memory pack's name must end in .json.");
      const existing = await session.files.read(path);
      if (existing && !isPack(existing))
        throw new Error(`${path} exists, and is no memory pack of version ${PACK_VERSION}. Choose another name.`);
      const pack = session.snapshot();
      const text = packToText(pack);
      if (Buffer.byteLength(text) > MAX_FILE_BYTES) {
        throw new Error(
          `The pack would be over ${MAX_FILE_BYTES / 1e6} MB, too large to load again. Nothing was saved.`,
        );
      }
      await session.files.write(path, text);
      return `Saved ${path} (${contentsOf(pack)}).`;
    },
  }),
  sessionTool({
    name: "load_session",
    profile: "reasoning",
    needsFiles: true,
    description: "Load a memory pack, in place of everything in this session.",
    input: z.object({ path, replace: z.boolean().default(false).describe("Needed if contexts are loaded now") }),
    async run(session, { path, replace }) {
      const { text, isExact } = await readText(session.files, path);
      try {
        if (!isExact) throw new Error("it is not UTF-8 text");
        const pack = packFromText(text);
        if (!replace && session.contexts.all().length > 0) {
          throw new Error("it would replace the contexts that are loaded. Pass replace: true if you mean to");
        }
        session.restore(pack);
        return `Loaded ${path} (${contentsOf(pack)}).`;
      } catch (error) {
        throw new Error(`${path} was not loaded, and nothing changed: ${messageOf(error).replace(/\.$/, "")}.`);
      }
    },
  }),
];
