// Fails if the built workspace lacks anything that a release offered. It reads no git history.
// To add a release: build a checkout of it, then run
// `bash .ci/checks/released-api.sh --record CHECKOUT > .ci/released/NAME.tsv`.
import { readFileSync } from "node:fs";
import { basename, resolve } from "node:path";
import { parseArgs } from "node:util";
import { root } from "../pnpm.mjs";
import { exitOn, filesIn } from "../workspace.js";
import { commandSurface } from "./commands.js";
import { exportSurface } from "./exports.js";
import { routeSurface } from "./routes.js";
import { lossesOf, readSurface, type Surface, writeSurface } from "./surface.js";

const surfaceOf = async (checkout: string, released?: Surface): Promise<Surface> =>
  new Map([
    ...(await exportSurface(checkout, released)),
    ...commandSurface(checkout),
    ...(await routeSurface(checkout)),
  ]);

const { values, positionals } = parseArgs({ options: { record: { type: "string" } }, allowPositionals: true });

if (values.record) process.stdout.write(writeSurface(await surfaceOf(resolve(values.record))));
else {
  const files = positionals.length > 0 ? positionals : filesIn(resolve(root, ".ci/released"), /\.tsv$/);
  const losses: string[] = files.length > 0 ? [] : ["No release is on record."];
  for (const file of files) {
    const released = readSurface(readFileSync(file, "utf8"));
    const current = await surfaceOf(root, released);
    losses.push(...lossesOf(released, current).map((loss) => `Since ${basename(file, ".tsv")}, ${loss}`));
  }
  exitOn(losses, "Every released export, type, flag and route is still there.");
}
