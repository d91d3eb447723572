import { readFile } from "node:fs/promises";
import { z } from "zod";

const replySchema = z.object({ message: z.object({ id: z.string(), usage: z.object({ output_tokens: z.number() }) }) });

/**
 * A sub-agent's output tokens, which only its transcript has in full. Undefined if that cannot be read, as when the
 * session is not saved or runs on another machine.
 */
export async function outputInTranscript(path: string): Promise<number | undefined> {
  try {
    // What follows the last line break may be half written.
    const lines = (await readFile(path, "utf8")).split("\n").slice(0, -1);
    const replies = lines.flatMap((line) => replySchema.safeParse(JSON.parse(line)).data?.message ?? []);
    const byId = new Map(replies.map(({ id, usage }) => [id, usage.output_tokens]));
    return [...byId.values()].reduce((sum, tokens) => sum + tokens, 0);
  } catch {
    return undefined;
  }
}
