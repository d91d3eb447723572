import type * as wire from "@rb/types/wire";
import { Fragment } from "react";
import { Link } from "react-router";
import { route } from "../api/api.js";
import { useGet } from "../api/query-client.js";
import { count, money, score } from "../ui/format.js";
import { Loaded } from "../ui/loaded.js";
import { scopeOf } from "../ui/owner.js";
import { Quote } from "../ui/page.js";
import { useAddress } from "../ui/use-address.js";
import { isClipped } from "./diff-rows.js";
import { Interventions } from "./interventions.js";
import { STATE_MEANINGS } from "./tracks.js";

export function CallDetail({ run, call }: { run: wire.RunTimeline; call: number }) {
  const query = useGet<wire.StepDetail>(route`monitor/runs/${run.run_id}/steps/${call}`, scopeOf(run));
  return (
    <section className="card call-detail" aria-label="The chosen call" aria-busy={query.isPlaceholderData}>
      <Loaded query={query}>
        {(step) => (
          <Fragment key={step.step}>
            <h2>
              Call {step.step} <span className="badge">{step.fsm_state}</span>{" "}
              <span className="muted small">{STATE_MEANINGS[step.fsm_state]}</span>
            </h2>
            <p className="muted small">{figuresOf(step, run.mode === "live").join(" · ")}</p>
            <Interventions step={step} replayed={run.mode === "replay"} />
            <Reply step={step} />
            <CutLinks
              steps={run.steps.filter(({ shortened_steps }) => shortened_steps?.includes(step.step))}
              of={step.step}
            />
          </Fragment>
        )}
      </Loaded>
    </section>
  );
}

function figuresOf(step: wire.StepDetail, isLive: boolean) {
  const { model_id, difficulty, usage, usage_estimated, cost, price_assumed, saved_usd, latency_ms } = step;
  const tokens =
    usage &&
    `${count(usage.fresh)} fresh, ${count(usage.cache_read)} cache read, ${count(usage.cache_write)} cache write, ${count(usage.output)} output`;
  return [
    model_id,
    difficulty !== null && `difficulty ${score(difficulty)}`,
    tokens && `${tokens} tokens${usage_estimated ? " (estimated)" : ""}`,
    cost && `cost ${money(cost.total)}${price_assumed ? " (assumed price)" : ""}`,
    saved_usd !== null && `${isLive ? "saved" : "would have saved"} ${money(saved_usd)}`,
    latency_ms !== null && `${count(latency_ms)}\u00a0ms`,
  ].filter(Boolean);
}

/** JSON arguments one to a line, with their texts unescaped. */
function readable(input: string): string {
  try {
    const parsed: unknown = JSON.parse(input);
    if (typeof parsed !== "object" || parsed === null || Array.isArray(parsed)) return input;
    const lines = Object.entries(parsed).map(
      ([name, value]) => `${name}: ${typeof value === "string" ? value : JSON.stringify(value)}`,
    );
    return lines.join("\n");
  } catch {
    return input;
  }
}

function Reply({ step: { thought, actions, results } }: { step: wire.StepDetail }) {
  const unasked = results.filter(({ call_id }) => !actions.some(({ id }) => id === call_id));
  return (
    <>
      {thought && (
        <>
          <h3>Thought</h3>
          <Quote text={thought} className="prose" />
        </>
      )}
      {actions.map(({ id, name, input }) => (
        <Fragment key={id}>
          <h3>
            Action <code>{name}</code>
          </h3>
          <Quote text={readable(input)} />
          <Result result={results.find(({ call_id }) => call_id === id)} />
        </Fragment>
      ))}
      {unasked.map((result) => (
        <Result key={result.call_id} result={result} />
      ))}
    </>
  );
}

const Result = ({ result }: { result: wire.StepDetail["results"][number] | undefined }) => (
  <>
    <h3>Result {result?.is_error && <span className="badge bad">Error</span>}</h3>
    {result ? <Quote text={result.text} /> : <p className="muted">None has been reported.</p>}
    {result && isClipped(result.text) && (
      <p className="muted small">It was too long to store whole. [...] marks the gap.</p>
    )}
  </>
);

/** A result is shortened by a later call, which is where the cut is shown. */
function CutLinks({ steps, of }: { steps: readonly wire.StepOutline[]; of: number }) {
  const { hrefWith } = useAddress();
  return steps.map(({ step, fold }) => (
    <Link key={step} to={hrefWith({ call: step, cut: of })}>
      See how call {step} {fold ? "changed" : "shortened"} this result
    </Link>
  ));
}
