import type { Backend, ResultReport } from "@rb/types";

export interface RunAsStored {
  readonly task: string | null;
  readonly outcome: string | null;
  readonly metadata: Readonly<Record<string, unknown>>;
  readonly stepCount: number;
  readonly costUsd: number | null;
  readonly steps: readonly {
    readonly step: number;
    readonly thought: string;
    readonly results: readonly ResultReport[];
  }[];
}

/** A backend, with a way to read runs, which the ports lack. */
export interface Tenant extends Backend {
  readRun(runId: string): Promise<RunAsStored | null>;
}

export interface BackendUnderTest {
  /** A view that is held to an organisation with no data yet, as a key would be. */
  tenant(orgId: string): Tenant | Promise<Tenant>;
  /** Resolves once every finished run has been distilled. */
  distill(): Promise<void>;
  close(): Promise<void>;
}

/** Two new organisations for each test. */
export interface Tenants {
  readonly own: Tenant;
  readonly other: Tenant;
  distill(): Promise<void>;
}
