// npm runs this when it installs the repository from a git URL. It lays out `rb` with all that it needs, at the
// lockfile's versions. A bundle would not do: `rb` has native modules, a worker and a web page.
import { readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { installAndBuild, pnpm, root } from "./pnpm.mjs";

if (!process.env.npm_config_user_agent?.startsWith("pnpm/")) {
  const destination = join(root, ".standalone");
  installAndBuild("@rb/cli");
  rmSync(destination, { recursive: true, force: true });
  // npm cannot pack links, symbolic or hard, so the dependencies must be plain copies.
  const plainFolders = [
    "--config.node-linker=hoisted",
    "--config.package-import-method=copy",
    "--config.inject-workspace-packages=true",
  ];
  pnpm("Gathering", ["--filter=@rb/cli", "deploy", "--prod", ...plainFolders, destination]);
  // Types, sources and their maps are most of the files, and npm packs every file more than once.
  for (const entry of readdirSync(destination, { recursive: true, withFileTypes: true })) {
    if (entry.isFile() && /\.(?:map|[cm]?ts)$/.test(entry.name)) rmSync(join(entry.parentPath, entry.name));
  }
}
