import { describe } from "vitest";
import type { AdapterDriver } from "./driver.js";
import { foldCases } from "./fold-cases.js";
import { modelCases } from "./model-cases.js";
import { safetyCases } from "./safety-cases.js";
import { stateCases } from "./state-cases.js";
import { steeringCases } from "./steering-cases.js";

/** The suite that every adapter passes, with its real SDK over HTTP to the fake provider. */
export function describeAdapter(name: string, driver: AdapterDriver): void {
  describe(name, () => {
    steeringCases(driver);
    stateCases(driver);
    foldCases(driver);
    safetyCases(driver);
    modelCases(driver);
  });
}
