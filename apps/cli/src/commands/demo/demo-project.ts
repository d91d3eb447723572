import { execFile } from "node:child_process";
import { rmSync } from "node:fs";
import { mkdir, mkdtemp, readFile, realpath, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join, posix, sep } from "node:path";
import { pathToFileURL } from "node:url";
import { PROJECT_FILES, TEST_FILE } from "./project-files.js";

const TEST_MS = 20_000;
/** Node 22.13 renamed the flag. */
const PERMISSION_FLAG = process.allowedNodeEnvironmentFlags.has("--permission")
  ? "--permission"
  : "--experimental-permission";

/** A temporary copy of the project. Only its own files can be named, so no path leads out of it. */
export class DemoProject {
  readonly paths = Object.keys(PROJECT_FILES);
  readonly #folder: string;

  private constructor(folder: string) {
    this.#folder = folder;
    // A closed pipe ends the process at once.
    process.once("exit", this.remove);
  }

  static async create(): Promise<DemoProject> {
    const folder = await realpath(await mkdtemp(join(tmpdir(), "rb-demo-")));
    for (const [path, text] of Object.entries(PROJECT_FILES)) {
      await mkdir(dirname(join(folder, path)), { recursive: true });
      await writeFile(join(folder, path), text);
    }
    return new DemoProject(folder);
  }

  async read(path: string): Promise<string> {
    return readFile(join(this.#folder, this.#known(path)), "utf8");
  }

  async write(path: string, text: string): Promise<void> {
    const known = this.#known(path);
    if (!known.startsWith("src/")) throw new Error("Only the files in src/ can be changed.");
    await writeFile(join(this.#folder, known), text);
  }

  /** This runs a model's code, so it gets none of the user's variables, and may only read the project. */
  runTests(signal?: AbortSignal): Promise<{ passed: boolean; output: string }> {
    const folder = this.#folder;
    const args = [PERMISSION_FLAG, `--allow-fs-read=${folder}`, "--no-warnings", "--test-reporter=tap", TEST_FILE];
    const options = { cwd: folder, env: {}, timeout: TEST_MS, killSignal: "SIGKILL", signal } as const;
    return new Promise((resolve) => {
      execFile(process.execPath, args, options, (error, stdout, stderr) => {
        const log = (stdout + stderr).replaceAll(`${pathToFileURL(folder)}/`, "").replaceAll(folder + sep, "");
        const ending = error?.killed ? `Stopped after ${TEST_MS / 1000} s.` : `Exit code: ${error?.code ?? 0}`;
        // Code that exits early also gives the status 0, but no count of passes.
        resolve({ passed: !error && /^# pass [1-9]/m.test(stdout), output: `${log.trimEnd()}\n${ending}` });
      });
    });
  }

  readonly remove = (): void => {
    process.off("exit", this.remove);
    rmSync(this.#folder, { recursive: true, force: true });
  };

  #known(path: string): string {
    const known = posix.normalize(path);
    if (this.paths.includes(known)) return known;
    throw new Error(`No such file: ${path}. The project has ${this.paths.join(", ")}.`);
  }
}
