import type { Access } from "@rb/store/internal";
import type * as wire from "@rb/types/wire";
import type { z } from "zod";

/** The key's own scope, narrowed by the request where the key leaves room. */
export const scopeOf = (caller: wire.Caller, named: z.output<typeof wire.tenantQuery>): Access => ({
  orgId: caller.org_id ?? named.org_id,
  projectId: caller.project_id ?? named.project_id ?? (named.no_project ? "" : undefined),
  keyId: caller.key_id,
});
