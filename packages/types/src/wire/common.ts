import { z } from "zod";
import { flag, tenantId } from "./fields.js";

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
  no_project: flag.optional().describe("Only what belongs to no project"),
});

export const owner = z.object({ org_id: z.string(), project_id: z.string().nullable() });
export type Owner = z.infer<typeof owner>;

export const caller = z.object({
  key_id: z.string(),
  kind: z.enum(["live", "test", "admin", "link"]),
  name: z.string().nullable(),
  org_id: z.string().nullable().describe("Null for a caller who sees every organisation"),
  project_id: z.string().nullable(),
});
export type Caller = z.infer<typeof caller>;

export const session = z.object({ key: z.string().describe("Send it in place of the link's key") });
export type Session = z.infer<typeof session>;

export const meter = z.object({
  plan: z.literal("self_hosted"),
  used: z.int().describe("The steps of the runs that started this month, in UTC"),
  cap: z.null(),
  over_cap: z.literal(false),
  org_id: z.string().nullable(),
});
