// Type-checks every TypeScript sample in the docs, and follows every relative link.
import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { root } from "./pnpm.mjs";
import { exitOn, filesIn, membersOf, samplesIn } from "./workspace.js";

const pages = [root, ...[...membersOf("packages"), ...membersOf("apps")].map(({ folder }) => folder)]
  .map((folder) => join(folder, "README.md"))
  .filter(existsSync)
  .concat(filesIn(join(root, "docs"), /\.md$/));

const proseOf = (page: string) => readFileSync(page, "utf8").replace(/^```.*?^```$/gms, "");

const anchorsIn = (page: string): string[] =>
  [...proseOf(page).matchAll(/^#+ (.*)/gm)].map(([, title = ""]) =>
    title
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );

function brokenLinks(page: string): string[] {
  return [...proseOf(page).matchAll(/\]\((?!\w+:)([^)#]*)(?:#([^)]*))?\)/g)].flatMap(([link, path, anchor]) => {
    const target = path ? join(dirname(page), path) : page;
    const found = existsSync(target) && (!anchor || anchorsIn(target).includes(anchor));
    return found ? [] : [`${relative(root, page)}: broken link ${link.slice(1)}`];
  });
}

function typeErrors(): string[] {
  // The examples' package depends on every framework that a sample may import.
  const folder = mkdtempSync(join(root, "examples/.samples-"));
  try {
    const samples = pages.flatMap((page) =>
      samplesIn(page).map((sample) => ({ ...sample, page: relative(root, page) })),
    );
    for (const [i, { code }] of samples.entries()) writeFileSync(join(folder, `${i}.ts`), `${code}\nexport {};\n`);
    const files = samples.map((_, i) => `${i}.ts`);
    writeFileSync(
      join(folder, "tsconfig.json"),
      JSON.stringify({
        extends: join(root, "tsconfig.json"),
        files,
        include: [join(root, "packages/*/src/**/*.d.ts")],
      }),
    );
    const { status, stdout } = spawnSync(join(root, "node_modules/.bin/tsc"), ["--pretty", "false"], {
      cwd: folder,
      encoding: "utf8",
    });
    const inPage = (_: string, i: string, line: string) =>
      `${samples[+i]?.page}:${(samples[+i]?.line ?? 0) + +line - 1}`;
    return status === 0 ? [] : [stdout.replace(/^(\d+)\.ts\((\d+),\d+\)/gm, inPage)];
  } finally {
    rmSync(folder, { recursive: true });
  }
}

exitOn([...pages.flatMap(brokenLinks), ...typeErrors()], `The samples and links of ${pages.length} pages are sound.`);
