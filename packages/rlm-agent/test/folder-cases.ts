import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { folderBackend } from "@rb/rlm-agent";
import { isAllowedCommand } from "@rb/rlm-agent/internal";
import { tempFolder } from "@rb/testing";
import { describe, expect, it, vi } from "vitest";
import { call, calls, harness } from "./harness.js";

describe("file tools", () => {
  it("cannot leave the root by .., an absolute path or a link", async () => {
    const base = tempFolder();
    const [root, outside] = [join(base, "root"), join(base, "outside")];
    for (const folder of [root, outside]) mkdirSync(folder);
    writeFileSync(join(outside, "hidden.json"), "private");
    symlinkSync(outside, join(root, "link"));
    symlinkSync(join(outside, "hidden.json"), join(root, "file.json"));
    symlinkSync(join(outside, "new.json"), join(root, "dangling.json"));
    const { ask } = await harness({ backend: folderBackend(root) });

    const folders = ["../outside", "/../outside", outside, "/link", "/"];
    const listings = folders.flatMap((path) => [
      call("ls", { path }),
      call("glob", { pattern: `${path}/*` }),
      call("glob", { pattern: "{..,x}/**", path }),
      call("grep", { pattern: "priv", path }),
      call("rg_search", { pattern: "priv", path }),
    ]);
    expect(await ask(calls(...listings))).not.toMatch(/hidden|private/);

    const files = [...folders.map((folder) => `${folder}/hidden.json`), "/file.json", "/dangling.json"];
    const reads = files.flatMap((path) => [
      call("read_file", { file_path: path }),
      call("load_file_context", { path }),
    ]);
    const seen = await ask(calls(...reads));
    expect(seen).not.toMatch(/private|Loaded/);
    expect(seen).toContain("link/hidden.json is outside the working folder");

    const writes = files.flatMap((path) => [
      call("edit_file", { file_path: path, old_string: "private", new_string: "x" }),
      call("write_file", { file_path: path, content: "x" }),
      call("save_session", { path: path.replace("hidden", "pack") }),
    ]);
    await ask(calls(...writes));
    expect(readdirSync(outside)).toEqual(["hidden.json"]);
    expect(readFileSync(join(outside, "hidden.json"), "utf8")).toBe("private");
  });

  it("work inside it, by either kind of path", async () => {
    const root = tempFolder();
    const { ask } = await harness({ backend: folderBackend(root) });
    await ask(call("write_file", { file_path: "/src/[...slug].ts", content: "one" }));
    await ask(call("write_file", { file_path: "src/b.md", content: "two" }));
    await ask(call("edit_file", { file_path: join(root, "src/[...slug].ts"), old_string: "one", new_string: "two" }));
    expect(await ask(call("glob", { pattern: "*.ts", path: "/src" }))).toBe("/src/[...slug].ts");
    await ask(call("write_file", { file_path: "/(auth)/+page.js", content: "" }));
    expect(await ask(call("glob", { pattern: "(auth)/+*.{js,ts}" }))).toBe("/(auth)/+page.js");
    expect(await ask(call("ls", { path: "/src" }))).toContain("/src/b.md (3 bytes)");
    expect(await ask(call("grep", { pattern: "two", path: "/src/b.md", output_mode: "files_with_matches" }))).toBe(
      "/src/b.md",
    );
    expect(await ask(call("rg_search", { pattern: "two", path: "src/b.md" }))).toMatch(/^1 match.*\nsrc\/b.md:1: two$/);
    expect(await ask(call("rg_search", { pattern: "two", glob: "src/*.ts" }))).toContain("[...slug].ts:1: two");
  });
});

describe("execute", () => {
  const execute = (command: string) => call("execute", { command });
  const carriers = [
    "echo a; touch x",
    "echo a && touch x",
    "echo a & touch x",
    "echo a | touch x",
    "echo a\ntouch x",
    "echo $(touch x)",
    'echo "$(touch x)"',
    "echo `touch x`",
    'echo "`touch x`"',
    "echo a > x",
    "echo <(touch x)",
    "echo \\'; touch x; echo \\'",
    `echo "'"; touch x; echo "'"`,
    "echo 'a",
    "A=1 echo a",
    "echoes",
    "git -c a=b status",
    "",
  ];

  it("allows only a simple command that starts with an entry", async () => {
    const shell = ["echo", "git status"];
    expect(carriers.filter((command) => isAllowedCommand(command, [...shell, " "]))).toEqual([]);
    expect(isAllowedCommand(" git  status -s *.ts", shell)).toBe(true);
    const root = tempFolder();
    const { ask } = await harness({ backend: folderBackend(root, { shell }) });
    expect((await ask(calls(...carriers.map(execute)))).match(/was not run/g)).toHaveLength(carriers.length);
    expect(await ask(execute(`echo '$(touch x); |' "a;b"`))).toContain("$(touch x); | a;b");
    expect(readdirSync(root)).toEqual([]);
  });

  it("does not see provider keys, or any variable that it was not given", async () => {
    for (const name of ["ANTHROPIC_API_KEY", "SOME_NEW_PROVIDER"]) vi.stubEnv(name, "dummy-key");
    const { ask } = await harness({ backend: folderBackend(tempFolder(), { shell: true, env: { GIVEN: "1" } }) });
    const seen = await ask(execute("env"));
    vi.unstubAllEnvs();
    expect(seen).toMatch(/^GIVEN=1$/m);
    expect(seen).toMatch(/^PATH=/m);
    expect(seen).not.toContain("dummy-key");
  });

  it("ends a command that runs too long or prints without end, and never waits for input", async () => {
    const root = tempFolder();
    const slow = await harness({ backend: folderBackend(root, { shell: true, commandTimeoutMs: 100 }) });
    expect(await slow.ask(execute("sleep 100 | cat"))).toContain("ran for more than 100 ms");
    const { ask } = await harness({ backend: folderBackend(root, { shell: true }) });
    expect(await ask(execute("yes"))).toMatch(/context "execute_[\s\S]*printed more than/);
    expect(await ask(execute("cat; sleep 100 & exit 3"))).toContain("exit code 3");
  });

  it("watches for the process's exit once, however many commands run", async () => {
    const root = tempFolder();
    const { ask } = await harness({ backend: folderBackend(root, { shell: true }) });
    const before = process.listenerCount("exit");
    const run = ask(calls(...["a", "b"].map((name) => execute(`touch ${name}; until [ -e go ]; do sleep 0.05; done`))));
    await vi.waitUntil(() => readdirSync(root).length === 2, 20_000);
    const during = process.listenerCount("exit");
    writeFileSync(join(root, "go"), "");
    await run;
    expect([during, process.listenerCount("exit")]).toEqual([before + 1, before]);
  });

  it("ends a command when the run is aborted", async () => {
    const root = tempFolder();
    const { ask } = await harness({ backend: folderBackend(root, { shell: true }) });
    const abort = new AbortController();
    const run = ask(execute("sleep 100 & echo $$ > draft; mv draft pid; wait"), undefined, abort.signal);
    await vi.waitUntil(() => existsSync(join(root, "pid")), 20_000);
    abort.abort();
    await expect(run).rejects.toThrow();
    const pid = Number(readFileSync(join(root, "pid"), "utf8"));
    await vi.waitFor(() => expect(() => process.kill(pid, 0)).toThrow("ESRCH"), 20_000);
  });
});
