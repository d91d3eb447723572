import type * as wire from "@rb/types/wire";
import { searchParamsOf } from "../api/api.js";
import { score } from "../ui/format.js";

export const STATUS_NAMES = { running: "Running", success: "Solved", failure: "Failed", ungraded: "Not graded" };
const TONES = { running: "accent", success: "good", failure: "bad", ungraded: "" };

export const runHref = ({ run_id, org_id, project_id }: wire.Run): string =>
  `/run?${searchParamsOf({ id: run_id, org_id, project_id: project_id ?? undefined })}`;

export const Status = ({ run }: { run: wire.Run }) => (
  <span className={`badge ${TONES[run.status]}`} title={run.outcome ?? undefined}>
    {STATUS_NAMES[run.status]}
  </span>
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
