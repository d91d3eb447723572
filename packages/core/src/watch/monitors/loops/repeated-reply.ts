import { type MonitorVerdict, quiet, type RunView, scoreCount } from "../monitor.js";
import { trailing } from "./trailing.js";

const NEEDED = 3;

/** Replies with no tool call that the harness keeps refusing, or that say the same each time it asks for more. */
export function repeatedReply({ steps, latest }: RunView): MonitorVerdict {
  const last = latest.prodded;
  if (!last) return quiet;
  const replies = trailing(steps, ({ prodded }) =>
    last.rejected ? prodded?.key === last.key : prodded?.replyKey === last.replyKey,
  );
  return {
    score: scoreCount(replies.length, NEEDED),
    advice: last.rejected
      ? `Your last ${replies.length} replies were all refused with "${last.line}", so nothing in them was carried out.`
      : `You have given the same reply ${replies.length} times in a row, with no action.`,
    evidence: replies,
  };
}
