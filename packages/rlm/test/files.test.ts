import { mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { folderFiles } from "@rb/rlm";
import { describe, expect, it } from "vitest";
import { harness, tempFolder } from "./harness.js";

describe("file tools", () => {
  it("cannot leave the root", async () => {
    const base = tempFolder();
    const [root, outside] = [join(base, "root"), join(base, "root-sibling")];
    for (const folder of [root, outside]) mkdirSync(folder);
    writeFileSync(join(outside, "a.json"), "private");
    symlinkSync(outside, join(root, "folder"));
    symlinkSync(join(outside, "a.json"), join(root, "link.json"));
    symlinkSync(join(outside, "new.json"), join(root, "dangling.json"));
    const { call } = harness("text", { files: folderFiles(root) });
    const paths = ["../root-sibling/a.json", join(outside, "a.json"), "folder/a.json", "folder/x/y.json", "link.json"];
    for (const name of ["load_file_context", "load_session", "save_session", "rg_search"]) {
      for (const path of paths) await expect(call(name, { path, pattern: "." })).rejects.toThrow("outside the working");
      await expect(call(name, { path: "dangling.json", pattern: "." })).rejects.toThrow("link to nothing");
    }
    for (const glob of [undefined, "../*/*", "folder/*"]) {
      expect(await call("rg_search", { pattern: "private", glob })).toMatch(/^0 matching lines/);
    }
    expect(readdirSync(outside)).toEqual(["a.json"]);
  });

  it("load and search what is inside", async () => {
    const root = tempFolder();
    mkdirSync(join(root, "src"));
    writeFileSync(join(root, "src/[...slug].ts"), "\ufeffone\r\ntwo\r\n");
    writeFileSync(join(root, "..notes.md"), "two");
    writeFileSync(join(root, "image.bin"), "two\0");
    const { call } = harness(undefined, { files: folderFiles(root) });
    expect(await call("load_file_context", { path: join(root, "src/[...slug].ts") })).toContain(
      "10 characters, 2 lines",
    );
    expect(await call("rg_search", { pattern: "^two" })).toMatch(
      /^2 matching lines; 2 files searched, 1 could not be read.*\n..notes.md:1: two\nsrc.*:2: two$/,
    );
    expect(await call("rg_search", { pattern: "two", glob: "*.ts", load_context_id: "hits" })).toMatch(/^1 matching/);
    expect(await call("peek_context", { context_id: "hits" })).toContain("src/[...slug].ts:2: two");
    await expect(call("load_file_context", { path: "image.bin" })).rejects.toThrow("not UTF-8 text");
    writeFileSync(join(root, "old.log"), "Müller", "latin1");
    expect(await call("load_file_context", { path: "old.log" })).toContain("Some bytes are not UTF-8");
    expect(() => folderFiles(join(root, "old.log"))).toThrow("there is no folder");
    await expect(call("load_file_context", { path: "src" })).rejects.toThrow("not a file");
    await expect(call("load_file_context", { path: "nope" })).rejects.toThrow("no file nope");
  });
});

describe("a memory pack", () => {
  async function saved() {
    const root = tempFolder();
    const files = folderFiles(root);
    const { call, rlm } = harness("alpha\nbeta 😀\0\ud800", { files });
    await call("load_context", { content: "", context_id: "__proto__" });
    await call("search_context", { pattern: "beta" });
    await call("rlm_tasks", { action: "add", title: "Count" });
    await call("think", { question: "Why?" });
    await call("exec_code", { code: "cite('alpha', 'first')" });
    await call("save_session");
    return { root, files, call, snapshot: rlm.session().snapshot(), path: join(root, "memory-pack.json") };
  }

  it("loads back whole, however an editor has laid it out", async () => {
    const { files, snapshot, path } = await saved();
    const reordered = Object.fromEntries(Object.entries(JSON.parse(readFileSync(path, "utf8"))).reverse());
    writeFileSync(path, `\ufeff${JSON.stringify(reordered, null, "\t").replaceAll("\n", "\r\n")}`);
    const { call, rlm } = harness("mine", { files });
    await expect(call("load_session")).rejects.toThrow("replace: true");
    expect(await call("load_session", { replace: true })).toContain("contexts: 2, evidence: 2, runs: 1, tasks: 1");
    expect(rlm.session().snapshot()).toEqual(snapshot);
    expect(await call("finalize", { answer: "It is beta [E1]." })).toBe("It is beta [E1].");
  });

  it("is refused when damaged, and changes nothing", async () => {
    const { files, path, root, call: callSaved } = await saved();
    const text = readFileSync(path, "utf8");
    const { call, rlm } = harness("mine", { files, maxContextChars: 10 });
    const before = rlm.session().snapshot();
    for (const [damaged, message] of [
      [text.slice(0, -40), "not whole JSON"],
      [text.replace("alpha", "alphA"), "checksum"],
      [text.replace('"todo"', '"soon"'), "damaged at tasks.0.status"],
      [text.replace('"version": 1', '"version": 2'), "its version is 2"],
      [Buffer.from(text.replace("alpha", "älpha"), "latin1"), "not UTF-8"],
      ["null", "not a memory pack"],
      [text, "limit of 10 characters"],
    ] as const) {
      writeFileSync(path, damaged);
      await expect(call("load_session", { replace: true })).rejects.toThrow(message);
      expect(rlm.session().snapshot()).toEqual(before);
    }
    for (const other of ["{}", text.replace('"version": 1', '"version": 2')]) {
      writeFileSync(join(root, "other.json"), other);
      await expect(callSaved("save_session", { path: "other.json" })).rejects.toThrow("is no memory pack");
    }
  });

  // Never write this sample again: it stands for the packs that users hold.
  it("of version 1 opens whole", async () => {
    const files = folderFiles(join(import.meta.dirname, "fixtures"));
    const { call, rlm } = harness(undefined, { files });
    expect(await call("load_session", { path: "version-1-pack.json" })).toContain(
      "contexts: 2, evidence: 2, runs: 2, tasks: 1",
    );
    const { checksum, ...stored } = JSON.parse(readFileSync(join(files.root, "version-1-pack.json"), "utf8"));
    expect(checksum).toBeTypeOf("string");
    expect(rlm.session().snapshot()).toEqual(stored);
    expect(await call("finalize", { answer: "The disk is full [E1]." })).toContain("[E1]");
  });
});
