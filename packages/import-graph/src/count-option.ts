import { OptionError } from "@rb/types";
import { isObject } from "./value-kinds.js";

/** The only option of a query. It is checked without zod, which takes as long to load as a small graph to build. */
export function countOption(options: unknown, name: string, fallback: number): number {
  if (!isObject(options)) throw new OptionError("options", `expected an object, such as { ${name}: ${fallback} }`);
  const { [name]: count = fallback, ...others } = options;
  const [unknown] = Object.keys(others);
  if (unknown !== undefined) throw new OptionError(unknown, "no such option");
  if (typeof count === "number" && count >= 0 && Math.floor(count) === count) return count;
  throw new OptionError(name, "expected a whole number from 0, or Infinity");
}
