import { z } from "zod";
import { isObject, type JsonObject, jsonObjects, lowerKeys } from "../replies/json-objects.js";
import { asText, isPlaceholder, saysNothingToReport } from "../replies/text-list.js";
import type { Field } from "./protocol-schema.js";

/** What a step asks for: how to say so, and how to read the reply. */
export interface ArtifactSpec {
  instructions: string;
  read(reply: string, prompt: string): Reading;
}

/** An artifact beside a problem is well formed, but fails a further check. */
export type Reading = { artifact: JsonObject; problem?: string } | { artifact?: undefined; problem: string };

const text = z.preprocess(
  (value) => asText(value),
  z
    .string()
    .min(1, "is missing")
    .refine((value) => !isPlaceholder(value), "repeats the placeholder"),
);

/** Takes 0.85, "85%" and 85. A bare 8 may be out of ten or of a hundred, so it is refused. */
const confidence = z.preprocess(
  (value) => {
    const [, number, percent] = /^(\d+(?:[.,]\d+)?|\.\d+) ?(%)?$/.exec(asText(value)) ?? [];
    const figure = Number(number?.replace(",", "."));
    return percent || figure > 10 ? figure / 100 : figure;
  },
  z.number("must be a number from 0 to 1").max(1, "must be a number from 0 to 1"),
);

/** A step that `concludes` its tool must also give the answer so far, and its confidence in it. */
export function artifactSpec(output: Record<string, Field>, concludes: boolean): ArtifactSpec {
  const answer: Field = { text: "your best answer to the question now, complete in itself" };
  const fields = Object.entries(concludes ? { ...output, answer } : output);
  const schema = z.object({
    ...Object.fromEntries(fields.map(([name, field]) => [name, schemaOf(field)])),
    confidence: concludes ? confidence : confidence.optional().catch(undefined),
  });
  const example = Object.fromEntries(fields.map(([name, field]) => [name, exampleOf(field)]));
  return {
    instructions: [
      "Reply with one JSON object of this form and nothing else. Keep its keys and listed choices in English, and " +
        "write the rest in the language of the question.",
      ...fields.flatMap(([name, field]) => sizeRule(name, field)),
      JSON.stringify({ ...example, confidence: "<how likely you are to be right, from 0 to 1>" }),
    ].join("\n"),
    read(reply, prompt) {
      const attempts = jsonObjects(reply, prompt).map((object) => schema.safeParse(object));
      const parsed = attempts.findLast(({ success }) => success) ?? attempts[0];
      if (!parsed) return { problem: "it has no complete JSON object" };
      if (parsed.success) return { artifact: parsed.data };
      const problems = parsed.error.issues.slice(0, 5).map(({ path, message }) => `${path.join(".")} ${message}`);
      return { problem: problems.join("; ") };
    },
  };
}

function schemaOf({ one_of, list, min = 0, max }: Field): z.ZodType {
  if (one_of) {
    const plain = (value: unknown) => asText(value).toLowerCase().replace(/[ -]/g, "_");
    const choice = z.string(`must be one of ${one_of.join(", ")}`);
    return z.preprocess((value) => one_of.find((option) => plain(option) === plain(value)), choice);
  }
  if (!list) return text;
  const item =
    typeof list === "string"
      ? text
      : z.preprocess(
          (value) => (isObject(value) ? lowerKeys(value) : value),
          z.object(Object.fromEntries(Object.keys(list).map((key) => [key, text])), "must be an object"),
        );
  // A list that is too long is cut, which costs less than a repair.
  const tidy = (value: unknown) =>
    value === undefined
      ? value
      : [...new Set(Array.isArray(value) ? value : [value])]
          .filter((entry) => entry !== null && entry !== "" && !saysNothingToReport(asText(entry)))
          .slice(0, max);
  return z.preprocess(tidy, z.array(item, "is missing").min(min, `needs at least ${min} different entries`));
}

function exampleOf({ text, one_of, list }: Field): unknown {
  const slot = (about: string) => `<write ${about}>`;
  if (one_of) return `<one of: ${one_of.join(", ")}>`;
  if (!list) return slot(text ?? "");
  if (typeof list === "string") return [slot(list)];
  return [Object.fromEntries(Object.entries(list).map(([key, about]) => [key, slot(about)]))];
}

function sizeRule(name: string, { list, min = 0, max }: Field): string[] {
  if (!list) return [];
  if (max !== undefined) return [`"${name}" has ${min} to ${max} entries.`];
  return [min === 0 ? `"${name}" may be empty.` : `"${name}" has ${min} or more entries.`];
}
