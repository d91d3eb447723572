import { spawnSync } from "node:child_process";
import { createRequire } from "node:module";
import type { ParserOptions } from "oxc-parser";

/** On an 8 MB stack the parser survives 1,000 nested callbacks and 3,000 links of any chain. */
const SAFE_DEPTH = 1500;
const BRACKET_DEPTH = 4;
const LANDMARK = /\/\*\*\s|[()[\]{};,<>?:.+\-*/|&!=~^%`]|\b(?:else|new|typeof|void|delete|await|yield|keyof|do)(?=\s)/g;
const TRIAL = `const [parser, path, options] = process.argv.slice(1);
require(parser).parseSync(path, require("node:fs").readFileSync(0, "utf8"), JSON.parse(options));`;

/**
 * The native parser recurses, and ends the whole process if it runs out of stack. So a file that looks deeply nested
 * is first parsed in a process of its own. A false alarm costs only that process.
 */
export function overflowsParser(path: string, source: string, options: ParserOptions): boolean {
  if (source.length < SAFE_DEPTH || !looksDeep(source)) return false;
  const parser = createRequire(import.meta.url).resolve("oxc-parser");
  const { status } = spawnSync(process.execPath, ["-e", TRIAL, parser, path, JSON.stringify(options)], {
    input: source,
    stdio: ["pipe", "ignore", "ignore"],
    timeout: 30_000,
  });
  return status !== 0;
}

/** Estimates depth as the open brackets plus the operators of each unfinished expression. */
function looksDeep(source: string): boolean {
  const outerDepths: number[] = [];
  let depth = 0;
  // `else` and type arguments nest across semicolons and commas, so they are counted for the whole file.
  let links = 0;
  let angles = 0;
  LANDMARK.lastIndex = 0;
  while (LANDMARK.test(source)) {
    switch (source[LANDMARK.lastIndex - 1]) {
      case "(":
      case "[":
      case "{":
        outerDepths.push(depth);
        depth += BRACKET_DEPTH;
        break;
      case ")":
      case "]":
      case "}":
        depth = (outerDepths.pop() ?? depth) + 1;
        break;
      case ";":
      case ",":
        depth = (outerDepths.at(-1) ?? 0) + BRACKET_DEPTH;
        break;
      case "<":
        angles++;
        depth++;
        break;
      case ">":
        angles = Math.max(0, angles - 1);
        depth++;
        break;
      case "e":
        links++;
        break;
      case " ":
      case "\t":
      case "\r":
      case "\n":
        LANDMARK.lastIndex = source.indexOf("*/", LANDMARK.lastIndex) + 2;
        if (LANDMARK.lastIndex === 1) return true;
        break;
      default:
        depth++;
    }
    if (depth + links + angles > SAFE_DEPTH) return true;
  }
  return false;
}
