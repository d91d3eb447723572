import type * as wire from "@rb/types/wire";
import { useGet } from "../api/query-client.js";
import { anyOf, Choice } from "./filters.js";

/** Menus of organisations and projects, where the key sees more than one. `unset` words what no choice means. */
export function ScopePicker({ unset }: { unset: "All" | "Default" }) {
  const { data: caller } = useGet<wire.Caller>("monitor/me");
  const { data: facets } = useGet<wire.RunFacets>("monitor/facets");
  if (!caller || !facets) return null;
  const ending = unset === "All" ? "s" : "";
  return (
    <>
      {caller.org_id === null && facets.org_id.some((id) => id !== "default") && (
        <Choice name="Organisation" param="org_id" options={anyOf(`${unset} organisation${ending}`, facets.org_id)} />
      )}
      {caller.project_id === null && facets.project_id.length > 0 && (
        <Choice name="Project" param="project_id" options={anyOf(`${unset} project${ending}`, facets.project_id)} />
      )}
    </>
  );
}
