import { readdirSync, rmSync } from "node:fs";
import { join, relative, sep } from "node:path";

const { header } = /** @type {{ header: { glibcVersionRuntime?: string } }} */ (process.report.getReport());
const OTHER_LIBC = header.glibcVersionRuntime ? "musl" : "gnu";

/** Files that `rb` never loads, by their path in node_modules. `install/command.ts` runs it without them. */
const UNUSED = [
  // Types, sources, maps and manuals. Licences stay.
  /\.(?:map|[cm]?ts)$/,
  /^(?!.*(?:licen[cs]e|notice)).*\.md$/i,
  // The CommonJS copies of packages that are only imported.
  /^(?:@langchain\/|langchain\/|langsmith\/|deepagents\/|@modelcontextprotocol\/|@pydantic\/).*\.cjs$/,
  /^(?:hono|kysely)\/dist\/cjs\//,
  // LangChain imports only js-tiktoken/lite, which holds no vocabulary.
  /^js-tiktoken\/dist\/(?:index\.|ranks\/)/,
  // Optional peers of LangGraph's web client.
  /^(?:react|react-dom|scheduler)\//,
  /^@pydantic\/genai-prices\/dist\/cli\.js$/,
  /^@opentelemetry\/semantic-conventions\/dist\/(?:experimental_|index-incubating)/,
  new RegExp(`^@libsql/linux-[^/]+-${OTHER_LIBC}[^/]*/`),
];

/**
 * Removes most of an install's files and bytes. npm packs and unpacks each one, so they cost time too.
 * @param {string} folder
 */
export function prune(folder) {
  const modules = join(folder, "node_modules");
  for (const entry of readdirSync(folder, { recursive: true, withFileTypes: true })) {
    const file = join(entry.parentPath, entry.name);
    const path = relative(modules, file).split(sep).join("/");
    if (entry.isFile() && UNUSED.some((pattern) => pattern.test(path))) rmSync(file);
  }
}
