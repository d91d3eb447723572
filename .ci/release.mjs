// Publishes each package whose version the registry lacks. Arguments go to `pnpm publish`, such as `--registry URL`.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { installAndBuild, pnpm, root } from "./pnpm.mjs";

const pending = readdirSync(join(root, ".changeset")).filter((name) => name.endsWith(".md") && name !== "README.md");
if (pending.length > 0) {
  console.error(`${pending.join(", ")} not applied yet. Run "npx changeset version" and commit the result.`);
  process.exit(1);
}
installAndBuild();
process.stdout.write(pnpm("Publishing", ["--recursive", "publish", "--access=public", ...process.argv.slice(2)]));
