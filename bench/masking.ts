// How many sample secrets maskSecrets hides. Each line of SAMPLES is JSON: [rule, text, secret].
// Usage: npx tsx bench/masking.ts SAMPLES
import { readFileSync } from "node:fs";
import { maskSecrets } from "@rb/text";

const [path] = process.argv.slice(2);
if (!path) throw new Error("usage: bench/masking.ts SAMPLES");

const lines = readFileSync(path, "utf8").trim().split("\n");
const samples = lines.map((line) => JSON.parse(line) as [rule: string, text: string, secret: string]);
const hidden = samples.filter(([, text, secret]) => !maskSecrets(text).includes(secret));
console.log(`${hidden.length} of ${samples.length} hidden`);
