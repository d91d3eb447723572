import { hashText } from "@rb/text/internal";
import { type Arm, OptionError } from "@rb/types";

/**
 * The arm of one unit (a task, a ticket, a user) in an experiment. It is the same in every process and release, and
 * raising `onFraction` only moves units from `off` to `on`.
 */
export function assignArm(experimentId: string, unitId: string, onFraction = 0.5): Arm {
  if (!(onFraction >= 0 && onFraction <= 1)) throw new OptionError("onFraction", "expected a number from 0 to 1");
  const position = Number.parseInt(hashText(JSON.stringify([experimentId, unitId])).slice(0, 12), 16) / 16 ** 12;
  return position < onFraction ? "on" : "off";
}
