import type * as wire from "@rb/types/wire";
import { useEffect } from "react";
import { useLocation } from "react-router";
import { DEFAULT_ORG, ownerName, scopeOf, useCaller, useOwners } from "../ui/owner.js";
import { useAddress } from "../ui/use-address.js";

const EVERYTHING = scopeOf({});
const NO_PROJECT = "none";
/** They cannot show every organisation at once, so their menu must not say that they do. */
const PAGES_OF_ONE_OWNER = ["/patterns", "/profiles"];

/** Menus of organisations and projects, where the key sees more than one. */
export function ScopePicker() {
  const [caller, owners] = [useCaller(), useOwners()];
  return caller && owners && <Menus caller={caller} owners={owners} />;
}

function Menus({ caller, owners }: { caller: wire.Caller; owners: readonly wire.Owner[] }) {
  const { scope, change } = useAddress();
  const showsOneOwner = PAGES_OF_ONE_OWNER.includes(useLocation().pathname);
  const org = caller.org_id ?? scope.org_id;
  const orgs = [...new Set([...owners.map(({ org_id }) => org_id), ...(org ? [org] : [])])];
  const projects = owners.filter(({ org_id, project_id }) => project_id !== null && org_id === (org ?? org_id));
  const chosen = projects.findIndex(({ project_id }) => project_id === scope.project_id);
  // An address may come from someone with another key. Its choice would hide everything, with no menu to undo it.
  const isForeign =
    org !== (scope.org_id ?? org) ||
    (scope.project_id !== undefined && chosen < 0) ||
    (!!scope.no_project && projects.length === 0);
  useEffect(() => {
    if (isForeign) change({ ...EVERYTHING, org_id: caller.org_id === null ? scope.org_id : undefined });
  });
  return (
    <>
      {caller.org_id === null && orgs.some((id) => id !== DEFAULT_ORG) && (
        <select
          aria-label="Organisation"
          value={org ?? ""}
          onChange={({ target }) => change({ ...EVERYTHING, org_id: target.value })}
        >
          <option value="">{showsOneOwner ? "Choose an organisation" : "All organisations"}</option>
          {orgs.map((id) => (
            <option key={id}>{id}</option>
          ))}
        </select>
      )}
      {caller.project_id === null && projects.length > 0 && (
        <select
          aria-label="Project"
          value={chosen >= 0 ? chosen : scope.no_project ? NO_PROJECT : ""}
          onChange={({ target: { value } }) => {
            const none = { org_id: scope.org_id, project_id: value === NO_PROJECT ? null : undefined };
            change(scopeOf((value && projects[Number(value)]) || none));
          }}
        >
          <option value="">All projects</option>
          <option value={NO_PROJECT}>No project</option>
          {projects.map((owner, index) => (
            <option key={ownerName(owner)} value={index}>
              {org ? owner.project_id : ownerName(owner)}
            </option>
          ))}
        </select>
      )}
    </>
  );
}
