import type * as wire from "@rb/types/wire";
import { route } from "../api/api.js";
import { useGet } from "../api/query-client.js";
import { Choice, PAGE_SIZE, Pager, SearchBox } from "../ui/filters.js";
import { DeleteButton, FormDialog } from "../ui/form-dialog.js";
import { count, percent, when } from "../ui/format.js";
import { Loaded } from "../ui/loaded.js";
import { Empty, Page, Quote } from "../ui/page.js";
import { ScopePicker } from "../ui/scope-picker.js";
import { useAddress } from "../ui/use-address.js";

/** Lower than an agent's, because a person can skip a weak match. */
const SEARCH_THRESHOLD = 0.1;

export function FindingsPage() {
  const { params, scope } = useAddress();
  const query = useGet<wire.Codebases>("findings", scope);
  const codebases = query.data?.codebases ?? [];
  const codebase = (codebases.find(({ codebase_id }) => codebase_id === params.codebase) ?? codebases[0])?.codebase_id;
  const q = params.q?.trim();
  return (
    <Page title="Findings" intro="What agents have learned about each codebase.">
      <search className="toolbar">
        {codebase && <SearchBox name="Search findings" />}
        {codebase && (
          <Choice
            name="Codebase"
            param="codebase"
            options={codebases.map((it) => [it.codebase_id, `${it.codebase_id} (${count(it.count)})`])}
          />
        )}
        <ScopePicker unset="Default" />
      </search>
      <Loaded query={query}>
        {() =>
          codebase === undefined ? (
            <Empty title="No findings yet">
              <p>
                Give an agent the <code>store_finding</code> tool, or add one yourself:
              </p>
              <Quote text={'rb memory add "Sessions expire after 30 minutes" --file src/auth.ts'} />
            </Empty>
          ) : q ? (
            <Matches codebase={codebase} query={q} />
          ) : (
            <Newest codebase={codebase} />
          )
        }
      </Loaded>
    </Page>
  );
}

function Newest({ codebase }: { codebase: string }) {
  const { params, scope } = useAddress();
  const query = useGet<wire.FindingList>(route`findings/${codebase}`, {
    ...scope,
    order: "desc",
    offset: params.offset,
    limit: PAGE_SIZE,
  });
  return (
    <Loaded query={query}>
      {({ findings, count: total }) => (
        <>
          {findings.map((finding) => (
            <FindingCard key={finding.id} codebase={codebase} finding={finding} />
          ))}
          <Pager shown={findings.length} total={total} />
        </>
      )}
    </Loaded>
  );
}

function Matches({ codebase, query }: { codebase: string; query: string }) {
  const search = { query, top_k: PAGE_SIZE, score_threshold: SEARCH_THRESHOLD };
  const matches = useGet<wire.FindingResults>(route`findings/${codebase}/search`, useAddress().scope, search);
  return (
    <Loaded query={matches}>
      {({ results }) =>
        results.length === 0 ? (
          <Empty title="No finding matches">Try whole words, or another codebase.</Empty>
        ) : (
          results.map((finding) => <FindingCard key={finding.id} codebase={codebase} finding={finding} />)
        )
      }
    </Loaded>
  );
}

function FindingCard({ codebase, finding }: { codebase: string; finding: wire.Finding & { score?: number } }) {
  const path = route`findings/${codebase}/${finding.id}`;
  return (
    <article className="card item">
      <p className="text">{finding.content}</p>
      <footer>
        <span className="badge">{finding.finding_type}</span>
        {finding.file_path && <code>{finding.file_path}</code>}
        <span className="muted small">
          {when(finding.created_at)}
          {finding.score !== undefined && ` · ${percent(finding.score)} match`}
        </span>
        <span className="actions">
          <FormDialog
            opener="Edit"
            title="Edit the finding"
            method="patch"
            path={path}
            bodyOf={(field) => ({ content: field("content"), file_path: field("file"), finding_type: field("type") })}
          >
            <label>
              Finding
              <textarea name="content" required maxLength={8000} defaultValue={finding.content} />
            </label>
            <label>
              File
              <input name="file" maxLength={512} defaultValue={finding.file_path ?? ""} />
            </label>
            <label>
              Type
              <input name="type" required maxLength={64} defaultValue={finding.finding_type} />
            </label>
          </FormDialog>
          <DeleteButton noun="finding" path={path} />
        </span>
      </footer>
    </article>
  );
}
