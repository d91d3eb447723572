import { createHash } from "node:crypto";
import { hashText } from "@rb/text/internal";
import { type Arm, OptionError } from "@rb/types";

/** Each gives a unit its place, from 0 to under 1. */
const POSITIONS = {
  rb: (experimentId: string, unitId: string) =>
    Number.parseInt(hashText(JSON.stringify([experimentId, unitId])).slice(0, 12), 16) / 16 ** 12,
  python: (experimentId: string, unitId: string) =>
    Number(createHash("sha256").update(`${experimentId}:${unitId}`).digest().readBigUInt64BE()) / 2 ** 64,
};

/**
 * The arm of one unit (a task, a ticket, a user) in an experiment. It is the same in every process and release, and
 * raising `onFraction` only moves units from `off` to `on`. With `assignment: "python"`, it is the arm that the
 * ReasonBlocks Python SDK's `assign_arm` gives, for an experiment that agents in both languages share.
 */
export function assignArm(
  experimentId: string,
  unitId: string,
  onFraction = 0.5,
  { assignment = "rb" }: { assignment?: "rb" | "python" } = {},
): Arm {
  if (!(onFraction >= 0 && onFraction <= 1)) throw new OptionError("onFraction", "expected a number from 0 to 1");
  if (!Object.hasOwn(POSITIONS, assignment)) throw new OptionError("assignment", 'expected "rb" or "python"');
  return POSITIONS[assignment](experimentId, unitId) < onFraction ? "on" : "off";
}
