import { head, tail } from "@rb/text";

const ALARM =
  /(?:Error|Exception): |(?:ERROR|FATAL|FAILED|FAIL)\b(?![_.,)])|Traceback \(most|panicked at|(?:error|fatal)(?:\[\w{1,8}\])?: |"error": ?(?:\{|"[^"])|[1-9] failed/g;
const CLIPPED = /\[… (\d+) chars cut …\]/g;
const [CHARS_BEFORE, CHARS_AFTER] = [60, 180];
const [FIRST_ALARMS, LAST_ALARMS] = [2, 3];
const MARKER_CHARS = 40;

/** Whether a failure is reported anywhere in a line, however long. */
export const hasAlarm = (line: string): boolean => line.search(ALARM) >= 0;

/** A long line's two ends, in about `width` characters, and with `alarms` the failures that it reports between them. */
export function clipLine(line: string, width: number, alarms: boolean): string {
  if (line.length <= width + MARKER_CHARS) return line;
  const start = head(line, Math.ceil(width * 0.75));
  const endsAt = line.length - tail(line, Math.floor(width * 0.25)).length;
  let [text, at] = [start, start.length];
  for (const [from, to] of [...(alarms ? alarmsIn(line, at, endsAt) : []), [endsAt, line.length] as const]) {
    const isWorthCutting = from - at > MARKER_CHARS;
    if (isWorthCutting) text += `[… ${originalLength(line.slice(at, from))} chars cut …]`;
    text += line.slice(isWorthCutting ? from : at, to);
    at = to;
  }
  return text;
}

/** The stretches around the first and last distinct failures that end between `from` and `to`, in order. */
function alarmsIn(line: string, from: number, to: number): (readonly [number, number])[] {
  const found = new Map<string, readonly [number, number]>();
  ALARM.lastIndex = Math.max(0, from - CHARS_AFTER);
  for (let alarm = ALARM.exec(line); alarm && alarm.index < to; alarm = ALARM.exec(line)) {
    const [start, end] = [alarm.index - CHARS_BEFORE, Math.min(to, alarm.index + CHARS_AFTER)];
    const gist = line.slice(alarm.index, alarm.index + 60);
    if (!found.has(gist)) found.set(gist, [whole(line, start), whole(line, end)]);
    ALARM.lastIndex = Math.max(ALARM.lastIndex, end - CHARS_BEFORE);
  }
  return [...found.values()].filter((_, nth) => nth < FIRST_ALARMS || nth >= found.size - LAST_ALARMS);
}

/** Moves an offset off the middle of a surrogate pair. */
const whole = (line: string, at: number): number => ((line.codePointAt(at - 1) ?? 0) > 0xffff ? at + 1 : at);

/** A huge line is clipped once to be read, and again to be shown. */
function originalLength(text: string): number {
  let length = text.length;
  for (const [marker, count] of text.matchAll(CLIPPED)) length += Number(count) - marker.length;
  return length;
}
