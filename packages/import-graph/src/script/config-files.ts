import { createRequire } from "node:module";
import type * as Jsonc from "jsonc-parser";
import { lineFinder } from "../line-finder.js";
import type { Project } from "../project.js";
import type { FileProblem } from "../reports.js";
import { isObject } from "../value-kinds.js";

/** Reads `package.json` and `tsconfig.json` files, and keeps what was wrong with them. */
export class ConfigFiles {
  readonly problems = new Map<string, FileProblem>();
  readonly #project: Project;
  // Loaded on first use, so that a Python project does not wait for it.
  readonly #jsonc = createRequire(import.meta.url)("jsonc-parser") as typeof Jsonc;

  constructor(project: Project) {
    this.#project = project;
  }

  read(file: string): Record<string, unknown> | undefined {
    const text = this.#project.readJson(file)?.replace(/^\uFEFF/, "");
    if (text === undefined) return undefined;
    try {
      const errors: Jsonc.ParseError[] = [];
      const json: unknown = this.#jsonc.parse(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
      if (errors[0]) this.report(file, `line ${lineFinder(text)(errors[0].offset)}: not valid JSON`);
      const fields = json ?? {};
      if (isObject(fields)) return fields;
      this.report(file, "top level: expected an object");
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      this.report(file, "nested too deeply to parse");
    }
    return undefined;
  }

  report(file: string, message: string): void {
    if (!this.problems.has(file)) this.problems.set(file, { file, kind: "config", message });
  }
}
