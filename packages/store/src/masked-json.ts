import { hash } from "node:crypto";
import { maskSecrets } from "@rb/text";
import { isSecretField } from "@rb/text/internal";
import type { StepReport } from "@rb/types";

export const MASK = "[REDACTED]";

/** Free-form data as JSON, without secrets. A key such as `password` gives its value away, whatever that looks like. */
export const maskedJson = (data: unknown): string =>
  JSON.stringify(data, (key, value: unknown) => {
    if (typeof value !== "string") return value;
    return isSecretField(key) ? MASK : maskSecrets(value);
  });

const MAX_CALL_ID_CHARS = 256;

/** Some providers put a whole signature in a tool call's id, which is more than PostgreSQL can index. */
export const storedCallId = (id: string): string => (id.length > MAX_CALL_ID_CHARS ? hash("sha256", id) : id);

/** The SDK masks too, but a plain harness may not. */
export const maskedStep = ({ fold, ...step }: StepReport): string =>
  JSON.stringify({
    ...step,
    thought: maskSecrets(step.thought),
    actions: step.actions.map((action) => ({
      ...action,
      id: storedCallId(action.id),
      input: maskSecrets(action.input),
    })),
    edits: step.edits.map((edit) => ({ ...edit, callId: storedCallId(edit.callId), text: maskSecrets(edit.text) })),
    notes: step.notes.map((note) => ({ ...note, text: maskSecrets(note.text) })),
    firings: step.firings.map((firing) => ({
      ...firing,
      advice: maskSecrets(firing.advice),
      evidence: firing.evidence.map(({ call, summary }) => ({ call, summary: maskSecrets(summary) })),
    })),
    fold: fold && { ...fold, accountCallIds: fold.accountCallIds.map(storedCallId) },
  });
