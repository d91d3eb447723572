import type * as wire from "@rb/types/wire";
import { Children, createElement } from "react";
import { Link } from "react-router";
import { route, searchParamsOf } from "../api/api.js";
import { useGet } from "../api/query-client.js";
import { Commands } from "../ui/commands.js";
import { Choice, PAGE_SIZE, Pager, SearchBox } from "../ui/filters.js";
import { DeleteButton, FormDialog } from "../ui/form-dialog.js";
import { count, label, plural } from "../ui/format.js";
import { Loaded } from "../ui/loaded.js";
import { Empty, Page } from "../ui/page.js";
import { useAddress } from "../ui/use-address.js";
import { OneOwner } from "./one-owner.js";

const TIERS = { e1: "Your lessons (E1)", e2: "Failure modes (E2)", e3: "Standing rules (E3)" };

export const PatternsPage = () => <OneOwner>{({ org_id }) => <Patterns org_id={org_id} />}</OneOwner>;

function Patterns({ org_id }: { org_id: string }) {
  const { params } = useAddress();
  const { tier = "e1", q, offset } = params;
  const query = useGet<wire.LibraryPattern[]>("library/patterns", { org_id, tier, q, offset, limit: PAGE_SIZE + 1 });
  return (
    <Page
      title="Patterns"
      intro={
        <>
          What rb shows an agent of <strong>{org_id}</strong> that meets a situation seen before. All of its projects
          share them.
        </>
      }
    >
      <search className="toolbar">
        <SearchBox name="Search patterns" />
        <Choice name="Tier" param="tier" options={Object.entries(TIERS)} />
      </search>
      <Loaded query={query}>
        {(patterns) => (
          <>
            {patterns.slice(0, PAGE_SIZE).map((pattern) => (
              <PatternCard key={pattern.pattern_id} pattern={pattern} org_id={org_id} />
            ))}
            {patterns.length === 0 &&
              (q ? (
                <Empty title="No pattern matches">Try fewer words, or another tier.</Empty>
              ) : (
                <Empty title="No lessons yet">
                  <p>A finished run that met an error and got past it becomes one. Recorded runs can teach them too:</p>
                  <Commands lines={["rb replay ~/.claude/projects --save"]} />
                </Empty>
              ))}
            <Pager given={patterns.length} loading={query.isPlaceholderData} />
          </>
        )}
      </Loaded>
    </Page>
  );
}

/** Lessons put commands and edits in backticks. */
const withCode = (text: string) =>
  Children.toArray(
    text
      .split(/`([^`]+)`/)
      .map((part, i) =>
        i % 2 ? createElement("code", { className: part.includes("\n") ? "block" : undefined }, part) : part,
      ),
  );

function PatternCard({ pattern, org_id }: { pattern: wire.LibraryPattern; org_id: string }) {
  const { tier, pattern_id, fields, counts, failure_type, source_trace_id, read_only } = pattern;
  const path = route`library/patterns/${tier}/${pattern_id}`;
  return (
    <article className="card item">
      <dl className="fields">
        <dt>Situation</dt>
        <dd className="lead">{fields.situation}</dd>
        {fields.dead_ends.length > 0 && <dt>Did not help</dt>}
        {[...new Set(fields.dead_ends)].map((deadEnd) => (
          <dd key={deadEnd}>{withCode(deadEnd)}</dd>
        ))}
        {fields.unlock && <dt>{tier === "e3" ? "Rule" : "Helped"}</dt>}
        {fields.unlock && <dd>{withCode(fields.unlock)}</dd>}
      </dl>
      <footer>
        {read_only && (
          <span className="badge">{counts ? "Only the organisation's key can change it" : "Built in"}</span>
        )}
        {failure_type && <span className="badge warn">{label(failure_type)}</span>}
        {counts && (
          <span className="muted small">
            Taught by {plural(counts.taught, "run")}, shown to {count(counts.shown)}
            {counts.shown > 0 && ` (${count(counts.succeeded)} solved, ${count(counts.failed)} failed)`}
          </span>
        )}
        {source_trace_id && (
          <Link className="small" to={`/run?${searchParamsOf({ id: source_trace_id, org_id })}`}>
            See the run
          </Link>
        )}
        {!read_only && (
          <span className="actions">
            <EditPattern org_id={org_id} path={path} fields={fields} />
            <DeleteButton noun="pattern" path={path} scope={{ org_id }} />
          </span>
        )}
      </footer>
    </article>
  );
}

const EditPattern = ({
  org_id,
  path,
  fields,
}: {
  org_id: string;
  path: string;
  fields: wire.LibraryPattern["fields"];
}) => (
  <FormDialog
    opener="Edit"
    title="Edit the pattern"
    method="patch"
    path={path}
    scope={{ org_id }}
    bodyOf={(changed) => ({
      fields: {
        ...changed,
        dead_ends: changed.dead_ends
          ?.split(/\n\s*\n/)
          .map((text) => text.trim())
          .filter(Boolean),
      },
    })}
  >
    <label>
      Situation
      <textarea name="situation" required maxLength={8000} defaultValue={fields.situation} />
    </label>
    <label>
      Did not help (a blank line between two)
      <textarea name="dead_ends" defaultValue={fields.dead_ends.join("\n\n")} />
    </label>
    <label>
      Helped
      <textarea name="unlock" maxLength={8000} defaultValue={fields.unlock} />
    </label>
  </FormDialog>
);
