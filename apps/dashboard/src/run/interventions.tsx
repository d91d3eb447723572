import type * as wire from "@rb/types/wire";
import { Link } from "react-router";
import { count, label, plural, score } from "../ui/format.js";
import { useAddress } from "../ui/use-address.js";
import { Cut } from "./cut.js";

const SOURCES: Readonly<Record<string, string>> = {
  e1: "Lesson from an earlier run",
  e2: "Known failure mode",
  e3: "Standing rule",
};

const FOLD_REASONS = {
  pays: "What this saves on later calls outweighs writing the cache again.",
  cache_expired: "The cache had expired, so the change cost nothing more.",
  window_full: "The context window was nearly full.",
};

const sourceName = (source: string) => SOURCES[source] ?? label(source.replace(/^(?:monitor|rule):/, ""));

/** What rb noticed and changed before a call. */
export function Interventions({ step, replayed }: { step: wire.StepDetail; replayed: boolean }) {
  const { firings, notes, edits, fold, held_back } = step;
  const applied = step.applied && !replayed;
  const { params, hrefWith } = useAddress();
  const accounts = edits.filter(({ call_id }) => fold?.account_call_ids.includes(call_id));
  const cuts = edits.filter((edit) => !accounts.includes(edit));
  const cutsOf = (some: typeof edits, titleOf: (edit: (typeof edits)[number]) => string) =>
    some.map((edit, i) => (
      <Cut
        key={`${edit.result_of_step} ${edit.call_id}`}
        edit={edit}
        title={titleOf(edit)}
        startsOpen={params.cut === undefined ? i === 0 : params.cut === String(edit.result_of_step)}
      />
    ));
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
                <Link to={hrefWith({ call, cut: undefined })}>Call {call}</Link> <code>{summary}</code>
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

      {fold && (
        <>
          <h3>{applied ? "What rb folded" : "What rb would have folded"}</h3>
          <p className="callout accent">
            A short account stands for {plural(fold.steps, "old step")}, so the request is {count(fold.chars_saved)}{" "}
            characters shorter. {FOLD_REASONS[fold.reason]} The agent can still read any of them with{" "}
            <code>read_output</code>.
            {fold.thinking_dropped > 0 &&
              ` The thinking of ${plural(fold.thinking_dropped, "earlier call")} is left out from here on.`}
          </p>
          {cutsOf(accounts, (edit) => `The account, added to the result of call ${edit.result_of_step}`)}
        </>
      )}

      {cuts.length > 0 && <h3>{applied ? "What rb shortened" : "What rb would have shortened"}</h3>}
      {cutsOf(
        cuts,
        (edit) =>
          `The result of call ${edit.result_of_step}, from ${count(edit.original_chars)} to ${count(edit.shortened_chars)} characters`,
      )}

      {held_back.length > 0 && <h3>What rb held back</h3>}
      {held_back.map((reason) => (
        <p key={reason}>{reason}</p>
      ))}
    </>
  );
}
