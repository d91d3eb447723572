import type * as wire from "@rb/types/wire";
import { LinePath } from "@visx/shape";
import type { ReactNode } from "react";

export const STATES = ["FAST", "SLOW", "SKIP"] as const;
/** How hard rb takes the run to be going, by the difficulty of its recent calls. */
export const STATE_MEANINGS: Readonly<Record<string, string>> = {
  INIT: "the first call",
  NORMAL: "no long stretch of easy or hard calls",
  FAST: "easy for several calls, so rb steers less",
  SLOW: "hard for several calls, so rb may speak sooner",
  SKIP: "very hard for a long time, so the task may be worth giving up",
};
export const BUCKETS = ["cache_read", "cache_write", "fresh", "output"] as const;
type Bucket = (typeof BUCKETS)[number];

const HEAT_LEVELS = [0.2, 0.4, 0.6, 0.8, 1];

/** One row of the timeline. Its drawing is one unit wide for each call, and one unit high. */
export function Track({
  name,
  note,
  calls,
  kind,
  children,
}: {
  name: string;
  note?: string;
  calls: number;
  kind: string;
  children: ReactNode;
}) {
  return (
    <div className={`track ${kind}`}>
      <span>
        {name}
        {note && <small>{note}</small>}
      </span>
      <svg viewBox={`0 0 ${calls} 1`} preserveAspectRatio="none" aria-hidden="true">
        {children}
      </svg>
    </div>
  );
}

/** All of a series' boxes as one path, so that thousands of calls are still a few elements. */
const boxes = (spans: readonly (readonly [from: number, to: number] | false)[], gap = 0): string =>
  spans
    .map((span, call) => (span ? `M${call + gap / 2} ${1 - span[0]}V${1 - span[1]}h${1 - gap}V${1 - span[0]}Z` : ""))
    .join("");

export const Heat = ({ values, className }: { values: readonly number[]; className: string }) =>
  HEAT_LEVELS.map((level) => (
    <path
      key={level}
      className={className}
      opacity={level ** 1.5}
      d={boxes(values.map((value) => Math.round(value * 5) / 5 === level && [0, 1]))}
    />
  ));

export function DifficultyTrack({ steps }: { steps: readonly wire.StepOutline[] }) {
  const points = steps.flatMap(({ difficulty }, call) => (difficulty === null ? [] : [{ call, difficulty }]));
  return (
    <Track name="Difficulty" note="0 to 1" calls={steps.length} kind="tall">
      {STATES.map((state) => (
        <path
          key={state}
          className={`state-${state}`}
          d={boxes(steps.map(({ fsm_state }) => fsm_state === state && [0, 1]))}
        />
      ))}
      <LinePath
        className="line"
        data={points}
        x={({ call }) => call + 0.5}
        y={({ difficulty }) => 0.97 - difficulty * 0.94}
      />
    </Track>
  );
}

interface BarsProps {
  name: string;
  buckets: readonly Bucket[];
  rows: readonly (Readonly<Record<Bucket, number>> | null)[];
  format: (value: number) => string;
}

export function Bars({ name, buckets, rows, format }: BarsProps) {
  const sumOf = (row: BarsProps["rows"][number], count: number) =>
    buckets.slice(0, count).reduce((sum, bucket) => sum + (row?.[bucket] ?? 0), 0);
  const top = Math.max(...rows.map((row) => sumOf(row, buckets.length)));
  return (
    <Track name={name} note={top > 0 ? `up to ${format(top)}` : "not known"} calls={rows.length} kind="tall apart">
      {buckets.map((bucket, i) => (
        <path
          key={bucket}
          className={bucket}
          d={boxes(
            rows.map((row) => top > 0 && [sumOf(row, i) / top, sumOf(row, i + 1) / top]),
            rows.length > 150 ? 0 : 0.16,
          )}
        />
      ))}
    </Track>
  );
}
