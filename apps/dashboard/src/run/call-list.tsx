import type * as wire from "@rb/types/wire";
import { useEffect, useRef, useState } from "react";
import { FINISH_CHECK } from "./run-notices.js";

/** A longer run lists this many calls on each side of the chosen one. Choosing one at an end moves the list on. */
const REACH = 40;

const isNotable = ({ fired, note_sources, fold }: wire.StepOutline) =>
  fired.length > 0 || note_sources.length > 0 || !!fold;

/** The start of a call's JSON arguments, without their names and quotes. It may be cut off, so it cannot be parsed. */
const valuesIn = (summary: string) =>
  summary.startsWith("{")
    ? summary.replace(/"?[{,] ?"\w+": ?"?|"?\}$|^\{|\\[nt]/g, " ").replaceAll('\\"', '"')
    : summary;

interface CallListProps {
  steps: wire.RunTimeline["steps"];
  /** Calls that never reached the server. */
  lost: readonly number[];
  selected: number | undefined;
  onSelect: (call: number) => void;
}

export function CallList({ steps, lost, selected, onSelect }: CallListProps) {
  const [onlyNotable, setOnlyNotable] = useState(false);
  const list = useRef<HTMLOListElement>(null);
  const centre = selected ?? steps[0]?.step ?? 0;
  const lostCalls = new Set(lost);
  const shown = steps.filter(
    (step) => step.step === selected || (onlyNotable ? isNotable(step) : Math.abs(step.step - centre) <= REACH),
  );

  useEffect(() => {
    const box = list.current;
    const row = box?.querySelector<HTMLElement>(`[data-call="${selected}"]`);
    if (!box || !row) return;
    if (box.contains(document.activeElement)) row.focus({ preventScroll: true });
    // `scrollIntoView` would also move the page, away from the timeline.
    const top = row.offsetTop - box.scrollTop;
    if (top < 0 || top + row.offsetHeight > box.clientHeight) box.scrollTop = row.offsetTop - box.clientHeight / 3;
  }, [selected]);

  return (
    <section className="card call-list" aria-label="Calls">
      <label className="check">
        <input type="checkbox" checked={onlyNotable} onChange={({ target }) => setOnlyNotable(target.checked)} />
        Only firings, notes and folds
      </label>
      <ol ref={list}>
        {shown.map(({ step, tools, summary, is_error, stuck, fired, note_sources, edit_count, fold }, i) => (
          <li key={step}>
            {lostCalls.has(step - 1) && <p className="gap warn small">Calls are missing here</p>}
            <button
              type="button"
              data-call={step}
              aria-current={step === selected}
              tabIndex={step === centre ? 0 : -1}
              onClick={() => onSelect(step)}
              onKeyDown={(event) => {
                const next = shown[i + (event.key === "ArrowDown" ? 1 : event.key === "ArrowUp" ? -1 : Number.NaN)];
                if (!next) return;
                event.preventDefault();
                onSelect(next.step);
              }}
            >
              <span className="index muted">{step}</span>
              <span className="clip">
                <strong>{tools[0] ?? "reply"}</strong> <span className="muted">{valuesIn(summary)}</span>
              </span>
              {is_error && <span className="badge bad">Error</span>}
              {fired.length > 0 && (
                <span className="badge warn">
                  {stuck ? "Stuck" : fired.includes(FINISH_CHECK) ? "Finish check" : "Fired"}
                </span>
              )}
              {note_sources.length > 0 && <span className="badge accent">Note</span>}
              {fold && <span className="badge accent">Fold</span>}
              {edit_count > (fold?.account_call_ids.length ?? 0) && <span className="badge">Cut</span>}
            </button>
          </li>
        ))}
      </ol>
    </section>
  );
}
