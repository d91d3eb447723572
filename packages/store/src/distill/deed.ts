/** Something that leaves the workspace different. */
export interface Change {
  /** `setup` changes what the code runs in, such as its packages. */
  readonly kind: "setup" | "edit";
  /** Short enough to quote. Null for a change too large to learn from. */
  readonly summary: string | null;
  readonly paths: readonly string[];
}

/** What a call tries to get done. */
export interface Goal {
  /** The tool, or `shell`. Only goals of one family are compared. */
  readonly family: string;
  /** Equal for two calls that do exactly the same. */
  readonly key: string;
  /** What it is aimed at: its arguments, without the program. */
  readonly target: string;
  readonly summary: string;
  readonly kind: "test" | "script" | "other";
  /** Whether it only reads or searches. */
  readonly looks: boolean;
}

export interface Deed {
  readonly changes: readonly Change[];
  readonly goal: Goal | null;
}
