// Holds each package's imports to its row in the architecture page's table, and to its own manifest.
import { readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { root } from "./pnpm.mjs";
import { exitOn, filesIn, membersOf } from "./workspace.js";

const allowed = new Map<string, string[]>();
for (const row of readFileSync(join(root, "docs/architecture.md"), "utf8").match(/^\| `@rb\/.*/gm) ?? []) {
  const [, names = "", , buildsOn = ""] = row.split("|");
  const others = ["types", ...(buildsOn.match(/[\w-]+/g) ?? [])].map((name) => `@rb/${name}`);
  for (const name of names.match(/@rb\/[\w-]+/g) ?? [])
    allowed.set(
      name,
      others.filter((other) => other !== name),
    );
}

const problems: string[] = [];
const order = [...allowed.keys()];
for (const [name, others] of allowed) {
  // A row may name only rows above it, which rules out every cycle.
  const later = others.filter((other) => !order.slice(0, order.indexOf(name)).includes(other));
  if (later.length > 0) problems.push(`docs/architecture.md: ${name} builds on ${later}, which is not listed above it`);
}

const libraries = membersOf("packages").filter((member) => !member.private);
for (const { name, folder, dependencies, peerDependencies } of libraries) {
  const declared = Object.keys({ ...dependencies, ...peerDependencies });
  const forbidden = declared.filter((other) => other.startsWith("@rb/") && !allowed.get(name)?.includes(other));
  if (!allowed.has(name)) problems.push(`${name} has no row in docs/architecture.md`);
  if (forbidden.length > 0) problems.push(`${name} may not depend on ${forbidden}`);

  for (const file of filesIn(join(folder, "src"), /(?<!\.test)\.ts$/)) {
    const imports = readFileSync(file, "utf8").matchAll(
      /(?:^(?:import|export|\})[^"\n]*|\bimport\()"(@rb\/[^"]+|\.\.[^"]+)"/gm,
    );
    for (const [, target = ""] of imports) {
      const outside = target.startsWith("@")
        ? !declared.includes(target.split("/", 2).join("/"))
        : !join(file, "..", target).startsWith(folder);
      if (outside) problems.push(`${relative(root, file)} may not import ${target}`);
    }
  }
}
exitOn(problems, `The imports of ${libraries.length} packages follow the architecture.`);
