import { DEFAULT_ORG, ownerName, useCaller, useOwner } from "./owner.js";
import { Quote } from "./page.js";

const shellWord = (text: string) => (/^[\w./:@-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`);

/** Commands that write to the owner in view. Those that `takeOwner` refuse a key of another. */
export function Commands({ lines, takeOwner = false }: { lines: readonly string[]; takeOwner?: boolean }) {
  const [caller, owner] = [useCaller(), useOwner()];
  if (!caller || !owner) return null;
  const { org_id, project_id } = owner;
  if (caller.kind === "link" && org_id === DEFAULT_ORG && project_id === null) {
    return (
      <>
        <Quote text={lines.join("\n")} />
        <p className="muted">Run it where the server runs, with the server's --db if it has one.</p>
      </>
    );
  }
  const named = takeOwner ? ["--org", org_id, ...(project_id ? ["--project", project_id] : [])] : [];
  const flags = ["--url", location.origin, ...named].map(shellWord).join(" ");
  return (
    <>
      <Quote text={lines.map((line) => `${line} ${flags}`).join("\n")} />
      <p className="muted">
        First set <code>REASONBLOCKS_API_KEY</code> to a key for {ownerName(owner)}.
      </p>
    </>
  );
}
