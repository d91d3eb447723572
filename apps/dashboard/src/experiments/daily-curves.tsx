import type * as wire from "@rb/types/wire";
import { AxisBottom, AxisLeft } from "@visx/axis";
import { useParentSize } from "@visx/responsive";
import { scaleLinear } from "@visx/scale";
import { LinePath } from "@visx/shape";
import { compact, money, percent } from "../ui/format.js";
import { ARMS } from "./arms-table.js";

type Days = wire.ExperimentReport["timeseries"];

const DAY_MS = 86_400_000;
const HEIGHT = 170;
const MARGIN = { top: 10, right: 22, bottom: 24, left: 50 };
const dayName = new Intl.DateTimeFormat(undefined, { month: "short", day: "numeric", timeZone: "UTC" });

export const DailyCurves = ({ days }: { days: Days }) => (
  <div className="grid three">
    <Curve name="Cost per run" days={days} measure="cost_per_run_usd" format={money} />
    <Curve name="Tokens per run" days={days} measure="tokens_per_run" format={compact} />
    <Curve name="Success rate" days={days} measure="success_rate" format={percent} />
  </div>
);

interface CurveProps {
  name: string;
  days: Days;
  measure: "cost_per_run_usd" | "tokens_per_run" | "success_rate";
  format: (value: number) => string;
}

function Curve({ name, days, measure, format }: CurveProps) {
  const { parentRef, width } = useParentSize({ debounceTime: 0 });
  const points = days.flatMap(({ day, arm, [measure]: value }) => {
    const time = Date.parse(day);
    return value === null
      ? []
      : [{ day: time / DAY_MS, arm, value, text: `${dayName.format(time)}, rb ${arm}: ${format(value)}` }];
  });
  const dayNumbers = points.map(({ day }) => day);
  const top = measure === "success_rate" ? 1 : Math.max(...points.map(({ value }) => value)) || 1;
  const x = scaleLinear<number>({
    domain: [Math.min(...dayNumbers) - 0.4, Math.max(...dayNumbers) + 0.4],
    range: [MARGIN.left, width - MARGIN.right],
  });
  const y = scaleLinear<number>({ domain: [0, top], range: [HEIGHT - MARGIN.bottom, MARGIN.top] }).nice(4);
  return (
    <section className="card padded curve">
      <h2>{name}, by day</h2>
      <div ref={parentRef}>
        {points.length === 0 ? (
          <p className="muted">No figures yet.</p>
        ) : (
          <svg
            width="100%"
            height={HEIGHT}
            role="img"
            aria-label={points
              .slice(-14)
              .map(({ text }) => text)
              .join(". ")}
          >
            <AxisLeft
              scale={y}
              left={MARGIN.left}
              numTicks={4}
              tickFormat={(value) => format(Number(value))}
              hideAxisLine
              hideTicks
            />
            <AxisBottom
              scale={x}
              top={HEIGHT - MARGIN.bottom}
              tickLength={4}
              tickValues={x.ticks(4).filter(Number.isInteger)}
              tickFormat={(day) => dayName.format(Number(day) * DAY_MS)}
            />
            {ARMS.map((arm) => (
              <LinePath
                key={arm}
                className={`line arm-${arm}`}
                data={points.filter((point) => point.arm === arm)}
                x={({ day }) => x(day)}
                y={({ value }) => y(value)}
              />
            ))}
            {points.map(({ day, arm, value, text }) => (
              <circle key={`${day} ${arm}`} className={`arm-${arm}`} cx={x(day)} cy={y(value)} r={3}>
                <title>{text}</title>
              </circle>
            ))}
          </svg>
        )}
      </div>
      <ul className="legend">
        {ARMS.map((arm) => (
          <li key={arm}>
            <i className={`swatch arm-${arm}`} /> rb {arm}
          </li>
        ))}
      </ul>
    </section>
  );
}
