import type * as wire from "@rb/types/wire";
import { useGet } from "../api/query-client.js";
import { useAddress } from "./use-address.js";

export const DEFAULT_ORG = "default";

type Owned = Partial<wire.Owner>;

/** The parameters that name exactly this owner's data. */
export const scopeOf = ({ org_id, project_id }: Owned) => ({
  org_id,
  project_id: project_id ?? undefined,
  no_project: project_id === null ? "true" : undefined,
});

export const ownerName = ({ org_id, project_id }: Owned): string => [org_id, project_id].filter(Boolean).join(" / ");

export const hasSeveralOwners = (items: readonly Owned[]): boolean => new Set(items.map(ownerName)).size > 1;

export const useCaller = (): wire.Caller | undefined => useGet<wire.Caller>("monitor/me").data;

/** Every organisation and project that the key sees. */
export const useOwners = (): readonly wire.Owner[] | undefined => useGet<wire.RunFacets>("monitor/facets").data?.owners;

/** The one owner that a page writes to: the key's, the one chosen, or else the only one that fits. Undefined until known. */
export function useOwner(): wire.Owner | undefined {
  const [caller, owners, { scope }] = [useCaller(), useOwners(), useAddress()];
  if (!caller || !owners) return undefined;
  const project_id = caller.project_id ?? scope.project_id ?? null;
  const fitting = new Set(
    owners.flatMap((owner) => (project_id === null || owner.project_id === project_id ? owner.org_id : [])),
  );
  return {
    org_id: caller.org_id ?? scope.org_id ?? (fitting.size === 1 ? [...fitting][0] : undefined) ?? DEFAULT_ORG,
    project_id,
  };
}
