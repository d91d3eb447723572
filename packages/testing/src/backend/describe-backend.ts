import { randomUUID } from "node:crypto";
import { afterAll, beforeAll, describe } from "vitest";
import type { BackendUnderTest, Tenants } from "./backend-under-test.js";
import { findingCases } from "./finding-cases.js";
import { patternCases } from "./pattern-cases.js";
import { telemetryCases } from "./telemetry-cases.js";

/** What every backend must do. `open` is called once, and no test sees another's data. */
export function describeBackend(name: string, open: () => BackendUnderTest | Promise<BackendUnderTest>): void {
  describe(name, () => {
    let backend: BackendUnderTest;
    beforeAll(async () => {
      backend = await open();
    });
    afterAll(() => backend.close());
    const tenants = async (): Promise<Tenants> => ({
      own: await backend.tenant(randomUUID()),
      other: await backend.tenant(randomUUID()),
      distill: () => backend.distill(),
    });

    describe("telemetry", () => telemetryCases(tenants));
    describe("patterns", () => patternCases(tenants));
    describe("findings", () => findingCases(tenants));
  });
}
