import { RbError } from "@rb/types";
import type * as wire from "@rb/types/wire";

/** The organisation of whatever names none. */
export const DEFAULT_ORG = "default";

/** Whose data a view of the store holds. What it names overrides a request; what it leaves out, a request may name. */
export interface Scope {
  readonly orgId?: string;
  readonly projectId?: string;
}

/** A scope as the store's own parts take it. A `projectId` of "" means what belongs to no project. */
export interface Access extends Scope {
  /** The caller's key, on a server. Of several runs with one id, it means the one that it started. */
  readonly keyId?: string;
}

export const ownerOf = (row: { org_id: string; project_id: string }): wire.Owner => ({
  org_id: row.org_id,
  project_id: row.project_id || null,
});

/** The columns that hold a query to a scope. */
export const ownedIn = ({ orgId, projectId }: Scope) => ({
  ...(orgId !== undefined && { org_id: orgId }),
  ...(projectId !== undefined && { project_id: projectId }),
});

const MAX_NAMED = 10;

/** An id that several tenants use, where a guess would mix up or delete the wrong one's data. */
export class AmbiguousError extends RbError {
  override name = "AmbiguousError";

  constructor(thing: string, owners: readonly wire.Owner[]) {
    const names = owners
      .slice(0, MAX_NAMED)
      .map(({ org_id, project_id }) => `${org_id} / ${project_id ?? "no project"}`);
    super(`${thing} is in ${owners.length} places: ${names.join(", ")}. Name one organisation and project.`);
  }

  static override isInstance(error: unknown): error is AmbiguousError {
    return RbError.isInstance(error) && error.name === "AmbiguousError";
  }
}
