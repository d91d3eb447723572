const NUMBER = /([$€£¥] ?)?(\d+(?:[.,]\d+){0,6})( ?(?:%|percent|x\b|k\b|million|billion))?/g;

const digits = (number = ""): string => number.replace(/[.,]/g, "");

/** The figures in `text` that are nowhere in `known`. Bare numbers up to ten are taken for counting, not for data. */
export function newFigures(text: string, known: readonly string[]): string[] {
  const given = new Set(Array.from(known.join("\n").matchAll(NUMBER), (match) => digits(match[2])));
  const figures = Array.from(text.replace(/^[ #*]{0,8}\d+[.)] /gm, "").matchAll(NUMBER))
    .filter(
      ([, currency, number, unit]) => (currency || unit || Number(digits(number)) > 10) && !given.has(digits(number)),
    )
    .map(([figure]) => figure);
  return [...new Set(figures)];
}
