import { basename, resolve } from "node:path";
import { CodebaseMemory } from "@rb/memory";
import { DEFAULT_ORG } from "@rb/store/internal";
import type { NewFinding } from "@rb/types";
import { camelCased, snakeCased } from "@rb/types/internal";
import * as wire from "@rb/types/wire";
import { found } from "../http/api-error.js";
import { type Call, route } from "../http/route.js";
import { withoutNulls } from "../http/without-nulls.js";

const PATH = "/v1/findings/{codebase}";
const params = wire.codebasePath;

const newFinding = (finding: wire.NewFinding): NewFinding => camelCased(withoutNulls(finding));

/** `rb memory` keeps a local project's findings in the default organisation. Only an admin may learn of this machine's files. */
async function checkLocalFiles({ projectDir, params, caller, scope, view }: Call<{ codebase: string }>): Promise<void> {
  const isLocal = (scope.orgId ?? DEFAULT_ORG) === DEFAULT_ORG && !scope.projectId && caller.org_id === null;
  if (!projectDir || !isLocal || params.codebase !== basename(resolve(projectDir))) return;
  await new CodebaseMemory({ codebaseId: params.codebase, root: projectDir, backend: view }).checkFiles({
    adopt: true,
  });
}

export const findingRoutes = [
  route({
    method: "get",
    path: "/v1/findings",
    summary: "List the codebases that have findings",
    query: wire.codebasesQuery,
    answer: wire.codebases,
    handle: async ({ view: { findings }, query }) => ({
      codebases: query.all ? await findings.everyCodebase() : snakeCased(await findings.codebases()),
    }),
  }),
  route({
    method: "post",
    path: PATH,
    summary: "Store a finding. One that is there already keeps its id",
    params,
    body: wire.newFinding,
    answer: wire.findingStored,
    async handle({ view, params, body }) {
      const [id] = await view.findings.store(params.codebase, [newFinding(body)]);
      return { finding_id: id as string, stored: true as const };
    },
  }),
  route({
    method: "post",
    path: `${PATH}/batch`,
    summary: "Store several findings, all or none",
    params,
    body: wire.findingBatch,
    answer: wire.findingIds,
    handle: async ({ view, params, body }) => ({
      finding_ids: await view.findings.store(params.codebase, body.findings.map(newFinding)),
    }),
  }),
  route({
    method: "get",
    path: PATH,
    summary: "List a codebase's findings",
    params,
    query: wire.findingListQuery,
    answer: wire.findingList,
    async handle(call) {
      await checkLocalFiles(call);
      return snakeCased(await call.view.findings.page(call.params.codebase, call.query));
    },
  }),
  route({
    method: "post",
    path: `${PATH}/search`,
    summary: "The findings that best match a query",
    params,
    body: wire.findingSearch,
    answer: wire.findingResults,
    async handle(call) {
      await checkLocalFiles(call);
      const found = await call.view.findings.search(call.params.codebase, camelCased(withoutNulls(call.body)));
      return { results: snakeCased(found) };
    },
  }),
  route({
    method: "post",
    path: `${PATH}/file-report`,
    summary: "Say what some files hash to now, so that others see which findings are out of date",
    params,
    body: wire.fileReport,
    answer: wire.done,
    async handle({ view, params, body: { files, adopt } }) {
      await view.findings.reportFiles(params.codebase, camelCased(files), { adopt });
      return { ok: true as const };
    },
  }),
  route({
    method: "post",
    path: `${PATH}/invalidate`,
    summary: "Delete the findings about some files",
    params,
    body: wire.invalidation,
    answer: wire.invalidated,
    handle: async ({ view, params, body }) => ({
      invalidated: await view.findings.invalidate(params.codebase, body.file_paths),
    }),
  }),
  route({
    method: "post",
    path: `${PATH}/remove`,
    summary: "Delete findings by id",
    params,
    body: wire.findingIds,
    answer: wire.deleted,
    handle: async ({ view, params, body }) => ({
      deleted: await view.findings.remove(params.codebase, body.finding_ids),
    }),
  }),
  route({
    method: "delete",
    path: PATH,
    summary: "Delete all of a codebase's findings",
    params,
    answer: wire.cleared,
    async handle({ view, params, context }) {
      const deleted = await view.findings.clear(params.codebase);
      // With a bare slash, a path that names no codebase was most likely meant as a codebase and a finding.
      found(deleted > 0 || !/\/findings\/[^/]*\//.test(new URL(context.req.url).pathname), "finding or codebase");
      return { deleted, status: "cleared" as const };
    },
  }),
  route({
    method: "patch",
    path: `${PATH}/{id}`,
    summary: "Change a finding. New content is indexed again",
    params: wire.findingPath,
    body: wire.findingChanges,
    answer: wire.finding,
    handle: async ({ view, params, body }) =>
      snakeCased(
        found(await view.findings.revise(params.codebase, params.id, camelCased(withoutNulls(body))), "finding"),
      ),
  }),
  route({
    method: "delete",
    path: `${PATH}/{id}`,
    summary: "Delete a finding",
    params: wire.findingPath,
    answer: wire.deleted,
    handle: async ({ view, params }) => ({
      deleted: found(await view.findings.remove(params.codebase, [params.id]), "finding"),
    }),
  }),
];
