// Builds tarballs in `tarballs/`: of the packages named with what they need, or else of every published package.
import { rmSync } from "node:fs";
import { join } from "node:path";
import { installAndBuild, pnpm, root } from "./pnpm.mjs";

const destination = join(root, "tarballs");
const named = process.argv.slice(2);
// No adapter depends on the store, yet its runs reach `rb serve` only through one.
const NEED_A_STORE = ["core", "langchain", "openai-agents", "claude", "ai-sdk", "proxy"].map((name) => `@rb/${name}`);
const wanted = named.some((name) => NEED_A_STORE.includes(name)) ? [...named, "@rb/store"] : named;

installAndBuild();
const filters = wanted.map((name) => `--filter-prod=${name}...`);
/** @type {{ name: string, private: boolean }[]} */
const members = JSON.parse(pnpm("Listing", ["list", "--recursive", "--depth=-1", "--json", ...filters]) || "[]");
const names = members.filter((member) => !member.private).map(({ name }) => name);
const unknown = wanted.filter((name) => !names.includes(name));
if (unknown.length > 0) {
  console.error(`No published package is called ${unknown.join(" or ")}. Names look like @rb/langchain.`);
  process.exit(2);
}
rmSync(destination, { recursive: true, force: true });
pnpm("Packing", [...names.map((name) => `--filter=${name}`), "pack", `--pack-destination=${destination}`]);
console.log(`Packed ${names.join(", ")}. In your project, run:\n  npm install ${join(destination, "*.tgz")}`);
