import type * as wire from "@rb/types/wire";
import { Children, createElement } from "react";
import { Link } from "react-router";
import { route, searchParamsOf } from "../api/api.js";
import { useGet } from "../api/query-client.js";
import { Choice, PAGE_SIZE, Pager, SearchBox } from "../ui/filters.js";
import { DeleteButton, FormDialog } from "../ui/form-dialog.js";
import { count, label, plural } from "../ui/format.js";
import { Loaded } from "../ui/loaded.js";
import { Empty, Page, Quote } from "../ui/page.js";
import { ScopePicker } from "../ui/scope-picker.js";
import { useAddress } from "../ui/use-address.js";

const TIERS = { e1: "Your lessons (E1)", e2: "Failure modes (E2)", e3: "Standing rules (E3)" };

export function PatternsPage() {
  const { params, scope } = useAddress();
  const { tier = "e1", q, offset } = params;
  const query = useGet<wire.LibraryPattern[]>("library/patterns", { ...scope, tier, q, offset, limit: PAGE_SIZE });
  return (
    <Page title="Patterns" intro="What rb shows an agent that meets a situation seen before.">
      <search className="toolbar">
        <SearchBox name="Search patterns" />
        <Choice name="Tier" param="tier" options={Object.entries(TIERS)} />
        <ScopePicker unset="Default" />
      </search>
      <Loaded query={query}>
        {(patterns) => (
          <>
            {patterns.map((pattern) => (
              <PatternCard key={pattern.pattern_id} pattern={pattern} />
            ))}
            {patterns.length === 0 &&
              (q ? (
                <Empty title="No pattern matches">Try fewer words, or another tier.</Empty>
              ) : (
                <Empty title="No lessons yet">
                  <p>A finished run that met an error and got past it becomes one. Recorded runs can teach them too:</p>
                  <Quote text="rb replay ~/.claude/projects --save" />
                </Empty>
              ))}
            <Pager shown={patterns.length} />
          </>
        )}
      </Loaded>
    </Page>
  );
}

/** Lessons put commands and edits in backticks. */
const withCode = (text: string) =>
  Children.toArray(text.split(/`([^`]+)`/).map((part, i) => (i % 2 ? createElement("code", null, part) : part)));

function PatternCard({ pattern }: { pattern: wire.LibraryPattern }) {
  const { tier, pattern_id, fields, counts, failure_type, source_trace_id, read_only } = pattern;
  const { org_id } = useAddress().scope;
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
        {read_only && <span className="badge">Built in</span>}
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
            <EditPattern path={path} fields={fields} />
            <DeleteButton noun="pattern" path={path} />
          </span>
        )}
      </footer>
    </article>
  );
}

const EditPattern = ({ path, fields }: { path: string; fields: wire.LibraryPattern["fields"] }) => (
  <FormDialog
    opener="Edit"
    title="Edit the pattern"
    method="patch"
    path={path}
    bodyOf={(field) => ({
      fields: {
        situation: field("situation"),
        unlock: field("unlock"),
        dead_ends: field("dead_ends")
          .split(/\n\s*\n/)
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
