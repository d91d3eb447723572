import type { Findings } from "@rb/types";
import { camelCased, snakeCased } from "@rb/types/internal";
import * as wire from "@rb/types/wire";
import { ApiError } from "./api-error.js";
import { bodyOf, inBodies } from "./in-bodies.js";
import type { Request } from "./make-request.js";
import { pathSegment } from "./path-segment.js";

const FILES_AT_ONCE = 1000;

/** A server of an earlier release takes the route for a codebase's name, and the report for a finding with no content. */
function unlessTooOld(error: unknown): void {
  if (!ApiError.isInstance(error) || error.status !== 422) throw error;
}

export function remoteFindings(request: Request): Findings {
  const at = (codebaseId: string, action = "") => `findings/${pathSegment(codebaseId)}${action}`;
  const json = (data: object) => ({ body: JSON.stringify(snakeCased(data)) });
  return {
    async store(codebaseId, findings) {
      const ids: string[] = [];
      for (const batch of inBodies(findings)) {
        const body = bodyOf("findings", batch);
        ids.push(...(await request("post", at(codebaseId, "/batch"), wire.findingIds, { body })).finding_ids);
      }
      return ids;
    },
    search: async (codebaseId, query) =>
      camelCased(await request("post", at(codebaseId, "/search"), wire.findingResults, json(query))).results,
    list: async (codebaseId) => camelCased(await request("get", at(codebaseId), wire.findingList)).findings,
    remove: async (codebaseId, findingIds) =>
      (await request("post", at(codebaseId, "/remove"), wire.deleted, json({ findingIds }))).deleted,
    invalidate: async (codebaseId, filePaths) =>
      (await request("post", at(codebaseId, "/invalidate"), wire.invalidated, json({ filePaths }))).invalidated,
    async reportFiles(codebaseId, files, { adopt = false } = {}) {
      for (let start = 0; start < files.length; start += FILES_AT_ONCE) {
        const report = json({ files: files.slice(start, start + FILES_AT_ONCE), adopt });
        await request("post", at(codebaseId, "/file-report"), wire.done, report).catch(unlessTooOld);
      }
    },
    clear: async (codebaseId) => (await request("delete", at(codebaseId), wire.deleted)).deleted,
  };
}
