import { describe, expect, it } from "vitest";
import { harness } from "./harness.js";

const CONTEXT = `${"a".repeat(60)}!\nsecond line`;
const VARIABLES_LOST = /earlier variables are gone/;

describe("the REPL", () => {
  it("keeps variables, awaits at the top level, and lets a name be declared again", async () => {
    const { exec, call } = harness(CONTEXT);
    expect(await exec("const n = await Promise.resolve(2); class A {}; let m = 1; print('n', n); n + 1")).toBe(
      "n 2\n3",
    );
    expect(await exec("const n = 7; class A {}; let m; return [n, m === undefined]")).toBe("[7,true]");
    expect(await exec("const lines = lines(2, 2); lines + helpers.lines(2, 2)")).toBe("second linesecond line");
    expect(await call("get_variable", { name: "n" })).toBe("7");
    await expect(call("get_variable", { name: "grep" })).rejects.toThrow(/no variable "grep". Variables: .*n/);
    await expect(exec("print('before')\nnull.x")).rejects.toThrow(/TypeError.*\(line 2\)\nbefore/);
    await expect(exec("n = = 1")).rejects.toThrow("SyntaxError");
    await expect(exec("const ctx = 1")).rejects.toThrow("ctx is read-only");
    await expect(exec("await new Promise(() => {})")).rejects.toThrow("nothing will settle");
    expect(await exec("const o = { m: new Map([[1, 2n]]) }; o.o = o; o")).toBe('{"m":[[1,"2"]],"o":"[circular]"}');
    expect(await exec("hist.at(-1).code.slice(0, 7)")).toBe("const o");
  });

  it("sees exactly the named context, with NULs and characters that straddle a transfer", async () => {
    const text = `a\0b${"x".repeat(999_996)}😀\ud800end`;
    const { exec, call, rlm } = harness(text);
    rlm.session().load("other", "short");
    const probe = "[ctx.length, ctx.codePointAt(999999), ctx.charCodeAt(1000001), ctx.slice(0, 3)]";
    expect(JSON.parse(await exec(probe))).toEqual([text.length, 0x1f600, 0xd800, "a\0b"]);
    expect(await call("exec_code", { code: "ctx", context_id: "other" })).toBe("short");
    await expect(call("exec_code", { code: "1", context_id: "typo" })).rejects.toThrow("Loaded: default, other");
  });

  it("keeps every append of parallel runs", async () => {
    const { exec, call } = harness("start");
    expect(await Promise.all([exec("ctx_append('a'); ctx"), exec("ctx_append('b'); ctx")])).toEqual([
      "start\na",
      "start\na\nb",
    ]);
    expect(await call("peek_context")).toContain("start\na\nb");
  });

  it("ends a result with the recent runs, within their limits", async () => {
    const options = { autoInjectExecMetadata: true, execMetadataMaxEntries: 2, histMaxEntries: 3 };
    const { exec } = harness("", options);
    for (const code of ["1", "2", "3", "4"]) await exec(code);
    expect(await exec("hist.length")).toBe("3\n\n[Recent runs; more in hist]\n#4 4 -> 4\n#5 hist.length -> 3");
  });
});

describe("limits", () => {
  it("stops endless loops and a catastrophic regex, and keeps variables", async () => {
    const { exec, call } = harness(CONTEXT, { sandboxTimeoutMs: 400, searchTimeoutMs: 50 });
    await exec("var kept = 1");
    for (const code of ["for (;;) try { for (;;); } catch {}", "ctx_append('x'); /(a+)+$/.test(ctx)"]) {
      await expect(exec(code)).rejects.toThrow(/^The code was stopped at its time limit of 400 ms.$/);
    }
    await expect(exec("search('(a+)+$')")).rejects.toThrow("The search was stopped");
    await expect(call("search_context", { pattern: "(a+)+$" })).rejects.toThrow("stopped after 50 ms");
    expect(await exec("kept + ctx")).toBe(`1${CONTEXT}`);
  });

  it.each([
    ["a built-in that never checks the clock", "Array(2 ** 32 - 1).includes(1)"],
    ["an endless chain of promises", "const spin = () => Promise.resolve().then(() => { spin(); spin() }); spin()"],
  ])("replaces the engine after %s", async (_, code) => {
    const { exec } = harness(CONTEXT, { sandboxTimeoutMs: 400 });
    await exec("var lost = 1");
    await expect(exec(code)).rejects.toThrow(/time limit of 400 ms.\n.*variables are gone/);
    expect(await exec("typeof lost + ctx")).toBe(`undefined${CONTEXT}`);
  });

  it("stops a memory bomb, even one that catches its errors", async () => {
    const { exec } = harness(CONTEXT, { sandboxMemoryMb: 32 });
    const bomb = exec("const all = []; for (;;) try { all.push(new Uint8Array(1e6)) } catch {}");
    await expect(bomb).rejects.toThrow("memory limit of 32 MB");
    await expect(bomb).rejects.toThrow(VARIABLES_LOST);
    expect(await exec("ctx")).toBe(CONTEXT);
  });

  it("stops deep recursion, floods of output and appends, and huge helper results", async () => {
    const { exec } = harness(CONTEXT, { maxOutputChars: 500, maxContextChars: 10_000 });
    await expect(exec("function down() { return down() + 1 } down()")).rejects.toThrow("stack overflow");
    await expect(exec("JSON.parse('['.repeat(1e6))")).rejects.toThrow("stack overflow");
    const flood = await exec("for (;;) try { print('😀') } catch {}").catch((error: Error) => error.message);
    expect(flood).toMatch(/^The code was stopped for printing/);
    expect(flood.length).toBeLessThanOrEqual(500);
    expect(flood.isWellFormed()).toBe(true);
    const long = await exec("Array(1e5).fill('abc')");
    expect(long).toMatch(/^The output was too long/);
    expect(long.length).toBeLessThanOrEqual(500);
    await expect(exec("for (;;) ctx_append('x'.repeat(999))")).rejects.toThrow("appending more");
    await expect(exec("find_all('x'.repeat(2.1e6), 'x')")).rejects.toThrow("more than 2000000 results");
    expect(await exec("ctx")).toBe(CONTEXT);
  });

  it("has no way to the host", async () => {
    const { exec } = harness(CONTEXT, { subQueryModel: () => "reply" });
    for (const name of ["process", "require", "fetch", "Buffer", "WebAssembly", "callHost"]) {
      await expect(exec(name)).rejects.toThrow(`'${name}' is not defined`);
    }
    const fromHost = [
      "print",
      "search('a')[0]",
      "sub_query('q')",
      "(() => { try { search('(') } catch (e) { return e } })()",
    ];
    for (const value of fromHost) {
      await expect(exec(`(${value}).constructor.constructor('return process')()`)).rejects.toThrow("'process' is not");
    }
    for (const module of ["node:fs", "./host.js", "d3-dsv"]) {
      await expect(exec(`await import("${module}")`)).rejects.toThrow("no modules, files or network");
    }
    await expect(exec("peek({ toString() { return 1 } })")).rejects.toThrow("not an object");
  });

  it("stops when the caller aborts", async () => {
    const abort = new AbortController();
    const subQueryModel = () => new Promise<string>(() => abort.abort(new Error("stop now")));
    const { call, exec } = harness(CONTEXT, { subQueryModel });
    await expect(call("exec_code", { code: "sub_query('q'); for (;;);" }, abort)).rejects.toThrow("stop now");
    expect(await exec("ctx")).toBe(CONTEXT);
  });
});
