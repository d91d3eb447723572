import type * as wire from "@rb/types/wire";
import { AxisBottom } from "@visx/axis";
import { useParentSize } from "@visx/responsive";
import { scaleLinear } from "@visx/scale";
import { type KeyboardEvent, type MouseEvent, memo } from "react";
import { compact, label, money } from "../ui/format.js";
import { Bars, BUCKETS, DifficultyTrack, Heat, STATE_MEANINGS, STATES, Track } from "./tracks.js";

type Step = wire.StepOutline;

const KEY_MOVES: Readonly<Record<string, number>> = {
  ...{ ArrowLeft: -1, ArrowRight: 1, ArrowDown: -1, ArrowUp: 1 },
  ...{ PageDown: -10, PageUp: 10, Home: Number.NEGATIVE_INFINITY, End: Number.POSITIVE_INFINITY },
};

/** The whole run on one axis of calls. It is a slider: a click or an arrow key picks a call. */
export function Timeline({
  steps,
  selected,
  onSelect,
}: {
  steps: readonly Step[];
  selected: Step | undefined;
  onSelect: (call: number) => void;
}) {
  const position = selected ? steps.indexOf(selected) : -1;
  const moveTo = (to: number) => onSelect((steps[Math.max(0, Math.min(steps.length - 1, to))] as Step).step);
  const onClick = ({ clientX, currentTarget }: MouseEvent) => {
    const { left, width } = currentTarget.getBoundingClientRect();
    moveTo(Math.floor(((clientX - left) / width) * steps.length));
  };
  const onKeyDown = (event: KeyboardEvent) => {
    const move = KEY_MOVES[event.key];
    if (move === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    moveTo(position + move);
  };
  return (
    <section className="card timeline" aria-label="Timeline">
      <div className="tracks">
        <Tracks steps={steps} />
        <div
          className="picker"
          role="slider"
          tabIndex={0}
          aria-label="Call"
          aria-valuemin={steps[0]?.step}
          aria-valuemax={steps.at(-1)?.step}
          aria-valuenow={(selected ?? steps[0])?.step}
          aria-valuetext={
            selected ? `Call ${selected.step}, ${selected.fsm_state}. ${selected.fired.map(label).join(", ")}` : "None"
          }
          onClick={onClick}
          onKeyDown={onKeyDown}
        >
          <div
            className="cursor"
            hidden={!selected}
            style={{ left: `${(position / steps.length) * 100}%`, width: `${100 / steps.length}%` }}
          />
        </div>
      </div>
      <ul className="legend">
        {STATES.map((state) => (
          <li key={state}>
            <i className={`swatch state-${state}`} /> {state}: {STATE_MEANINGS[state]}
          </li>
        ))}
      </ul>
      <ul className="legend">
        {BUCKETS.map((bucket) => (
          <li key={bucket}>
            <i className={`swatch ${bucket}`} /> {label(bucket)}
          </li>
        ))}
        {steps.some((step) => step.usage_estimated) && <li>Tokens and costs are estimates.</li>}
        {steps.some((step) => step.price_assumed) && <li>Costs rest on an assumed price.</li>}
      </ul>
    </section>
  );
}

const Tracks = memo(({ steps }: { steps: readonly Step[] }) => {
  const monitors = [...new Set(steps.flatMap(({ scores }) => Object.keys(scores)))];
  const inputs = BUCKETS.filter((bucket) => bucket !== "output");
  return (
    <>
      <DifficultyTrack steps={steps} />
      {monitors.map((name) => (
        <Track key={name} name={label(name)} calls={steps.length} kind="strip">
          <Heat className="trouble" values={steps.map(({ scores }) => scores[name] ?? 0)} />
        </Track>
      ))}
      <Track name="Note" calls={steps.length} kind="strip apart">
        <Heat className="acted" values={steps.map(({ note_sources }) => Math.min(1, note_sources.length))} />
      </Track>
      <Track name="Output shortened" calls={steps.length} kind="strip">
        <Heat
          className="acted"
          values={steps.map(({ edit_count, fold }) => Number(edit_count > (fold?.account_call_ids.length ?? 0)))}
        />
      </Track>
      {steps.some(({ fold }) => fold) && (
        <Track name="Steps folded" calls={steps.length} kind="strip">
          <Heat className="acted" values={steps.map(({ fold }) => Number(!!fold))} />
        </Track>
      )}
      <Bars
        name="Context"
        buckets={inputs}
        rows={steps.map(({ usage }) => usage)}
        format={(tokens) => `${compact(tokens)} tokens`}
      />
      <Bars name="Cost per call" buckets={BUCKETS} rows={steps.map(({ cost }) => cost)} format={money} />
      <CallAxis steps={steps} />
    </>
  );
});

function CallAxis({ steps }: { steps: readonly Step[] }) {
  const { parentRef, width } = useParentSize({ debounceTime: 0 });
  const scale = scaleLinear<number>({ domain: [-0.5, steps.length - 0.5], range: [0, width] });
  const ticks = scale.ticks(Math.max(2, width / 90)).filter((tick) => Number.isInteger(tick));
  return (
    <div className="track">
      <span>Call</span>
      <div ref={parentRef} className="axis">
        <svg width="100%" height={22} aria-hidden="true">
          <AxisBottom
            scale={scale}
            tickValues={ticks}
            tickFormat={(i) => `${steps[Number(i)]?.step ?? ""}`}
            tickLength={4}
            hideAxisLine
          />
        </svg>
      </div>
    </div>
  );
}
