import { BUILT_IN_PATTERNS } from "@rb/core";
import { TIERS, withBuiltIns } from "@rb/core/internal";
import type { StoredPattern } from "@rb/store";
import { wordsOf } from "@rb/store/internal";
import type { Pattern, Tier } from "@rb/types";
import { camelCased, snakeCased } from "@rb/types/internal";
import * as wire from "@rb/types/wire";
import { z } from "zod";
import { ApiError, found } from "../http/api-error.js";
import { route } from "../http/route.js";
import { pythonFields } from "./python-fields.js";

const own = (pattern: StoredPattern, caller: wire.Caller): wire.LibraryPattern => ({
  ...snakeCased(pattern),
  model_family: null,
  read_only: caller.project_id !== null,
});

const shared = ({ similarity, ...pattern }: Pattern): wire.LibraryPattern => ({
  ...snakeCased(pattern),
  model_family: null,
  read_only: true,
  counts: null,
  created_at: null,
  updated_at: null,
});

function mentions({ patternId, failureType, fields }: Pattern, text: string): boolean {
  const whole = [patternId, failureType, fields.situation, fields.unlock, ...fields.deadEnds].join("\n").toLowerCase();
  return wordsOf(text.toLowerCase()).every((word) => whole.includes(word));
}

function checkWritable(tier: Tier, caller: wire.Caller): void {
  if (tier !== "e1")
    throw new ApiError(403, "E2 and E3 patterns ship with rb and are shared by all, so they are read-only.");
  if (caller.project_id !== null)
    throw new ApiError(403, "Lessons belong to the whole organisation, so one project's key cannot change them.");
}

export const patternRoutes = [
  route({
    method: "post",
    path: "/v1/traces/retrieve",
    summary:
      "The patterns most like a context, up to top_k of each tier, with no threshold applied unless both tier and level are sent",
    body: wire.retrieval,
    answer: wire.retrieved,
    async handle({ view, body }) {
      const wanted = body.tier || body.level;
      const query = { context: body.context, topK: body.top_k, orgId: body.org_id || undefined };
      const patterns: Pattern[] = [];
      for (const tier of wanted ? [wanted] : (["e1", "e2", "e3"] as const)) {
        const failureType = (tier === "e2" && body.failure_type) || undefined;
        const stored = await view.patterns.retrieve({ ...query, tier });
        // The Python SDK, which names the tier twice, shows its agent whatever it gets.
        const threshold = body.tier && body.level ? TIERS[tier].gate : 0;
        const found = withBuiltIns({ ...query, tier, failureType }, stored);
        patterns.push(...found.filter(({ similarity }) => similarity >= threshold).slice(0, query.topK));
      }
      return {
        traces: patterns.map((pattern) => ({
          ...snakeCased(pattern),
          fields: { ...snakeCased(pattern.fields), ...pythonFields(pattern) },
          model_family: null,
        })),
      };
    },
  }),
  route({
    method: "get",
    path: "/v1/library/patterns",
    summary: "List patterns: the organisation's own, newest first, and then the shared ones",
    query: wire.libraryQuery,
    answer: z.array(wire.libraryPattern),
    async handle({ view, caller, query: { tier, q = "", limit, offset } }) {
      const learned = (tier || "e1") === "e1" ? await view.patterns.list({ limit: offset + limit, containing: q }) : [];
      const builtIn = BUILT_IN_PATTERNS.filter(
        (pattern) => (tier || pattern.tier) === pattern.tier && mentions(pattern, q),
      );
      return [...learned.map((pattern) => own(pattern, caller)), ...builtIn.map(shared)].slice(offset, offset + limit);
    },
  }),
  route({
    method: "patch",
    path: "/v1/library/patterns/{tier}/{id}",
    summary: "Change an E1 pattern. Later runs then leave its text alone",
    params: wire.patternPath,
    body: wire.patternChanges,
    answer: wire.libraryPattern,
    statuses: [200, 403],
    async handle({ view, params, body, caller }) {
      checkWritable(params.tier, caller);
      return own(found(await view.patterns.revise(params.id, camelCased(body.fields)), "pattern"), caller);
    },
  }),
  route({
    method: "delete",
    path: "/v1/library/patterns/{tier}/{id}",
    summary: "Delete an E1 pattern",
    params: wire.patternPath,
    answer: wire.done,
    statuses: [200, 403],
    async handle({ view, params, caller }) {
      checkWritable(params.tier, caller);
      found(await view.patterns.remove(params.id), "pattern");
      return { ok: true as const };
    },
  }),
];
