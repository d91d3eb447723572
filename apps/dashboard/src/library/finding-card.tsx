import type * as wire from "@rb/types/wire";
import { route } from "../api/api.js";
import { useChange } from "../api/query-client.js";
import { DeleteButton, FormDialog } from "../ui/form-dialog.js";
import { percent, when } from "../ui/format.js";
import { Problem } from "../ui/loaded.js";
import { scopeOf } from "../ui/owner.js";

export type Codebase = wire.Codebases["codebases"][number];

export function FindingCard({ codebase, finding }: { codebase: Codebase; finding: wire.Finding & { score?: number } }) {
  const { content, file_path, finding_type, last_check, score } = finding;
  const [path, scope] = [route`findings/${codebase.codebase_id}/${finding.id}`, scopeOf(codebase)];
  // Storing a finding again confirms it.
  const confirm = useChange("post", route`findings/${codebase.codebase_id}`, scope);
  return (
    <article className="card item">
      <p className="text">{content}</p>
      {confirm.error && <Problem error={confirm.error} />}
      <footer>
        <span className="badge">{finding_type}</span>
        {file_path && <code>{file_path}</code>}
        {last_check?.stale && (
          <span
            className="badge warn"
            title={`Seen ${when(last_check.at)}. The next prune removes it, unless you edit or confirm it.`}
          >
            File changed since
          </span>
        )}
        <span className="muted small">
          {when(finding.created_at)}
          {score !== undefined && ` · ${percent(score)} match`}
        </span>
        <span className="actions">
          {last_check?.stale && (
            <button
              type="button"
              onClick={() => confirm.mutate({ content, file_path, finding_type, awaits_hash: true })}
            >
              Still true
            </button>
          )}
          <FormDialog
            opener="Edit"
            title="Edit the finding"
            method="patch"
            path={path}
            scope={scope}
            bodyOf={(changed) => changed}
          >
            <FindingFields finding={finding} />
          </FormDialog>
          <DeleteButton noun="finding" path={path} scope={scope} />
        </span>
      </footer>
    </article>
  );
}

export const FindingFields = ({ finding }: { finding?: wire.Finding }) => (
  <>
    <label>
      Finding
      <textarea name="content" required maxLength={8000} defaultValue={finding?.content} />
    </label>
    <label>
      File
      <input name="file_path" maxLength={512} defaultValue={finding?.file_path ?? ""} placeholder="src/auth.ts" />
    </label>
    <label>
      Type
      <input name="finding_type" required maxLength={64} defaultValue={finding?.finding_type ?? "note"} />
    </label>
  </>
);
