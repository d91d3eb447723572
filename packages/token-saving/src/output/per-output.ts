import type { Output } from "./parse-output.js";

/** Remembers what `find` gives for each output, because an old result is weighed on many calls. */
export function perOutput<Found extends object>(find: (output: Output) => Found): (output: Output) => Found {
  const known = new WeakMap<Output, Found>();
  return (output) => {
    const found = known.get(output) ?? find(output);
    known.set(output, found);
    return found;
  };
}
