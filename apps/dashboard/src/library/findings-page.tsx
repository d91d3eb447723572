import type * as wire from "@rb/types/wire";
import { useQueries } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { Link } from "react-router";
import { route } from "../api/api.js";
import { reading, useGet } from "../api/query-client.js";
import { Commands } from "../ui/commands.js";
import { anyOf, Choice, PAGE_SIZE, Pager, SearchBox } from "../ui/filters.js";
import { FormDialog } from "../ui/form-dialog.js";
import { count } from "../ui/format.js";
import { Loaded } from "../ui/loaded.js";
import { hasSeveralOwners, ownerName, scopeOf, useOwner, useOwners } from "../ui/owner.js";
import { Empty, Page } from "../ui/page.js";
import { useAddress } from "../ui/use-address.js";
import { type Codebase, FindingCard, FindingFields } from "./finding-card.js";

/** Lower than an agent's, because a person can skip a weak match. */
const SEARCH_THRESHOLD = 0.1;
/** Each codebase in view takes a request. */
const MAX_CODEBASES = 30;
const PREVIEWED = 5;

const keyOf = (codebase: Codebase) => `${ownerName(codebase)} ${codebase.codebase_id}`;

export function FindingsPage() {
  const { params, scope } = useAddress();
  const query = useGet<wire.Codebases>("findings", { ...scope, all: "true" });
  const all = query.data?.codebases ?? [];
  const names = [...new Set(all.map(({ codebase_id }) => codebase_id))];
  const chosen = names.includes(params.codebase ?? "")
    ? all.filter(({ codebase_id }) => codebase_id === params.codebase)
    : all;
  const shown = chosen.slice(0, MAX_CODEBASES);
  const q = params.q?.trim();
  return (
    <Page title="Findings" intro="What agents have learned about each codebase.">
      <search className="toolbar">
        {all.length > 0 && <SearchBox name="Search findings" />}
        {names.length > 1 && <Choice name="Codebase" param="codebase" options={anyOf("All codebases", names)} />}
        {query.data && (
          <AddFinding key={chosen.map(keyOf).join()} names={names} only={chosen.length === 1 ? chosen[0] : undefined} />
        )}
      </search>
      <Loaded query={query}>
        {() =>
          all.length === 0 ? (
            <Empty title="No findings yet">
              <p>
                Give an agent the <code>store_finding</code> tool, or add one here or from a project's folder:
              </p>
              <Commands takeOwner lines={['rb memory add "Sessions expire after 30 minutes" --file src/auth.ts']} />
            </Empty>
          ) : q ? (
            <Matches codebases={shown} query={q} />
          ) : (
            shown.map((codebase) => <Newest key={keyOf(codebase)} codebase={codebase} alone={shown.length === 1} />)
          )
        }
      </Loaded>
      {chosen.length > shown.length && (
        <p className="muted">
          These are {MAX_CODEBASES} of {count(chosen.length)} codebases. Choose one, or a project, to see the others.
        </p>
      )}
    </Page>
  );
}

function Section({ codebase, children }: { codebase: Codebase; children: ReactNode }) {
  const namesOwner = hasSeveralOwners(useOwners() ?? []);
  return (
    <section className="grid">
      <h2>
        {codebase.codebase_id} {namesOwner && <span className="muted small">{ownerName(codebase)}</span>}
      </h2>
      {children}
    </section>
  );
}

function Newest({ codebase, alone }: { codebase: Codebase; alone: boolean }) {
  const { params, hrefWith } = useAddress();
  const page = alone ? { offset: params.offset, limit: PAGE_SIZE } : { limit: PREVIEWED };
  const query = useGet<wire.FindingList>(route`findings/${codebase.codebase_id}`, {
    ...scopeOf(codebase),
    order: "desc",
    ...page,
  });
  return (
    <Section codebase={codebase}>
      <Loaded query={query}>
        {({ findings, count: total }) => (
          <>
            {findings.map((finding) => (
              <FindingCard key={finding.id} codebase={codebase} finding={finding} />
            ))}
            {alone && <Pager given={findings.length} total={total} loading={query.isPlaceholderData} />}
            {!alone && total > findings.length && (
              <Link to={hrefWith({ ...scopeOf(codebase), codebase: codebase.codebase_id })}>
                All {count(total)} findings
              </Link>
            )}
          </>
        )}
      </Loaded>
    </Section>
  );
}

function Matches({ codebases, query }: { codebases: readonly Codebase[]; query: string }) {
  const search = { query, top_k: PAGE_SIZE, score_threshold: SEARCH_THRESHOLD };
  const answers = useQueries({
    queries: codebases.map((it) =>
      reading<wire.FindingResults>(route`findings/${it.codebase_id}/search`, scopeOf(it), search),
    ),
  });
  if (answers.every(({ data }) => data?.results.length === 0))
    return <Empty title="No finding matches">Try whole words, or other ones.</Empty>;
  return answers.map((answer, index) => {
    const codebase = codebases[index] as Codebase;
    return (
      answer.data?.results.length !== 0 && (
        <Section key={keyOf(codebase)} codebase={codebase}>
          <Loaded query={answer}>
            {({ results }) =>
              results.map((finding) => <FindingCard key={finding.id} codebase={codebase} finding={finding} />)
            }
          </Loaded>
        </Section>
      )
    );
  });
}

/** It goes to the `only` codebase in view, or else to the owner that is chosen. */
function AddFinding({ names, only }: { names: readonly string[]; only: Codebase | undefined }) {
  const chosenOwner = useOwner();
  const owner = only ?? chosenOwner;
  const [codebase, setCodebase] = useState(only?.codebase_id ?? "");
  return (
    owner && (
      <FormDialog
        opener="Add a finding"
        title={`New finding for ${ownerName(owner)}`}
        method="post"
        path={route`findings/${codebase.trim()}`}
        scope={scopeOf(owner)}
        bodyOf={(fields) => ({ ...fields, awaits_hash: true })}
      >
        <label>
          Codebase
          <input
            required
            pattern=".*\S.*"
            maxLength={256}
            list="codebases"
            value={codebase}
            onChange={({ target }) => setCodebase(target.value)}
          />
        </label>
        <datalist id="codebases">
          {names.map((name) => (
            <option key={name} value={name} />
          ))}
        </datalist>
        <FindingFields />
      </FormDialog>
    )
  );
}
