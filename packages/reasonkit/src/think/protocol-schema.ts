import { z } from "zod";

const id = z.string().regex(/^[a-z][a-z0-9_-]{0,39}$/, "expected lower-case letters, digits, _ or -");
const text = z.string().trim().min(1);
const description = z.preprocess((value) => value ?? "", z.string()).default("");
/** Some YAML writers put quotes around every number. */
const numeric = <Schema extends z.ZodType>(schema: Schema) =>
  z.preprocess((value) => (typeof value === "string" && /^[\d.]+$/.test(value) ? Number(value) : value), schema);
const share = numeric(z.number().min(0).max(1));
/** Names are matched without regard to case, so that `GigaThink` finds `gigathink`. */
const toolName = text.toLowerCase();

const choice = z.union([text, z.number(), z.boolean()], "expected a word or a number").transform(String);
const columns = z.record(id, text).refine((it) => Object.keys(it).length > 0, "expected at least one field");

/** A bare text is short for `{text: ...}`. */
const field = z.preprocess(
  (value) => (typeof value === "string" ? { text: value } : value),
  z
    .strictObject({
      text: text.optional(),
      one_of: z.array(choice).min(2).optional(),
      list: z.union([text, columns]).optional(),
      min: numeric(z.int().min(0)).optional(),
      max: numeric(z.int().min(1)).optional(),
    })
    .refine((it) => [it.text, it.one_of, it.list].filter(Boolean).length === 1, "expected one of text, one_of and list")
    .refine((it) => it.list || (it.min ?? it.max) === undefined, "min and max go only with list")
    .refine((it) => (it.min ?? 0) <= (it.max ?? Number.POSITIVE_INFINITY), "min is above max"),
);

const SOURCE_ACTIONS = ["gather_sources", "weigh_sources", "triangulate"] as const;

const step = z
  .strictObject({
    id,
    action: z.enum(["ask", ...SOURCE_ACTIONS]).default("ask"),
    prompt: text.optional(),
    output: z.record(id, field).default({}),
  })
  .refine((it) => it.prompt || it.action === "gather_sources", { path: ["prompt"], error: "a step needs a prompt" })
  .refine((it) => !["gather_sources", "weigh_sources"].includes(it.action) || Object.keys(it.output).length === 0, {
    path: ["output"],
    error: "this action has an output of its own",
  })
  .refine((it) => !("answer" in it.output || "confidence" in it.output), {
    path: ["output"],
    error: "answer and confidence are asked for without being listed",
  });

const tool = z.strictObject({
  description,
  steps: z
    .array(step)
    .min(1)
    .max(20)
    .refine((steps) => new Set(steps.map((it) => it.id)).size === steps.length, "two steps have the same id")
    .refine(
      (steps) => {
        const actions = steps.map(({ action }) => action).filter((action) => action !== "ask");
        return actions.every((action, index) => action === SOURCE_ACTIONS[index]);
      },
      `these come once each, in this order: ${SOURCE_ACTIONS.join(", ")}`,
    ),
});

const link = z.preprocess(
  (value) => (typeof value === "string" ? { tool: value } : value),
  z.strictObject({ tool: toolName, if_confidence_below: share.optional() }),
);

const profile = z.strictObject({
  description,
  min_confidence: share.default(0),
  chain: z.array(link).min(1).max(20),
});

/** An empty section, such as a lone `tools:`, is null in YAML. */
const section = <Entry extends z.ZodType>(entry: Entry) => z.record(z.string().toLowerCase().pipe(id), entry).nullish();

export const protocolFileSchema = z.strictObject({
  version: numeric(z.literal(1, "this release reads version 1")).default(1),
  tools: section(tool),
  profiles: section(profile),
});

export type Field = z.output<typeof field>;
export type Step = z.output<typeof step>;
export type ThinkTool = z.output<typeof tool>;
export type Profile = z.output<typeof profile>;
