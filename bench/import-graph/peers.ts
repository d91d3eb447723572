import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";

const PYTHON_PACKAGES = ["django==5.2.20", "grimp==3.21"];
const NPM_PACKAGES = ["dependency-cruiser@17.4.3", "typescript@5.9.3", "rxjs@7.8.2", "effect@3.22.6"];

export const FOLDER = resolve(process.argv[2] ?? join(tmpdir(), "rb-import-graph-bench"));
export const DJANGO = join(FOLDER, "python/django");

export interface Command {
  readonly program: string;
  readonly args: readonly string[];
  readonly cwd?: string;
}

export interface Comparison {
  readonly name: string;
  readonly peerName: string;
  readonly ours: Command;
  readonly peer: Command;
  /** The files that both tools read. */
  readonly covers: RegExp;
  edgesOf(peerOutput: string): string[][];
}

export const run = ({ program, args, cwd }: Command): string =>
  execFileSync(program, args, { cwd, encoding: "utf8", maxBuffer: Infinity, stdio: ["ignore", "pipe", "inherit"] });

export const rbGraph = (folder: string): Command => ({
  program: process.execPath,
  args: [join(import.meta.dirname, "../../apps/cli/dist/bin.js"), "graph", folder, "--json"],
});

/** Installs the other tools and the projects to read, once, outside the checkout. */
export function installPeers(): void {
  mkdirSync(FOLDER, { recursive: true });
  if (!existsSync(DJANGO))
    run({ program: "python3", args: ["-m", "pip", "install", "--target", "python", ...PYTHON_PACKAGES], cwd: FOLDER });
  if (existsSync(join(FOLDER, "node_modules"))) return;
  writeFileSync(join(FOLDER, "package.json"), "{}");
  run({ program: "npm", args: ["install", "--ignore-scripts", ...NPM_PACKAGES], cwd: FOLDER });
}

const GRIMP = `import grimp, json
graph = grimp.build_graph("django", cache_dir=None)
print(json.dumps([[a, b] for a in graph.modules for b in graph.find_modules_directly_imported_by(a)]))`;

function djangoFile(module: string): string {
  const parts = module.split(".").slice(1);
  const init = [...parts, "__init__.py"].join("/");
  return existsSync(join(DJANGO, init)) ? init : `${parts.join("/")}.py`;
}

interface Cruise {
  modules: { source: string; dependencies: { resolved: string }[] }[];
}

function againstCruiser(name: string): Comparison {
  const cwd = join(FOLDER, "node_modules", name, "src");
  const cruiser = join(FOLDER, "node_modules/dependency-cruiser/bin/dependency-cruise.mjs");
  // It counts type-only imports, as rb does, and stays inside the folder.
  const options = ["--no-config", "--ts-pre-compilation-deps", "--exclude", "^\\.\\./", "--output-type", "json"];
  return {
    name,
    peerName: "dependency-cruiser",
    ours: rbGraph(cwd),
    peer: { program: process.execPath, args: [cruiser, ...options, "."], cwd },
    covers: /./,
    edgesOf: (output) =>
      (JSON.parse(output) as Cruise).modules.flatMap(({ source, dependencies }) =>
        dependencies
          .filter(({ resolved }) => existsSync(join(cwd, resolved)))
          .map(({ resolved }) => [source, resolved]),
      ),
  };
}

export const COMPARISONS: readonly Comparison[] = [
  {
    name: "django",
    peerName: "grimp",
    ours: rbGraph(DJANGO),
    peer: { program: "python3", args: ["-c", GRIMP], cwd: join(FOLDER, "python") },
    covers: /\.py$/,
    edgesOf: (output) => (JSON.parse(output) as string[][]).map((edge) => edge.map(djangoFile)),
  },
  againstCruiser("rxjs"),
  againstCruiser("effect"),
];
