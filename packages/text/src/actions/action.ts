/** From the most to the least telling: a call that does several things is named for the first of these. */
export const ACTION_KINDS = ["submit", "edit", "test", "run", "search", "read", "other"] as const;

/** What a call does. `run` executes something that is not a known test runner; `other` is anything unrecognised. */
export type ActionKind = (typeof ACTION_KINDS)[number];

/** One act. A shell line such as `sed -i ... a.py && pytest` holds several. */
export interface ActionPart {
  readonly kind: ActionKind;
  /** The files or folders that it reads, searches, changes or runs, as the agent wrote them. */
  readonly paths: readonly string[];
  /** Set on an edit that only deletes files. */
  readonly removes?: true;
  /** Set on an edit that puts files back as they were. */
  readonly undoes?: true;
}

export interface Action extends ActionPart {
  /** Each act in order. `kind` and `paths` are those of the most telling ones. */
  readonly parts: readonly ActionPart[];
  /** The command line, when the tool is a shell. */
  readonly command?: string;
}

/** What tools do, by name. `shell` means that the input holds a command line, which then decides. */
export type DeclaredTools = Readonly<Record<string, ActionKind | "shell">>;
