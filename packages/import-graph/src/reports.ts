/** A file whose imports may be missing from the graph, or a setting that could not be read. */
export interface FileProblem {
  readonly file: string;
  readonly kind: "syntax" | "binary" | "limit" | "symlink" | "unreadable" | "config";
  readonly message: string;
}

/** An import that points into the project but names no single file. Imports of installed packages are not listed. */
export interface UnresolvedImport {
  readonly file: string;
  readonly line: number;
  readonly specifier: string;
  /** `computed` is a `require` or `import()` whose argument is only known at run time. */
  readonly reason: "not-found" | "ambiguous" | "computed";
}

export type Problem = Omit<FileProblem, "file">;

/** What a file imports. A file with a problem keeps the imports that could be read. */
export interface Scan<Import> {
  readonly imports: readonly Import[];
  readonly problem?: Problem | undefined;
}

/** The files that an import names, which are none for an installed package, or why they are unknown. */
export type Resolution = readonly string[] | UnresolvedImport["reason"];
