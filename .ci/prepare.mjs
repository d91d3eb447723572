// npm runs this when it installs the repository from a git URL. It lays out `rb` with all that it needs, at the
// lockfile's versions. A bundle would not do: `rb` has native modules, a worker and a web page.
import { existsSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { announce, build, install, pnpm, root } from "./pnpm.mjs";
import { prune } from "./prune.mjs";

const destination = join(root, ".standalone");
const finished = join(destination, ".finished");
// npm runs this script more than once in its temporary clone, where nothing changes in between.
const isDone = /[\\/]git-clone[^\\/]*$/.test(root) && existsSync(finished);

if (!isDone && !process.env.npm_config_user_agent?.startsWith("pnpm/")) {
  install("rb, step 1 of 4: fetching dependencies", ["--filter=rb-workspace", "--filter=@rb/cli..."]);
  build("rb, step 2 of 4: building", "@rb/cli");
  rmSync(destination, { recursive: true, force: true });
  // npm cannot pack links, symbolic or hard, so the dependencies must be plain copies.
  const plainFolders = [
    "--config.node-linker=hoisted",
    "--config.package-import-method=copy",
    "--config.inject-workspace-packages=true",
  ];
  pnpm("rb, step 3 of 4: gathering files", ["--filter=@rb/cli", "deploy", "--prod", ...plainFolders, destination]);
  prune(destination);
  writeFileSync(finished, "");
  announce("rb, step 4 of 4: npm copies them into place");
}
