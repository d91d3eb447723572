import type { ActionKind } from "@rb/text";

/** What came back from a call. */
export interface WatchedResult {
  /** Equal for results that differ only in times, ids and addresses. */
  readonly key: string;
  /** Set when the call failed. */
  readonly failure?: {
    /** Equal for the same failure. */
    readonly key: string;
    /** Its most telling line. */
    readonly line: string;
    /** Its number of failing tests or errors. */
    readonly count?: number;
    /** `line` names no cause, as "Error" or an exit code does not, so no note quotes it. */
    readonly vague?: true;
  };
  /** The agent had already seen all that it says. */
  readonly stale?: true;
  /** It holds nothing, or says that nothing was found. */
  readonly empty?: true;
  /** It says that work is still under way, so asking again is waiting. */
  readonly pending?: true;
  /** The call was never made: the user turned it down, or a call beside it failed. */
  readonly notRun?: true;
  /** It is a test run in which nothing failed. */
  readonly passed?: true;
}

/** One tool call, reduced to what monitors compare. */
export interface WatchedAction {
  /** The index of the model call that made it. */
  readonly call: number;
  readonly tool: string;
  readonly kind: ActionKind;
  /** The first few files that it names. */
  readonly paths: readonly string[];
  /** The call on one short line, with secrets masked. */
  readonly summary: string;
  /** Equal for calls that differ only in spacing, the order of arguments, or a description. */
  readonly key: string;
  /** The sorted words of a short input, by which a reworded call is known. */
  readonly terms?: string;
  /** It changed the work itself, not only notes or scratch files. */
  readonly changesWork?: true;
  /** It put files back as they were. */
  readonly undoes?: true;
  /** It runs a program or tests, whatever else it does. */
  readonly executes?: true;
  /** It is a command line. */
  readonly isCommand?: true;
  /** It hands work to another agent, whose calls are not seen. */
  readonly delegates?: true;
  /** It replaces a whole file. */
  readonly overwrites?: true;
  /** It is a search in free text, such as a question to a knowledge base. */
  readonly asks?: true;
  /** It is a command line whose exit status no pipe or later command hides. */
  readonly ownStatus?: true;
  /** It only looks, tests or thinks, so it gives no other call a reason to end differently. */
  readonly passive?: true;
  /** It waits for other work, or looks at how far that has come. */
  readonly waits?: true;
  /** It used a tool that the run had not used before. */
  readonly newTool?: true;
  /** It names a file that no earlier call had named. */
  readonly newFile?: true;
  /** Absent until the result arrives. */
  readonly result?: WatchedResult;
}

/** A sentence in which the agent says that tests pass, that the work is done, or that its last call worked. */
export interface Claim {
  readonly kind: "tests_pass" | "done" | "worked";
  readonly quote: string;
  /** The same reply speaks of a failure, so the agent is not overlooking one. */
  readonly admitsTrouble: boolean;
  /** The same reply says that the work has not been tested. */
  readonly admitsUntested?: true;
}

/** One reply of the model, with the results of its calls. */
export interface WatchedStep {
  /** The index of the model call, from 0. */
  readonly call: number;
  /** The start of what the model said, on one line. */
  readonly summary: string;
  readonly actions: readonly WatchedAction[];
  readonly claim?: Claim;
  /** A sentence that states a fact outright. `key` is the same for its denial. */
  readonly statement?: { readonly key: string; readonly denies: boolean; readonly quote: string };
  /** A fingerprint of the wording of a long thought. */
  readonly sketch?: string;
  /** Whether the step shares a word with the task. Absent when either says too little to tell. */
  readonly onTask?: boolean;
  /** The model says that it is about to verify its work. */
  readonly announcesCheck?: true;
  /** The model says that it is turning to something else. */
  readonly announcesDetour?: true;
  /** For a reply with no tool call: what the harness, not the user, answered. */
  readonly prodded?: {
    readonly replyKey: string;
    readonly key: string;
    readonly line: string;
    readonly rejected: boolean;
  };
}
