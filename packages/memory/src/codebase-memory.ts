import { resolve } from "node:path";
import { maskFinding } from "@rb/store/internal";
import { head, maskSecrets } from "@rb/text";
import { type Embedding, type Finding, type FindingMemory, type NewFinding, OptionError, RbError } from "@rb/types";
import { parseOptions } from "@rb/types/internal";
import { z } from "zod";
import { chooseBackend } from "./choose-backend.js";
import { embedTexts } from "./embedders/embed-texts.js";
import { formatFindings, type RecalledFinding } from "./format-findings.js";
import { type Guard, makeGuard } from "./make-guard.js";
import {
  type CodebaseMemoryOptions,
  type FindingInput,
  findingSchema,
  formatOptionsSchema,
  memoryOptionsSchema,
  type PruneOptions,
  pruneOptionsSchema,
  type RecallOptions,
  recallOptionsSchema,
  type StoreFindingOptions,
} from "./memory-options.js";
import {
  coverage,
  type FileHashes,
  hashFile,
  isWrongFolder,
  projectPath,
  staleAmong,
  unreported,
} from "./project-files.js";

const MAX_QUERY_CHARS = 2000;
/** Small enough for one request, and for a local model to embed within the timeout. */
const BATCH_FINDINGS = 32;

/** Throws, naming the argument. */
const argument = <Value>(name: string, schema: z.ZodType<Value>, value: unknown): Value =>
  parseOptions(z.object({ [name]: schema }), { [name]: value })[name] as Value;

const stringList = (name: string, value: readonly string[]): string[] => argument(name, z.array(z.string()), value);

/**
 * What agents have found out about one codebase. Bad input throws. A backend or an embedder that fails never does: the
 * result is empty, and `onError` hears why.
 *
 * @example
 * await using memory = new CodebaseMemory({ codebaseId: "shop", root: "." });
 * await memory.store("Dates are parsed as UTC", { filePath: "src/dates.ts" });
 * console.log(await memory.formatRecall("how are dates parsed"));
 */
export class CodebaseMemory implements FindingMemory, AsyncDisposable {
  readonly codebaseId: string;
  readonly #options: CodebaseMemoryOptions;
  readonly #root: string | undefined;
  readonly #backend: ReturnType<typeof chooseBackend>;
  readonly #guard: Guard;

  constructor(options: CodebaseMemoryOptions) {
    const checked = parseOptions(memoryOptionsSchema, options);
    this.codebaseId = checked.codebaseId;
    this.#options = checked;
    this.#root = checked.root && resolve(checked.root);
    this.#backend = chooseBackend(checked);
    this.#guard = makeGuard(checked.timeoutMs, checked.onError);
  }

  /** The finding's id, or null for blank content. Storing it again gives the same id. */
  async store(content: string, options: StoreFindingOptions = {}): Promise<string | null> {
    return (await this.#save(await this.#prepare([{ ...options, content }])))[0] ?? null;
  }

  /** The number stored. Blank ones are skipped, and if any is past a limit, none is stored. */
  async storeMany(findings: readonly FindingInput[]): Promise<number> {
    return new Set(await this.#save(await this.#prepare(findings))).size;
  }

  /** The best matches first. Only the first 2,000 characters of the query count. */
  async recall(query: string, options: RecallOptions = {}): Promise<RecalledFinding[]> {
    return (await this.#search(query, parseOptions(recallOptionsSchema, options))) ?? [];
  }

  /** `recall` as text for a model, with each finding cut to `maxLen` characters (default 300). */
  async formatRecall(query: string, options: RecallOptions & { maxLen?: number } = {}): Promise<string> {
    const { maxLen, ...limits } = parseOptions(formatOptionsSchema, options);
    const found = await this.#search(query, limits);
    return found ? formatFindings(found, maxLen) : "Memory is unavailable, so nothing was searched.";
  }

  /** Oldest first. */
  listAll(): Promise<Finding[]> {
    return this.#guard("list findings", [], () => this.#backend.findings.list(this.codebaseId));
  }

  /** Removes findings by id, and gives the number removed. */
  async remove(ids: readonly string[]): Promise<number> {
    const checked = stringList("ids", ids);
    return this.#guard("remove findings", 0, () => this.#backend.findings.remove(this.codebaseId, checked));
  }

  /** Removes the findings about exactly these files, and gives the number removed. */
  async invalidate(paths: readonly string[]): Promise<number> {
    const files = this.#paths(paths);
    return this.#guard("invalidate findings", 0, () => this.#backend.findings.invalidate(this.codebaseId, files));
  }

  clear(): Promise<number> {
    return this.#guard("clear findings", 0, () => this.#backend.findings.clear(this.codebaseId));
  }

  /** The share of these files that have a finding; 1 for no files. `main.py` matches `pkg/main.py`. */
  async coverageFor(paths: readonly string[]): Promise<number> {
    const files = this.#paths(paths);
    if (files.length === 0) return 1;
    return coverage(
      files,
      (await this.listAll()).flatMap(({ filePath }) => filePath ?? []),
    );
  }

  /**
   * Gives the findings whose file has changed or gone, and tells the backend, so that the dashboard marks them. With
   * `adopt`, a finding that was written or corrected in the dashboard is taken to describe its file as it is now.
   */
  async checkFiles({ adopt = false }: { adopt?: boolean } = {}): Promise<Finding[]> {
    const findings = await this.listAll();
    const hashes = await this.#hashesFor(findings);
    return isWrongFolder(hashes) ? [] : [...(await this.#check(findings, hashes, adopt))];
  }

  /** Removes the findings whose file has changed or gone, and gives them. It needs `root`, and refuses a wrong one. */
  async prune(options: PruneOptions = {}): Promise<Finding[]> {
    const { graph, dryRun } = parseOptions(pruneOptionsSchema, options);
    if (this.#root === undefined) throw new OptionError("root", "prune needs it, to see which files have changed");
    const findings = await this.listAll();
    const hashes = await this.#hashesFor(findings);
    if (isWrongFolder(hashes)) {
      throw new RbError(
        `None of the ${hashes.size} files that ${this.codebaseId} has findings about is in ${this.#root}, so it may be the wrong folder. Nothing was pruned.`,
      );
    }
    const stale = await this.#check(findings, hashes, !dryRun);
    // A graph also matches the end of a path, so it may take a deleted file for a namesake in another folder.
    const changed = [...new Set([...stale].flatMap(({ filePath }) => filePath ?? []))].filter(
      (path) => !graph?.resolve || graph.resolve(path) === path,
    );
    const importers = new Set(changed.flatMap((path) => this.#paths(graph?.importers(path) ?? [])));
    const outdated = findings.filter(
      (finding) => stale.has(finding) || (importers.has(finding.filePath ?? "") && !finding.awaitsHash),
    );
    if (dryRun || outdated.length === 0) return outdated;
    return (await this.remove(outdated.map(({ id }) => id))) > 0 ? outdated : [];
  }

  /** Embeds every finding, for those stored before there was an embedder, or under another. Gives the number done. */
  async reindex(): Promise<number> {
    if (!this.#options.embedder) throw new OptionError("embedder", "reindex needs one");
    const findings = (await this.listAll()).map(({ content, filePath, findingType }) => ({
      content,
      findingType,
      filePath: filePath ?? undefined,
    }));
    return (await this.#save(findings, { onlyEmbedded: true })).length;
  }

  /** Another codebase's memory, on the same backend. It lasts until this one is closed. */
  sibling(codebaseId: string): CodebaseMemory {
    const { embedder, timeoutMs, onError } = this.#options;
    return new CodebaseMemory({ codebaseId, backend: this.#backend, embedder, timeoutMs, onError });
  }

  /** Closes the store, unless it was given as `backend`. */
  close(): Promise<void> {
    return this.#guard("close the store", undefined, () => this.#backend.close());
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.close();
  }

  #paths(paths: readonly string[]): string[] {
    return stringList("paths", paths).map((path) => projectPath(path, this.#root));
  }

  async #prepare(inputs: readonly FindingInput[]): Promise<NewFinding[]> {
    const findings = argument("findings", z.array(z.unknown()), inputs)
      .map((input) => parseOptions(findingSchema, input))
      .filter(({ content }) => content.trim() !== "")
      .map(maskFinding);
    const pathOf = ({ filePath }: FindingInput) => (filePath?.trim() ? projectPath(filePath, this.#root) : undefined);
    const hashes = await this.#hashes(findings.flatMap((finding) => pathOf(finding) ?? []));
    return findings.map((finding) => {
      const filePath = pathOf(finding);
      return { ...finding, filePath, fileHash: hashes.get(filePath ?? "") ?? undefined };
    });
  }

  /** Stops at the first batch that fails, so that a dead backend costs one timeout. So does a dead embedder. */
  async #save(findings: readonly NewFinding[], { onlyEmbedded = false } = {}): Promise<string[]> {
    const ids: string[] = [];
    let embeddings: Embedding[] | null = [];
    for (let start = 0; start < findings.length; start += BATCH_FINDINGS) {
      const batch = findings.slice(start, start + BATCH_FINDINGS);
      embeddings &&= await this.#embed(batch.map(({ content }) => content));
      if (onlyEmbedded && !embeddings) break;
      const embedded = batch.map((finding, index) => ({ ...finding, embedding: embeddings?.[index] }));
      const stored = await this.#guard("store findings", null, () =>
        this.#backend.findings.store(this.codebaseId, embedded),
      );
      if (!stored) break;
      ids.push(...stored);
    }
    return ids;
  }

  /** Null when the backend failed. */
  async #search(text: string, limits: Required<RecallOptions>): Promise<RecalledFinding[] | null> {
    const query = head(
      maskSecrets(head(argument("query", z.string(), text).trim(), 2 * MAX_QUERY_CHARS)),
      MAX_QUERY_CHARS,
    );
    if (query === "") return [];
    const embedding = (await this.#embed([query]))?.[0];
    const found = await this.#guard("search findings", null, () =>
      this.#backend.findings.search(this.codebaseId, { ...limits, query, embedding }),
    );
    const stale = await this.#check(found ?? [], await this.#hashesFor(found ?? []), false);
    return found?.map((finding) => ({ ...finding, stale: stale.has(finding) })) ?? null;
  }

  /** The stale ones. The backend hears only what is news to it. */
  async #check<Found extends Finding>(
    findings: readonly Found[],
    hashes: FileHashes,
    adopt: boolean,
  ): Promise<Set<Found>> {
    const stale = staleAmong(findings, hashes);
    const files = isWrongFolder(hashes) ? [] : unreported(findings, hashes, stale, adopt);
    if (files.length > 0) {
      await this.#guard("report changed files", undefined, async () =>
        this.#backend.findings.reportFiles?.(this.codebaseId, files, { adopt }),
      );
    }
    return stale;
  }

  async #embed(texts: readonly string[]): Promise<Embedding[] | null> {
    const { embedder } = this.#options;
    return embedder
      ? this.#guard("embed, so only words count", null, (signal) => embedTexts(embedder, texts, signal))
      : null;
  }

  #hashesFor(findings: readonly Finding[]): Promise<FileHashes> {
    return this.#hashes(
      findings.flatMap(({ filePath, fileHash, awaitsHash }) =>
        fileHash === null && !awaitsHash ? [] : (filePath ?? []),
      ),
    );
  }

  async #hashes(paths: readonly string[]): Promise<FileHashes> {
    const hashes: FileHashes = new Map();
    const root = this.#root;
    if (root === undefined) return hashes;
    for (const path of new Set(paths))
      hashes.set(path, await this.#guard(`read ${path}`, undefined, () => hashFile(path, root)));
    return hashes;
  }
}
