import { MONITOR_NAMES, TASK_PROFILES, type TaskProfile } from "@rb/core";
import type { StoredProfile } from "@rb/store/internal";
import * as wire from "@rb/types/wire";
import { z } from "zod";
import { ApiError, found, invalidField } from "../http/api-error.js";
import { type Call, route } from "../http/route.js";
import { isBuiltInProfile, knownWeights } from "../scoring/weights-for.js";

const builtIn = (id: TaskProfile): wire.Profile => ({
  profile_id: id,
  weights: TASK_PROFILES[id],
  scope: "built_in",
  read_only: true,
});

const stored = ({ profileId, weights, projectId }: StoredProfile, { scope }: Call): wire.Profile => ({
  profile_id: profileId,
  weights: { ...TASK_PROFILES.coding, ...weights },
  scope: projectId === null ? "organisation" : "project",
  read_only: projectId !== (scope.projectId || null),
});

const profileNamed = async (id: string, call: Call): Promise<wire.Profile> =>
  isBuiltInProfile(id) ? builtIn(id) : stored(found(await call.view.profiles.find(id), "profile"), call);

const builtInRefusal = () => new ApiError(403, "Built-in profiles are read-only. Make one with another id.");

async function checkWritable(id: string, call: Call): Promise<void> {
  const { read_only, scope } = await profileNamed(id, call);
  if (scope === "built_in") throw builtInRefusal();
  if (read_only)
    throw new ApiError(403, "This profile is the organisation's. A project can make its own with the same id.");
}

/** A mistyped name in a saved profile would go unnoticed for good. */
function checkedWeights(weights: Record<string, number>) {
  const names: readonly string[] = MONITOR_NAMES;
  const unknown = Object.keys(weights).find((name) => !names.includes(name));
  if (unknown === undefined) return knownWeights(weights);
  throw invalidField(["body", "weights", unknown], `no such monitor; there are ${names.join(", ")}`);
}

export const profileRoutes = [
  route({
    method: "get",
    path: "/v1/monitor/profiles",
    summary: "List monitor profiles. A project's wins over its organisation's of the same id",
    answer: z.array(wire.profile),
    handle: async (call) => [
      ...(Object.keys(TASK_PROFILES) as TaskProfile[]).map(builtIn),
      ...(await call.view.profiles.list()).map((profile) => stored(profile, call)),
    ],
  }),
  route({
    method: "post",
    path: "/v1/monitor/profiles",
    summary: "Make a profile. Monitors that it leaves out keep their default weights",
    body: wire.newProfile,
    answer: wire.profile,
    statuses: [201, 403, 409],
    async handle(call) {
      const { profile_id: id, weights } = call.body;
      if (isBuiltInProfile(id)) throw builtInRefusal();
      if (!(await call.view.profiles.create(id, checkedWeights(weights))))
        throw new ApiError(409, `The profile ${id} exists already.`);
      return profileNamed(id, call);
    },
  }),
  route({
    method: "get",
    path: "/v1/monitor/profiles/{id}",
    summary: "One profile",
    params: wire.profilePath,
    answer: wire.profile,
    handle: (call) => profileNamed(call.params.id, call),
  }),
  route({
    method: "patch",
    path: "/v1/monitor/profiles/{id}",
    summary: "Change some of a profile's weights",
    params: wire.profilePath,
    body: wire.profileChanges,
    answer: wire.profile,
    statuses: [200, 403],
    async handle(call) {
      await checkWritable(call.params.id, call);
      await call.view.profiles.revise(call.params.id, checkedWeights(call.body.weights));
      return profileNamed(call.params.id, call);
    },
  }),
  route({
    method: "delete",
    path: "/v1/monitor/profiles/{id}",
    summary: "Delete a profile",
    params: wire.profilePath,
    answer: wire.done,
    statuses: [200, 403],
    async handle(call) {
      await checkWritable(call.params.id, call);
      await call.view.profiles.remove(call.params.id);
      return { ok: true as const };
    },
  }),
];
