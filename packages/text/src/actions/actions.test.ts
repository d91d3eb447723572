import { type ActionKind, describeAction, errorLines, errorSignature, isErrorLine } from "@rb/text";
import fc from "fast-check";
import { describe, expect, test } from "vitest";

describe("describeAction", () => {
  test.each<[string, ActionKind, string[]]>([
    ["cat src/a.py", "read", ["src/a.py"]],
    ["cd /repo && nl -ba a.py | sed -n '1,40p'", "read", ["a.py"]],
    ["git diff", "read", []],
    ['grep -rn "a > b.c" src/ 2>/dev/null | head', "search", ["src/"]],
    ["sed -i 's/a.b/c/' src/a.py", "edit", ["src/a.py"]],
    ["cat <<'EOF' > a.py\nrm x.py; it's\nEOF", "edit", ["a.py"]],
    ["python - <<EOF\nopen('src/a.py', 'w').write(s)\nEOF", "edit", ["src/a.py"]],
    ["apply_patch <<'P'\n*** Update File: src/a.py\nP", "edit", ["src/a.py"]],
    ["git checkout -b fix/parser", "other", []],
    ["CI=1 timeout 60 python -m pytest tests/a.py > log.txt 2>&1", "test", ["tests/a.py"]],
    ["uv run pytest | tee out.log", "test", []],
    ["npm run test:unit", "test", []],
    ["bash -lc 'cargo test'", "test", []],
    ["python repro.py", "run", ["repro.py"]],
    ["docker compose logs web", "read", []],
    ["npm install", "run", []],
    ["mise run test:ci", "test", []],
    ["gh pr diff 12", "read", []],
    ["kubectl get pods", "read", []],
    ["echo COMPLETE_TASK_AND_SUBMIT_FINAL_OUTPUT && git diff", "submit", []],
    ["echo 'unclosed", "other", []],
  ])("%j through a shell", (command, kind, paths) => {
    expect(describeAction({ name: "bash", input: { command } })).toMatchObject({ kind, paths, command });
  });

  test.each<[string, unknown, ActionKind, string[]]>([
    ["Read", { file_path: "a.py" }, "read", ["a.py"]],
    ["read_output", { handle: "h" }, "read", []],
    ["str_replace_editor", { command: "view", path: "a.py" }, "read", ["a.py"]],
    ["str_replace_editor", { command: "create", path: "a.py" }, "edit", ["a.py"]],
    ["search_and_replace", { path: "a.py" }, "edit", ["a.py"]],
    ["apply_patch", "*** Begin Patch\n*** Add File: b/c.py\n", "edit", ["b/c.py"]],
    ["mcp__docs__searchPages", { query: "x" }, "search", []],
    ["shell", { command: ["bash", "-lc", "cat a.py"] }, "read", ["a.py"]],
    ["run_tests", null, "test", []],
    ["write_reply", { text: "Hello" }, "other", []],
    ["knowledge_base", { query: "refund policy" }, "search", []],
    ["database", { query: "DELETE FROM orders" }, "other", []],
    ["exec", `text(await tools.exec_command({ workdir: "/w", cmd: "sed -n '1,9p' \\"a.go\\"" }))`, "read", ["a.go"]],
    ["exec", 'const p = "*** Begin Patch\\n*** Update File: a.go\\n"; await tools.apply_patch(p)', "edit", ["a.go"]],
    ["TodoWrite", {}, "other", []],
    ["constructor", 7, "other", []],
  ])("the tool %s", (name, input, kind, paths) => {
    expect(describeAction({ name, input }, {})).toMatchObject({ kind, paths });
  });

  test("keeps a line's acts in order", () => {
    const { parts } = describeAction({ name: "bash", input: "git restore a.py; rm b.py && pytest" });
    expect(parts).toMatchObject([{ kind: "edit", undoes: true }, { kind: "edit", removes: true }, { kind: "test" }]);
  });

  test("believes a declaration over a name", () => {
    expect(describeAction({ name: "read_it", input: { cmd: "pytest" } }, { read_it: "shell" }).kind).toBe("test");
  });

  test("takes any command line, and finds only paths that it holds", () => {
    const pieces = fc.constantFrom("cat", "sh -c", "a.py", " ", "'", '"', "\\", "<<E", "E", "\n", "|", ">", "(", "git");
    fc.assert(
      fc.property(fc.array(pieces, { maxLength: 30 }), (words) => {
        const line = words.join(" ");
        const bare = (text: string): string => text.replace(/['"\\]/g, "");
        for (const path of describeAction({ name: "bash", input: line }).paths)
          expect(bare(line)).toContain(bare(path));
      }),
      { seed: 2, numRuns: 300 },
    );
  });
});

describe("error lines", () => {
  test.each([
    "KeyError: 'name'",
    "src/a.ts(3,1): error TS2304: Cannot find name 'x'.",
    "No replacement was performed, as the text is absent.",
    "error[E0308]: mismatched types",
    "FAILED tests/a.py::test_b",
    "1400 passed, 3 errors",
    "bash: foo: command not found",
    "<returncode>2</returncode>",
    '{"error": "rate limited"}',
    '{"ok": false}',
    "HTTP/1.1 503 Service Unavailable",
    "✖ adds two prices (1.2ms)",
    "  AssertionError [ERR_ASSERTION]: Expected values to be strictly equal:",
    "WARNING: DATA RACE",
    "Unhandled exception. System.IO.IOException: disk is full",
    "Cart.cs(7,9): error CS0103: The name 'x' does not exist",
    "  Failed Shop.CartTests.Total [12 ms]",
    "assertion `left == right` failed",
    "SEVERE: could not bind",
    "e: src/Cart.kt:4:1 Unresolved reference",
    "  12:7  error  'y' is never used  no-unused-vars",
    "2026/01/02 10:00:00 [emerg] 1#1: unknown directive",
    '10.0.0.1 - - [02/Jan/2026:10:00:00] "GET / HTTP/1.1" 502 17',
    'ts=12 level=error msg="no route"',
    '{"level":"error","msg":"no route"}',
    '{"level":50,"msg":"no route"}',
    "apply_patch verification failed: no such lines",
  ])("%j is one", (line) => {
    expect(isErrorLine(line)).toBe(true);
    expect(errorLines(`fine\r\n${line}\r\nfine`)).toEqual([line]);
  });

  test.each([
    '    raise ValueError("bad")',
    "12:    except KeyError:",
    "12 passed, 0 failed",
    "Error: (none)",
    '{"error": null}',
    "t.py::test_x[1 failed] PASSED [ 38%]",
    "Process exited with code 0",
    'level=info msg="0 errors"',
    "  12:7  warning  'y' is never used  no-unused-vars",
  ])("%j is not", (line) => {
    expect(isErrorLine(line)).toBe(false);
  });

  test("a signature ignores times, addresses and line numbers, but not the cause", () => {
    const signature = errorSignature("10:00:01 ERROR a.py:12 <Conn at 0x7f00aa10> refused after 30ms");
    expect(errorSignature("noise\n11:22:33 ERROR a.py:19 <Conn at 0x7f99bb20> refused after 41ms")).toBe(signature);
    expect(errorSignature("10:00:01 ERROR a.py:12 <Conn at 0x7f00aa10> reset after 30ms")).not.toBe(signature);
    expect(errorSignature("all fine")).toBeNull();
  });
});
