import { hasAlarm } from "../output/clip-line.js";
import { perOutput } from "../output/per-output.js";
import { budgetOf } from "./budgets.js";
import { LINE_CHARS, type Occasion, type Selection } from "./selection.js";

const TEST_LOG_CHARS = 1600;
const TIGHT_CHARS = 1000;
const LONG_ALARM_CHARS = 1000;

/** Of lines that differ only in their numbers, the first few and the last say it all. A table gets more. */
const tellingLines = perOutput(({ lines, kind }) => {
  const samples = kind === "text" ? 20 : 3;
  const shapes = lines.map(({ text }) => text.slice(0, 200).replace(/\d+/g, "0"));
  const lastOf = new Map(shapes.map((shape, index) => [shape, index]));
  const seen = new Map<string, number>();
  return [...lines.keys()].filter((index) => {
    const shape = shapes[index] as string;
    const nth = (seen.get(shape) ?? 0) + 1;
    seen.set(shape, nth);
    return shape.length < 4 || nth <= samples || lastOf.get(shape) === index;
  });
});

/** Keeps the two ends of a log or a document and, in a new log, the lines around its errors. */
export function selectLog(selection: Selection, { output, age, isTight }: Occasion): void {
  const { lines, kind, action } = output;
  const isNewLog = kind === "log" && age === 0;
  const usual = isNewLog && action === "test" ? TEST_LOG_CHARS : budgetOf(kind, age > 0);
  const budget = isTight ? Math.min(usual, TIGHT_CHARS) : usual;
  if (output.chars <= budget) return void selection.keep(0, lines.length);

  const telling = tellingLines(output);
  const [start, end] = kind === "text" ? [0.7, 0.3] : isNewLog ? [0.25, 0.4] : [0.2, 0.8];
  selection.fill(telling, budget * start);
  selection.fill(telling.toReversed(), budget * end);
  // An error line is known by its start, so a failure further along a long line needs its own search.
  if (age === 0)
    selection.fill(
      selection.where(({ text }) => text.length > LINE_CHARS && hasAlarm(text)).reverse(),
      LONG_ALARM_CHARS,
    );
  if (!isNewLog) return;
  const errors = selection.where(({ isError }) => isError).reverse();
  const around = errors.flatMap((index) => [index - 1, index - 2, index + 1, index - 3, index + 2, index - 4]);
  selection.fill(errors.length > 0 ? around : telling, budget * (1 - start - end));
}
