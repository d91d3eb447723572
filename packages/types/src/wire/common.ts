import { z } from "zod";
import { tenantId } from "./fields.js";

export const problem = z.object({
  detail: z.union([
    z.string(),
    z.array(z.object({ loc: z.array(z.union([z.string(), z.number()])), msg: z.string(), type: z.string() })),
  ]),
});
/** Every error. A 422 lists the fields that failed. */
export type Problem = z.infer<typeof problem>;

export const health = z.object({ status: z.literal("ok"), version: z.string() });

export const done = z.object({ ok: z.literal(true) });

/** Every route that takes a key takes these. */
export const tenantQuery = z.object({
  org_id: tenantId.optional().describe("The organisation, for an admin key. Any other key's own overrides it"),
  project_id: tenantId.optional().describe("The project, unless the key has its own"),
});

export const caller = z.object({
  key_id: z.string(),
  kind: z.enum(["live", "test", "admin", "link"]),
  name: z.string().nullable(),
  org_id: z.string().nullable().describe("Null for a caller who sees every organisation"),
  project_id: z.string().nullable(),
});
export type Caller = z.infer<typeof caller>;
