import type * as wire from "@rb/types/wire";
import { searchParamsOf } from "../api/api.js";
import { score, when } from "../ui/format.js";
import { MODE_NAMES } from "../ui/money-tiles.js";
import { scopeOf } from "../ui/owner.js";

export const STATUS_NAMES = { running: "Running", success: "Solved", failure: "Failed", ungraded: "Not graded" };
const TONES = { running: "accent", success: "good", failure: "bad", ungraded: "" };

export const runHref = (run: wire.Owner & { run_id: string }): string =>
  `/run?${searchParamsOf({ id: run.run_id, ...scopeOf(run) })}`;

export const MODE_MEANINGS = {
  shadow: "rb only watched this run. Its notes and cuts are what it would have done, and were not sent.",
  replay: "This is a replay of a recorded run. It shows what rb would have sent, which the model never saw.",
};

export const Status = ({ run }: { run: wire.Run }) => (
  <>
    {run.stopped ? (
      <span className="badge" title={`It never reported an end, and has been silent since ${when(run.updated_at)}.`}>
        Stopped
      </span>
    ) : (
      <span className={`badge ${TONES[run.status]}`} title={run.outcome ?? undefined}>
        {STATUS_NAMES[run.status]}
      </span>
    )}{" "}
    {run.mode && run.mode !== "live" && (
      <span className="badge outlined" title={MODE_MEANINGS[run.mode]}>
        {MODE_NAMES[run.mode]}
      </span>
    )}
  </>
);

const TRACE = { width: 96, height: 22 };
/** About what one firing monitor adds to the composite. */
const TROUBLE = 0.15;

export function HealthTrace({ peaks }: { peaks: readonly number[] }) {
  const step = TRACE.width / Math.max(peaks.length, 16);
  return (
    <svg {...TRACE} role="img" aria-label={`Highest trouble score ${score(Math.max(0, ...peaks))}`}>
      {peaks.map((peak, i) => {
        const height = 2 + Math.min(1, peak / (3 * TROUBLE)) * (TRACE.height - 2);
        const place = { x: i * step, y: TRACE.height - height, width: step - 1, height };
        return <rect key={place.x} {...place} className={peak >= TROUBLE ? "trouble" : "calm"} />;
      })}
    </svg>
  );
}
