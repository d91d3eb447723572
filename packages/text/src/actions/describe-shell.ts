import type { ActionKind, ActionPart } from "./action.js";
import { type ShellCommand, splitShell } from "./split-shell.js";

const oneOf = (names: string): RegExp => new RegExp(`^(?:${names.replaceAll(" ", "|")})$`);

const PREFIX = oneOf(
  "sudo time timeout env nice nohup exec xargs npx bunx do then else if while ! \\{ \\w+=[^]* \\d+[smh]? -.*",
);
const LAUNCHER = oneOf("uv poetry pipenv pdm hatch bundle conda pnpm yarn");
const INTERPRETER = oneOf("python[\\d.]* node tsx deno ruby perl php");
const PROGRAMS: readonly (readonly [ActionKind, RegExp])[] = [
  [
    "read",
    oneOf("cat head tail less more nl bat sed awk wc diff cmp od xxd hexdump stat file jq sort uniq cut journalctl"),
  ],
  ["search", oneOf("[ef]?grep rg ag ack find fd ls tree locate which")],
  ["edit", oneOf("rm mv cp touch patch apply_patch applypatch tee ed ln truncate")],
  [
    "test",
    oneOf("py\\.?test unittest nosetests tox nox jest vitest mocha rspec phpunit ctest (?:run_?)?tests?(?:\\.\\w+)?"),
  ],
  ["submit", oneOf("submit")],
  [
    "other",
    oneOf(
      "cd pwd echo printf export set unset source \\. mkdir chmod sleep wait true false clear for done fi \\} \\[\\[? pushd popd",
    ),
  ],
];
const BUILD_TOOL = oneOf(
  "npm pnpm yarn bun deno cargo go make mvnw? gradlew? dotnet mix swift bazel rake mise just task sbt turbo nx django(?:-admin)? manage\\.py setup\\.py",
);
const GIT: readonly (readonly [ActionKind, RegExp])[] = [
  ["read", oneOf("diff show log status blame")],
  ["search", oneOf("grep ls-files")],
  ["edit", oneOf("apply revert mv")],
];
const CLIENT = oneOf("kubectl docker podman helm gh glab");
const CLIENT_READS = oneOf("logs get describe inspect ps images list view diff status");
const BACKUP = /[._](?:bak|backup|orig|original)\d*(?:\.\w+)?$/;
const SUBMIT_MARKER = /COMPLETE_TASK_AND_SUBMIT|MINI_SWE_AGENT_FINAL_OUTPUT/;
const SCRIPT_WRITES = /\bopen\([^()\n]{1,200},\s*(?:mode=)?['"][wa]b?['"]|\.write_text\(|\bwriteFileSync\(/;
const QUOTED_FILE = /(?:open\(|Path\(|Sync\(|(?:path|file|name)\w{0,20} ?= ?)['"]([\w./-]{1,300}\.\w{1,8})['"]/gi;
const PATCHED_FILE = /^(?:\*\*\* (?:Add|Update|Delete) File: |\+\+\+ (?:b\/)?)(\S+)/gm;

const looksLikePath = (word: string): boolean =>
  word.length < 400 &&
  /^[\w@~./*][\w@~./*+:-]*$/.test(word) &&
  /\/|\.[a-z]\w*$/i.test(word) &&
  !word.startsWith("/dev/");
const captures = (text: string, pattern: RegExp): string[] =>
  Array.from(text.matchAll(pattern), (match) => match[1] ?? "");
const baseName = (path = ""): string => path.slice(path.lastIndexOf("/") + 1);

/** The files that a unified diff or an `apply_patch` text changes. */
export const patchedFiles = (patch: string): string[] =>
  captures(patch.slice(0, 200_000), PATCHED_FILE).filter(looksLikePath);

/** What each command of a shell line does. Filters in a pipe, such as `| head`, are not acts of their own. */
export function describeShell(line: string): ActionPart[] {
  return splitShell(line).flatMap((command) => {
    const part = describeCommand(command);
    const written = command.writes.filter((path) => !path.startsWith("/dev/"));
    const isFilter = command.piped && (part.kind === "read" || part.kind === "search");
    // A redirected test log or diff is output that was put aside, not a change to the work.
    const authored = written.length > 0 && /^(?:cat|echo|printf|sed|awk|head|tail)$/.test(command.words[0] ?? "cat");
    if (authored && part.kind !== "submit") return [{ kind: "edit", paths: written }];
    return isFilter || (command.piped && command.words[0] === "tee" && /\.(?:log|out|txt)$/.test(part.paths[0] ?? ""))
      ? []
      : [part];
  });
}

function describeCommand({ words, input }: ShellCommand): ActionPart {
  let start = words.findIndex((word) => !PREFIX.test(word));
  if (start < 0) return { kind: "other", paths: [] };
  if (LAUNCHER.test(words[start] ?? "") && /^(?:run|exec)$/.test(words[start + 1] ?? "") && words[start + 2])
    start += 2;
  const program = baseName(words[start]);
  const args = words.slice(start + 1);
  const operands = args.filter((arg) => !arg.startsWith("-"));
  const paths = operands.filter(looksLikePath);

  if (program === "echo" && args.some((arg) => SUBMIT_MARKER.test(arg))) return { kind: "submit", paths: [] };
  if (/^(?:sed|perl)$/.test(program) && args.some((arg) => /^-[a-zA-Z]{0,3}i|^--in-place/.test(arg)))
    return {
      kind: "edit",
      paths: operands.slice(1).filter((word) => looksLikePath(word) && !/^s\/.*\/.*\//.test(word)),
    };
  if (program === "git") return describeGit(args, operands.slice(args[0] === "-C" ? 1 : 0));
  if (CLIENT.test(program) && operands.slice(0, 3).some((verb) => CLIENT_READS.test(verb)))
    return { kind: "read", paths: [] };
  if (BUILD_TOOL.test(program)) return { kind: operands.slice(0, 3).some(isTestTask) ? "test" : "run", paths };
  if (INTERPRETER.test(program) || /^(?:ba|z)?sh$/.test(program)) return describeScript(program, args, input, paths);

  const kind = kindIn(PROGRAMS, program) ?? "run";
  if (/patch$/.test(program)) return { kind, paths: patchedFiles(input || args.join("\n")) };
  if (program === "rm") return { kind, paths, removes: true };
  if (program === "cp" || program === "mv")
    return { kind, paths: paths.slice(-1), ...(BACKUP.test(paths[0] ?? "") && { undoes: true }) };
  if (/grep$|^(?:rg|ag|sed|awk)$/.test(program)) return { kind, paths: operands.slice(1).filter(looksLikePath) };
  if (kind === "other") return { kind, paths: [] };
  return { kind, paths: kind === "run" && words[start]?.startsWith("./") ? [words[start] as string, ...paths] : paths };
}

function describeGit(args: readonly string[], [verb = "", ...operands]: readonly string[]): ActionPart {
  const paths = operands.filter(looksLikePath);
  const discards =
    /^(?:checkout|restore)$/.test(verb) &&
    (paths.length > 0 || operands.includes(".")) &&
    !/ (?:-b|--staged) /.test(` ${args.join(" ")} `);
  if (discards || (verb === "reset" && args.includes("--hard"))) return { kind: "edit", paths, undoes: true };
  const kind = kindIn(GIT, verb);
  return kind ? { kind, paths } : { kind: "other", paths: [] };
}

function describeScript(program: string, args: string[], input: string, paths: string[]): ActionPart {
  const inline = args.findIndex((arg) => /^-l?[ce]$/.test(arg));
  const source = inline < 0 ? input : (args[inline + 1] ?? "");
  if (program.endsWith("sh") && inline >= 0) {
    // Each level of nesting needs more quoting, so the depth is small.
    const parts = describeShell(source);
    return parts.findLast(({ kind }) => kind !== "other") ?? { kind: "other", paths: [] };
  }
  if (SCRIPT_WRITES.test(source)) return { kind: "edit", paths: [...new Set(captures(source, QUOTED_FILE))] };
  if (source) return { kind: "run", paths: [] };
  const [script, task = ""] = args.filter((arg) => !arg.startsWith("-")).map(baseName);
  const tests =
    args.includes("--test") || kindIn(PROGRAMS, script) === "test" || /^test_|[._]test\.\w+$/.test(script ?? "");
  return { kind: tests || (BUILD_TOOL.test(script ?? "") && isTestTask(task)) ? "test" : "run", paths };
}

const isTestTask = (word: string): boolean => /^(?:(?:run)?tests?(?::.*)?|nextest|verify|jest|vitest)$/.test(word);

const kindIn = (table: typeof PROGRAMS, name = ""): ActionKind | undefined =>
  table.find(([, names]) => names.test(name))?.[0];
