import { AGENT_LOG_NAME, findAgentLogs, type ReadOptions } from "@rb/replay";
import { UsageError } from "../../usage-error.js";

/** What to read, and what to say if it holds no run. */
export interface Source {
  readonly paths: readonly string[];
  readonly options: Pick<ReadOptions, "only" | "since" | "wholeRuns">;
  readonly whenEmpty: string;
}

const HOUR = 3_600_000;
const UNIT_MS: Readonly<Record<string, number>> = { h: HOUR, d: 24 * HOUR, w: 7 * 24 * HOUR };
const AGE = /^(\d{1,5}) ?(h|d|w)(?:ours?|ays?|eeks?)?$/i;
const DATE = /^(\d{4})-?(\d\d)-?(\d\d)(?:[T ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?(?:Z|[+-]\d\d:\d\d)?))?$/;

/** A date with no zone is local, as the user's days are. */
function parseSince(given: string): number {
  const [, amount, unit = ""] = AGE.exec(given.trim()) ?? [];
  if (amount) return Date.now() - Number(amount) * (UNIT_MS[unit.toLowerCase()] ?? 0);
  const [, year, month, day, clock = "00:00"] = DATE.exec(given.trim()) ?? [];
  const time = Date.parse(`${year}-${month}-${day}T${clock}`);
  // The parser would take 30 February for a day in March.
  if (Number.isFinite(time) && new Date(`${year}-${month}-${day}`).getUTCDate() === Number(day)) return time;
  throw new UsageError(`--since: "${given}" is no date or age. Give one like 2026-05-01, 12h, 7d or 2w.`);
}

export async function chooseSource(
  named: readonly string[],
  flags: { since?: string; save?: boolean },
): Promise<Source> {
  // A saved run replaces its earlier replay, so it must be whole.
  const options = flags.since === undefined ? {} : { since: parseSince(flags.since), wholeRuns: flags.save };
  const none = `No recorded runs${flags.since === undefined ? "" : ` since ${flags.since}`} in`;
  if (named.length > 0) return { paths: named, options, whenEmpty: `${none} ${named.join(", ")}.` };
  const older = flags.since === undefined ? "" : "leave out --since, or ";
  const logs = await findAgentLogs();
  return {
    paths: logs.flatMap(({ paths }) => paths),
    options: { ...options, only: AGENT_LOG_NAME },
    whenEmpty: `${none} ${logs.map(({ lookedIn }) => lookedIn).join(", ")}. To read others, ${older}give a file or a folder.`,
  };
}
