/**
 * Where rb keeps what it has sent in each conversation, so that another process can send the same. A record is a list
 * of lines that only grows. Keys and names are hashes, and lines are JSON that holds unmasked tool output.
 */
export interface Records {
  /** The key of the record that has the first of these names that any record has. */
  find(names: readonly string[]): Promise<string | undefined>;
  /** A record's lines from `position` on, counted from 0. None for an unknown key. */
  read(key: string, position: number): Promise<string[]>;
  /**
   * Adds a line at `position`, and gives the record these names, even if another had them. False, with nothing
   * changed, unless the record has exactly `position` lines. `runId` lets a store delete the record with its run.
   */
  append(key: string, position: number, line: string, names: readonly string[], runId?: string): Promise<boolean>;
}
