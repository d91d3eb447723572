import type { Backend } from "@rb/types";
import { camelCased, parseOptions, snakeCased } from "@rb/types/internal";
import * as wire from "@rb/types/wire";
import { ApiError } from "./api-error.js";
import { type ClientOptions, clientOptionsSchema, environmentSchema, LOCAL_SERVER } from "./client-options.js";
import { makeRequest, type Request } from "./make-request.js";
import { pathSegment } from "./path-segment.js";
import { remoteFindings } from "./remote-findings.js";
import { remoteTelemetry } from "./remote-telemetry.js";

/** A `projectId` of null means what belongs to no project. */
interface Owner {
  readonly orgId?: string;
  readonly projectId?: string | null;
}

const queryOf = ({ orgId, projectId }: Owner) => ({
  ...(orgId && { org_id: orgId }),
  ...(projectId && { project_id: projectId }),
  ...(projectId === null && { no_project: true }),
});

/** A backend on an rb server. Whatever fails rejects with an `ApiError`. */
export interface Client extends Backend {
  /** Whose key this is. */
  me(): Promise<wire.Caller>;
  /** A run with its steps and their results, or null. */
  readRun(runId: string): Promise<wire.CamelCased<wire.RunWithSteps> | null>;
  readonly runs: {
    /** The newest runs that match, up to `limit` (200). `containing` holds words to look for, as in a run's id or task. */
    list(options?: {
      containing?: string;
      status?: wire.Run["status"];
      stuck?: boolean;
      limit?: number;
    }): Promise<{ runs: wire.CamelCased<wire.Run>[] }>;
  };
  /** These give the REST API's own bodies. */
  readonly experiments: {
    list(): Promise<wire.Experiment[]>;
    /** Null when no run names the experiment. `onFraction` defaults to what was planned, or else 0.5. */
    report(experimentId: string, options?: { onFraction?: number } & Owner): Promise<wire.ExperimentReport | null>;
  };
  /** The same client for one organisation or project. A key's own scope overrides it. */
  scoped(owner: Owner): Client;
}

function nullIfMissing(error: unknown): null {
  if (ApiError.isInstance(error) && error.status === 404) return null;
  throw error;
}

function serverFromEnvironment(): string {
  if (!process.env.REASONBLOCKS_BASE_URL) return LOCAL_SERVER;
  return parseOptions(environmentSchema, process.env).REASONBLOCKS_BASE_URL;
}

/**
 * Sends nothing until it is used, and holds nothing that needs closing.
 *
 * @example
 * const client = createClient({ apiKey, baseUrl: "https://rb.example.com" });
 * console.log((await client.experiments.report("rollout"))?.verdict.text);
 */
export function createClient(options: ClientOptions): Client {
  const { apiKey, baseUrl = serverFromEnvironment(), timeoutMs } = parseOptions(clientOptionsSchema, options);
  return clientOn(makeRequest(baseUrl.replace(/(?:\/v1)?\/*$/, ""), apiKey, timeoutMs));
}

function clientOn(request: Request): Client {
  return {
    scoped: (owner) =>
      clientOn((method, path, answer, options) =>
        request(method, path, answer, { ...options, query: { ...options?.query, ...queryOf(owner) } }),
      ),
    telemetry: remoteTelemetry(request),
    patterns: {
      async retrieve(query, { signal } = {}) {
        const body = JSON.stringify(snakeCased(query));
        const { traces } = await request("post", "traces/retrieve", wire.retrieved, { body, signal, once: true });
        return traces.map(({ model_family, fields: { situation, dead_ends, unlock }, ...pattern }) =>
          camelCased({ ...pattern, fields: { situation, dead_ends, unlock } }),
        );
      },
    },
    findings: remoteFindings(request),
    me: () => request("get", "monitor/me", wire.caller),
    readRun: async (runId) =>
      camelCased(await request("get", `monitor/runs/${pathSegment(runId)}`, wire.runWithSteps).catch(nullIfMissing)),
    runs: {
      async list({ containing: q, ...filter } = {}) {
        const given = Object.entries({ q, ...filter }).filter(([, value]) => value !== undefined);
        const query = Object.fromEntries(given.map(([name, value]) => [name, String(value)]));
        return { runs: camelCased(await request("get", "monitor/runs", wire.run.array(), { query })) };
      },
    },
    experiments: {
      list: () => request("get", "monitor/experiments", wire.experiment.array()),
      report: async (experimentId, { onFraction, ...owner } = {}) =>
        request("get", `monitor/experiments/${pathSegment(experimentId)}/report`, wire.experimentReport, {
          query: { on_fraction: onFraction, ...queryOf(owner) },
        }).catch(nullIfMissing),
    },
  };
}
