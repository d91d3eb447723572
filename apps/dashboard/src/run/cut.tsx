import type * as wire from "@rb/types/wire";
import { useMemo, useState } from "react";
import { Link } from "react-router";
import { count, plural } from "../ui/format.js";
import { Quote } from "../ui/page.js";
import { useAddress } from "../ui/use-address.js";
import { isClipped, type Stretch, stretchesOf } from "./diff-rows.js";

type Edit = wire.StepDetail["edits"][number];

/** A long stretch of the original shows this many lines at each end, until it is opened. */
const EDGE_LINES = 3;
const SIGNS = { kept: "", removed: "−", added: "+" };
const TAGS = { kept: "span", removed: "del", added: "ins" } as const;

/** One changed result. Its diff is worked out only once it is opened. */
export function Cut({ edit, title, startsOpen }: { edit: Edit; title: string; startsOpen: boolean }) {
  const [open, setOpen] = useState(startsOpen);
  const { hrefWith } = useAddress();
  return (
    <details open={open} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{title}</summary>
      {open && (
        <div className="cut">
          {edit.original ? (
            <Diff edit={edit} original={edit.original} />
          ) : (
            <>
              <p className="muted small">The original was not stored. This is what took its place.</p>
              <Quote text={edit.text} />
            </>
          )}
          <Link className="small" to={hrefWith({ call: edit.result_of_step, cut: undefined })}>
            Go to call {edit.result_of_step}
          </Link>
        </div>
      )}
    </details>
  );
}

function Diff({ edit: { text, original_chars }, original }: { edit: Edit; original: string }) {
  const clipped = isClipped(original);
  const stretches = useMemo(() => stretchesOf(original, text, clipped), [original, text, clipped]);
  const linesThatAre = (wanted: Stretch["kind"]) =>
    stretches.reduce((sum, { kind, lines }) => sum + (kind === wanted ? lines.length : 0), 0);
  return (
    <>
      <p className="muted small">
        <span className="bad">− {plural(linesThatAre("removed"), "line")} removed</span>,{" "}
        <span className="good">+ {count(linesThatAre("added"))} added by rb</span>, {count(linesThatAre("kept"))} kept
      </p>
      {clipped && (
        <p className="callout warn">
          The stored original is itself clipped, to {count(original.length)} of its {count(original_chars)} characters.
          [...] marks the gap. Lines after it have no number, and a line that rb kept from the gap shows as added.
        </p>
      )}
      {isClipped(text) && (
        <p className="callout warn">
          What rb sent was too long to store whole, so lines from its middle show as removed.
        </p>
      )}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls */}
      <figure className="quote diff" tabIndex={0} aria-label="The original, with the changes marked">
        {stretches.map((stretch) => (
          <Lines key={stretch.at} {...stretch} />
        ))}
      </figure>
    </>
  );
}

function Lines({ kind, at, lines }: Stretch) {
  const [whole, setWhole] = useState(kind === "added" || lines.length <= 3 * EDGE_LINES);
  const Tag = TAGS[kind];
  const rows = (from: number, to?: number) =>
    lines.slice(from, to).map(({ text, number }, index) => (
      <Tag key={at + from + index} className="row" data-number={number} data-sign={SIGNS[kind]}>
        <span>{text || " "}</span>
      </Tag>
    ));
  if (whole) return rows(0);
  return (
    <>
      {rows(0, EDGE_LINES)}
      <button type="button" className={`plain ${kind}`} onClick={() => setWhole(true)}>
        Show {count(lines.length - 2 * EDGE_LINES)} more {kind} lines
      </button>
      {rows(lines.length - EDGE_LINES)}
    </>
  );
}
