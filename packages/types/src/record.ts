import { z } from "zod";

export const RUN_RECORD_VERSION = 1;

export const FSM_STATES = ["INIT", "NORMAL", "FAST", "SLOW", "SKIP", "END"] as const;
export type FsmState = (typeof FSM_STATES)[number];

export type Arm = "on" | "off";

const count = z.number().int().nonnegative();

const recordEntrySchema = z.object({
  /** The index of the model call, from 0. */
  call: count,
  /** The key of the request's last message. */
  anchor: z.string(),
  /** When the request was sent, in milliseconds since 1970. */
  time: z.number(),
  state: z.enum(FSM_STATES),
  /** Null when there was no step to score. */
  difficulty: z.number().nullable(),
  /** The monitors that fired. */
  fired: z.array(z.string()),
  /** Results that this call shortened, by message key. */
  edits: z.array(z.object({ key: z.string(), text: z.string() })),
  /** Guidance that this call added after `anchor` or, with `inSystem`, to the system prompt. */
  notes: z.array(
    z.object({
      source: z.string(),
      text: z.string(),
      patternId: z.string().optional(),
      inSystem: z.boolean().optional(),
    }),
  ),
  /** The block that followed `anchor`, exactly as sent. */
  block: z.string().optional(),
  /** The options put every block at the end of the result that it follows. */
  inResults: z.boolean().optional(),
  /** The block at the end of the system prompt, exactly as sent. */
  systemSuffix: z.string().optional(),
  /** Whether the request offered `read_output`. */
  readOutput: z.boolean(),
  /** The routing target, when it was not the agent's own model. */
  route: z.string().optional(),
  /** The call was made in shadow mode, so nothing in this entry was sent. */
  shadow: z.boolean().optional(),
  /** All tokens of the call, in and out. */
  tokens: count,
});

/** What one model call added to a run. */
export type RecordEntry = z.infer<typeof recordEntrySchema>;

export const runRecordSchema = z.object({
  version: z.literal(RUN_RECORD_VERSION),
  runId: z.string(),
  arm: z.enum(["on", "off"]).nullable(),
  calls: z.array(recordEntrySchema),
  /** A call that was sent and has no whole reply. It counts if the history turns out to hold a part of one. */
  unanswered: recordEntrySchema.optional(),
});

/** A run's whole state, as plain JSON. With the conversation, it is enough to resume with the same prefix. */
export type RunRecord = z.infer<typeof runRecordSchema>;
