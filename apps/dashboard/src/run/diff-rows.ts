import { diffArrays } from "diff";

/** What stands for the middle of a text that was too long to store. */
const GAP = "[...]";
const DIFF_MS = 1000;

export const isClipped = (text: string): boolean => {
  const middle = Math.floor(text.length / 2);
  return text.length > 500 && text.slice(middle - 6, middle + 6).includes(`\n${GAP}\n`);
};

export interface Stretch {
  readonly kind: "kept" | "removed" | "added";
  /** Where it begins among the lines of both texts, which makes it a key. */
  readonly at: number;
  /** A line's number is its place in the original. One that is added, or follows a gap, has none. */
  readonly lines: readonly { readonly text: string; readonly number: number | null }[];
}

export function stretchesOf(original: string, shortened: string, clipped: boolean): Stretch[] {
  const [before, after] = [original, shortened].map((text) => text.replace(/\r?\n$/, "").split(/\r?\n/)) as [
    string[],
    string[],
  ];
  const changes = diffArrays(before, after, { timeout: DIFF_MS }) ?? [
    { value: before, removed: true, added: false },
    { value: after, removed: false, added: true },
  ];
  const lastNumbered = clipped ? before.indexOf(GAP) : before.length;
  let [number, at] = [0, 0];
  return changes.map(({ value, added, removed }) => {
    at += value.length;
    const lines = value.map((text) => ({ text, number: added || ++number > lastNumbered ? null : number }));
    return { kind: added ? "added" : removed ? "removed" : "kept", at: at - value.length, lines };
  });
}
