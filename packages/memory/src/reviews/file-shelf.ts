import { mkdir, readFile } from "node:fs/promises";
import { dirname, resolve } from "node:path";
import { RbError } from "@rb/types";
import { messageOf } from "@rb/types/internal";
import { lock } from "proper-lockfile";
import writeFileAtomic from "write-file-atomic";
import { z } from "zod";
import { REVIEW_FORMAT, type ReviewShelf, type SavedReview, savedReviewSchema } from "./review-shelf.js";

const versionSchema = z.object({ version: z.number() });
const fileSchema = z.object({ version: z.literal(REVIEW_FORMAT), reviews: z.array(savedReviewSchema) });

/** Together the retries outlast the ten seconds after which a dead process's lock is taken over. */
const LOCK_RETRIES = { retries: 300, minTimeout: 10, maxTimeout: 100, randomize: true };

/** Reviews in one JSON file, which any number of processes may share. */
export function fileShelf(savePath: string): ReviewShelf {
  const path = resolve(savePath);
  return {
    async put(review) {
      await mkdir(dirname(path), { recursive: true });
      // By default a lock that is lost throws from a timer, which would end the agent's process.
      const release = await lock(path, { realpath: false, retries: LOCK_RETRIES, onCompromised() {} });
      try {
        const others = (await read(path)).filter(({ prSignature }) => prSignature !== review.prSignature);
        await writeFileAtomic(
          path,
          `${JSON.stringify({ version: REVIEW_FORMAT, reviews: [review, ...others] }, null, 2)}\n`,
        );
        return true;
      } finally {
        await release();
      }
    },
    near: () => read(path),
  };
}

async function read(path: string): Promise<SavedReview[]> {
  try {
    const text = new TextDecoder("utf-8", { fatal: true }).decode(await readFile(path));
    if (text.trim() === "") return [];
    const json: unknown = JSON.parse(text);
    const version = versionSchema.safeParse(json).data?.version ?? REVIEW_FORMAT;
    if (version > REVIEW_FORMAT) throw new Error(`it is in format ${version}, from a newer rb`);
    const file = fileSchema.safeParse(json);
    if (!file.success)
      throw new Error(`it is not a review cache (at ${file.error.issues[0]?.path.join(".") || "the top"})`);
    return file.data.reviews;
  } catch (cause) {
    if ((cause as NodeJS.ErrnoException).code === "ENOENT") return [];
    throw new RbError(`Cannot read the review cache ${path}, which was left as it is: ${messageOf(cause)}`, { cause });
  }
}
