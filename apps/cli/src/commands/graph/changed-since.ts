import { execFile } from "node:child_process";
import { promisify } from "node:util";

/**
 * The files under `directory` that differ from where HEAD left `revision`: committed, uncommitted and untracked.
 * A renamed file counts under both names.
 */
export async function changedSince(directory: string, revision: string): Promise<string[]> {
  async function git(...args: string[]): Promise<string> {
    try {
      return (await promisify(execFile)("git", args, { cwd: directory, maxBuffer: Infinity })).stdout;
    } catch (error) {
      const { code, stderr } = error as { code?: string | number; stderr?: string };
      const cause = code === "ENOENT" ? "git is not installed" : stderr?.split("\n")[0]?.replace(/^fatal: /, "");
      throw new Error(`Cannot compare with "${revision}": ${cause || "it shares no history with HEAD"}`);
    }
  }

  const base = (await git("merge-base", "--end-of-options", revision, "HEAD")).trim();
  const lists = await Promise.all([
    git("diff", "--name-only", "--no-renames", "--relative", "-z", base, "--"),
    git("ls-files", "--others", "--exclude-standard", "-z"),
  ]);
  return lists.flatMap((list) => list.split("\0").filter(Boolean));
}
