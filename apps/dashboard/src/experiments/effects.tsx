import type * as wire from "@rb/types/wire";
import { scaleLinear } from "@visx/scale";
import { percent, signed, UNKNOWN } from "../ui/format.js";

const points = (value: number) => percent(value).replace("%", " points");

export function Effects({ comparison, verdict }: wire.ExperimentReport) {
  const { cost_per_run_usd: cost, success_rate: success } = comparison;
  const settled = ["better", "worse", "mixed"].includes(verdict.kind);
  const lacking = (figures: { on: number | null; off: number | null }, what: string) =>
    figures.on === null || figures.off === null ? `an arm has no ${what} run` : "too few runs for an interval";
  return (
    <div className="grid two">
      <Effect
        name="Change in cost per run"
        value={cost.pct}
        interval={cost.ci_95}
        format={percent}
        better={-1}
        settled={settled}
        lacking={lacking(cost, "priced")}
      />
      <Effect
        name="Change in success rate"
        value={success.delta}
        interval={success.ci_95}
        format={points}
        better={1}
        settled={settled}
        lacking={lacking(success, "graded")}
      />
    </div>
  );
}

interface EffectProps {
  name: string;
  value: number | null;
  interval: readonly number[] | null;
  format: (value: number) => string;
  /** The sign of a change for the better. */
  better: 1 | -1;
  /** Whether the verdict stands behind the figures. */
  settled: boolean;
  /** Why there is no interval, if there is none. */
  lacking: string;
}

/** A change with its interval. It takes a colour only under a verdict, and when the interval leaves out zero. */
function Effect({ name, value, interval, format, better, settled, lacking }: EffectProps) {
  const [low = 0, high = 0] = interval ?? [];
  const tone = !settled || low * high <= 0 ? "" : Math.sign(low) === better ? "good" : "bad";
  const reach = Math.max(0.1, -low, high) * 1.15;
  const scale = scaleLinear<number>({ domain: [-reach, reach], range: [0, 100] });
  const at = (change: number) => `${scale(change)}%`;
  return (
    <section className="card padded effect">
      <h2>{name}</h2>
      <p>
        <span className={`figure ${tone}`}>{value === null ? UNKNOWN : signed(value, format)}</span>{" "}
        <span className="muted">{interval ? `${signed(low, format)} to ${signed(high, format)}` : lacking}</span>
      </p>
      {interval && value !== null && (
        <svg width="100%" height={46} className={tone} aria-hidden="true">
          <line className="rule" x1="0" x2="100%" y1={14} y2={14} />
          <line className="zero" x1="50%" x2="50%" y1={0} y2={28} />
          <line className="interval" x1={at(low)} x2={at(high)} y1={14} y2={14} />
          <circle cx={at(value)} cy={14} r={6} />
          <text x="0" y={42}>
            {better < 0 ? "better" : "worse"}
          </text>
          <text x="50%" y={42} textAnchor="middle">
            no change
          </text>
          <text x="100%" y={42} textAnchor="end">
            {better < 0 ? "worse" : "better"}
          </text>
        </svg>
      )}
    </section>
  );
}
