import { z } from "zod";
import { EFFORTS } from "./transcript.js";

export const RUN_RECORD_VERSION = 2;

export const FSM_STATES = ["INIT", "NORMAL", "FAST", "SLOW", "SKIP", "END"] as const;
export type FsmState = (typeof FSM_STATES)[number];

export type Arm = "on" | "off";

const count = z.number().int().nonnegative();

const foldSchema = z.object({
  /** The key of the newest result at the time or, on bound history, of the newest message. Without it, the fold does not count. */
  until: z.string(),
  accounts: z.array(
    z.object({
      /** The result that holds the account, and its text exactly as sent. */
      key: z.string(),
      text: z.string(),
      /** The keys of the results of the steps that it stands for. */
      results: z.array(z.string()),
      /** Standing rules that had followed one of those results, and now end this one. */
      standingRules: z.string().optional(),
    }),
  ),
  /** The replies that go without their thinking: each by its first result's key or, if it has none, by its own. */
  withoutThinking: z.array(z.string()),
});

const countedSchema = z.object({
  input: z.number(),
  cacheRead: z.number(),
  output: z.number(),
  /** The request that `input` counts: its text, and the tokens of thinking that rb took it to hold. */
  chars: z.number(),
  thinking: z.number(),
  replyChars: z.number(),
  /** It was not the request before with more added. */
  rewritten: z.boolean().optional(),
});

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
  /** Old steps that this call put away. */
  fold: foldSchema.optional(),
  /** Replies whose thinking the provider refused, named as in a fold. */
  withoutThinking: z.array(z.string()).optional(),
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
  /** The block went at the end of the result that `anchor` names, because a user's turn would have ended the model's. */
  blockInResult: z.boolean().optional(),
  /** The options put every block at the end of the result that it follows. */
  inResults: z.boolean().optional(),
  /** The block at the end of the system prompt, exactly as sent. */
  systemSuffix: z.string().optional(),
  /** The history was bound. It stays so for as long as it holds signed thinking, whatever model is asked next. */
  bound: z.boolean().optional(),
  /** Whether the request offered `read_output`. */
  readOutput: z.boolean(),
  /** The routing target, when it was not the agent's own model. */
  route: z.string().optional(),
  /** The reasoning effort that this call changed to, after `anchor`. */
  effort: z.enum(EFFORTS).optional(),
  /** The call was made in shadow mode, so nothing in this entry was sent. */
  shadow: z.boolean().optional(),
  /** All tokens of the call, in and out. */
  tokens: count,
  /** The provider's own counts, from which rb learns what the run's text and thinking come to. */
  counted: countedSchema.optional(),
  /** US dollars, where the price is known. */
  costUsd: z.number().optional(),
});

/** What one model call added to a run. */
export type RecordEntry = z.infer<typeof recordEntrySchema>;

export const runRecordSchema = z.object({
  /** Version 2 only added optional fields, so version 1 is read as it is. */
  version: z.literal([1, RUN_RECORD_VERSION]),
  runId: z.string(),
  arm: z.enum(["on", "off"]).nullable(),
  calls: z.array(recordEntrySchema),
  /** A call that was sent and has no whole reply. It counts if the history turns out to hold a part of one. */
  unanswered: recordEntrySchema.optional(),
});

/** A run's whole state, as plain JSON. With the conversation, it is enough to resume with the same prefix. */
export type RunRecord = z.infer<typeof runRecordSchema>;
