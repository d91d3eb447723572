// Fields that several formats share.
import type { Format } from "@rb/providers";
import { preview } from "@rb/text";
import type { Usage } from "@rb/types";
import { z } from "zod";
import { parseJson } from "../files/parse-json.js";
import type { RecordedToolCall } from "../recorded-run.js";
import type { Warn } from "./format.js";

/** A field that may be missing or null. */
export const optional = <Schema extends z.ZodType>(schema: Schema) =>
  schema.nullish().transform((value) => value ?? undefined);

/** A name or an id. Exporters write some of them as numbers. */
export const label = z.union([z.string(), z.number()], { error: "expected a string" }).transform(String);

export const tokens = z
  .number()
  .int()
  .nonnegative()
  .nullish()
  .transform((count) => count ?? 0);

const ISO_TIME = /^\d{4}-\d\d-\d\d[T ]\d\d:\d\d(?::\d\d(?:\.\d+)?)?(Z|[+-]\d\d:?\d\d)?$/;
/** As seconds, this is in the year 5138; as milliseconds, in 1973. */
const MAX_EPOCH_SECONDS = 1e11;

function millisecondsOf(value: unknown): number {
  if (typeof value === "number") return new Date(value < MAX_EPOCH_SECONDS ? value * 1000 : value).getTime();
  const iso = typeof value === "string" ? ISO_TIME.exec(value) : null;
  return iso ? Date.parse(iso[1] ? iso[0] : `${iso[0]}Z`) : Number.NaN;
}

/** ISO 8601 (UTC unless it names a zone) or a count from 1970, as milliseconds. Anything else is NaN. */
export const time = z
  .unknown()
  .optional()
  .transform((value) => (value ? millisecondsOf(value) : undefined));

/** A count of nothing is no record. */
export const recorded = (usage: Usage | undefined): Usage | undefined =>
  usage && usage.fresh + usage.cacheRead + usage.cacheWrite > 0 ? usage : undefined;

/** A provider's usage object, as its format reads it. A total that is no count is a fault in the file. */
export const usageIn = (format: Format, ...totals: string[]) =>
  z
    .looseObject(Object.fromEntries(totals.map((name) => [name, tokens])))
    .transform((counts) => recorded(format.readUsage(counts)));

const part = z.looseObject({ type: optional(z.string()), text: optional(z.string()) });

/** Message content, as a list of parts. */
export const content = z.preprocess(
  (value) => (typeof value === "string" ? [{ type: "text", text: value }] : (value ?? [])),
  z.array(
    z.preprocess((value) => (typeof value === "string" ? { type: "text", text: value } : value), part),
    { error: "expected text or a list of parts" },
  ),
);

export type Part = z.output<typeof part>;

const HAS_NO_TEXT = /image|audio|video|file|document|tool_reference|encrypted/;

/** The text of `parts`, joined by line breaks. */
export function textOf(parts: readonly Part[], warn: Warn): string {
  const texts = parts.flatMap(({ type = "untyped", text, refusal }) => {
    const own = text ?? (typeof refusal === "string" ? refusal : undefined);
    if (own === undefined && !HAS_NO_TEXT.test(type)) warn(`left out content of the type "${preview(type, 40)}"`);
    return own ?? [];
  });
  return texts.join("\n");
}

/** `given` is an object, JSON text, or the text of a free-form call. */
export function toolCall(id: string, name: string, given: unknown): RecordedToolCall {
  if (typeof given !== "string") return { id, name, input: given ?? {}, arguments: JSON.stringify(given ?? {}) };
  const parsed = /^\s*\{/.test(given) ? parseJson(given) : undefined;
  return { id, name, input: parsed?.status === "whole" ? parsed.value : given, arguments: given };
}
