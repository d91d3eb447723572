import type * as wire from "@rb/types/wire";
import { Link, useNavigate } from "react-router";
import { route, searchParamsOf } from "../api/api.js";
import { Status } from "../runs/run-parts.js";
import { useChosenScope } from "../shell/use-chosen-scope.js";
import { DeleteButton, FormDialog } from "../ui/form-dialog.js";
import { when } from "../ui/format.js";
import { hasSeveralOwners, ownerName, scopeOf, useOwners } from "../ui/owner.js";
import { Quote } from "../ui/page.js";

export function RunFacts({ run }: { run: wire.Run }) {
  const navigate = useNavigate();
  const { search } = useChosenScope();
  const scope = scopeOf(run);
  const owner = hasSeveralOwners(useOwners() ?? []) && ownerName(run);
  const reason = run.outcome?.includes(":") ? run.outcome : null;
  return (
    <>
      <div className="facts">
        <Status run={run} />
        <span>
          {[reason, owner, run.run_id, run.agent_name, run.model, when(run.started_at)].filter(Boolean).join(" · ")}
        </span>
        {run.experiment_id && (
          <Link to={`/experiments/report?${searchParamsOf({ id: run.experiment_id, ...scope })}`}>
            {run.experiment_id}, rb {run.arm}
          </Link>
        )}
        <span className="actions">
          <GradeRun run={run} />
          <DeleteButton
            noun="run"
            path={route`monitor/runs/${run.run_id}`}
            scope={scope}
            onDone={() => navigate({ pathname: "/", search })}
          />
        </span>
      </div>
      {run.task && run.task.trim() !== run.title && (
        <details>
          <summary>The whole task</summary>
          <Quote text={run.task} />
        </details>
      )}
    </>
  );
}

const GRADES = { success: "Solved", failure: "Failed", completed: "Not graded" };

const GradeRun = ({ run }: { run: wire.Run }) => (
  <FormDialog
    opener="Grade"
    title="How did this run end?"
    method="post"
    path={route`monitor/runs/${run.run_id}/finish`}
    scope={scopeOf(run)}
    bodyOf={({ grade, reason }) => ({ outcome: [grade, reason?.trim()].filter(Boolean).join(": ") })}
  >
    <p className="muted">
      Experiments count grades, and so does each lesson that the run was shown.
      {run.status === "running" && " Grading also marks the run as ended."}
    </p>
    {Object.entries(GRADES).map(([grade, name]) => (
      <label key={grade} className="check">
        <input type="radio" name="grade" value={grade} required defaultChecked={run.status === grade} /> {name}
      </label>
    ))}
    <label>
      Reason (optional)
      <input name="reason" maxLength={200} defaultValue={/^(?:success|failure): (.*)/.exec(run.outcome ?? "")?.[1]} />
    </label>
  </FormDialog>
);
