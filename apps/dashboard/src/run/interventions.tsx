import type * as wire from "@rb/types/wire";
import { Link } from "react-router";
import { count, label, score } from "../ui/format.js";
import { Quote } from "../ui/page.js";
import { useAddress } from "../ui/use-address.js";

const SOURCES: Readonly<Record<string, string>> = {
  e1: "Lesson from an earlier run",
  e2: "Known failure mode",
  e3: "Standing rule",
};

const sourceName = (source: string) => SOURCES[source] ?? label(source.replace(/^(?:monitor|rule):/, ""));

/** What rb noticed and changed before a call. */
export function Interventions({ step, replayed }: { step: wire.StepDetail; replayed: boolean }) {
  const { firings, notes, edits, held_back } = step;
  const applied = step.applied && !replayed;
  const { hrefWith } = useAddress();
  return (
    <>
      {firings.length > 0 && <h3>What rb noticed</h3>}
      {firings.map((firing) => (
        <div key={firing.name} className="callout warn">
          <strong>{sourceName(firing.name)}</strong> <span className="muted">scored {score(firing.score)}</span>
          {!notes.some(({ text }) => text.includes(firing.advice)) && <p>{firing.advice}</p>}
          <ul>
            {firing.evidence.map(({ call, summary }) => (
              <li key={`${call} ${summary}`}>
                <Link to={hrefWith({ call })}>Call {call}</Link> <code>{summary}</code>
              </li>
            ))}
          </ul>
        </div>
      ))}

      {notes.length > 0 && <h3>{applied ? "What rb told the agent" : "What rb would have told the agent"}</h3>}
      {notes.map(({ source, text }) => (
        <div key={source + text} className="callout accent">
          <strong>{sourceName(source)}</strong>
          <p>{text}</p>
        </div>
      ))}

      {edits.length > 0 && <h3>{applied ? "What rb shortened" : "What rb would have shortened"}</h3>}
      {edits.map((edit, i) => (
        <details key={`${edit.result_of_step} ${edit.call_id}`} open={i === 0}>
          <summary>
            The result of call {edit.result_of_step}, from {count(edit.original_chars)} to {count(edit.shortened_chars)}{" "}
            characters
          </summary>
          <div className="beside">
            <figure>
              <figcaption>Original</figcaption>
              <Quote text={edit.original ?? "(not stored)"} />
            </figure>
            <figure>
              <figcaption>Shortened</figcaption>
              <Quote text={edit.text} />
            </figure>
          </div>
        </details>
      ))}

      {held_back.length > 0 && <h3>What rb held back</h3>}
      {held_back.map((reason) => (
        <p key={reason}>{reason}</p>
      ))}
    </>
  );
}
