import type { Records } from "@rb/types";
import { describe, expect, it } from "vitest";

/** The suite that every `Records` passes. */
export function describeRecords(name: string, open: () => Records | Promise<Records>): void {
  describe(name, () => {
    it("gives each line back exactly, in order, from any position", async () => {
      const records = await open();
      const lines = ["", "a\0b\uffff1", "日本語 🙂", ..."0123456789"];
      for (const [at, line] of lines.entries()) expect(await records.append("k", at, line, [])).toBe(true);
      expect(await records.read("k", 0)).toEqual(lines);
      expect(await records.read("k", 2)).toEqual(lines.slice(2));
      expect([await records.read("k", 13), await records.read("other", 0)]).toEqual([[], []]);
    });

    it("lets one of many writers have a position, and leaves no gap", async () => {
      const records = await open();
      for (const at of [0, 1]) {
        const writers = [..."abcde"];
        const won = await Promise.all(writers.map((writer) => records.append("k", at, writer, [`${writer}${at}`])));
        expect(await records.read("k", at)).toEqual(writers.filter((_, index) => won[index]));
        expect(won.filter(Boolean)).toHaveLength(1);
        expect(await records.find([`${writers[won.indexOf(false)]}${at}`])).toBeUndefined();
      }
      expect([await records.append("k", 3, "late", []), await records.append("new", 1, "late", [])]).toEqual([
        false,
        false,
      ]);
    });

    it("finds a record by the first name that is known, and moves a name to its newest bearer", async () => {
      const records = await open();
      await records.append("one", 0, "", ["a", "shared"]);
      await records.append("two", 0, "", ["b", "shared", "b"]);
      const found = [["unknown", "b", "a"], ["a", "b"], ["shared"], ["unknown"], []].map((names) =>
        records.find(names),
      );
      expect(await Promise.all(found)).toEqual(["two", "one", "two", undefined, undefined]);
    });
  });
}
