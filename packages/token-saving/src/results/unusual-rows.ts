/** A row's values, each with the name or the position of its column. */
export type Row = readonly (readonly [column: string | number, value: string])[];

const MIN_ROWS = 20;
const RARE_SHARE = 0.02;
/** A column has usual values if all but this share of its rows hold one that is not rare. */
const MAX_RARE_SHARE = 0.1;
const OUTLIER_FACTOR = 10;
/** A column with no more values than this holds a state, unless they are times. */
const MAX_STATES = 4;
const TIME = /\d:\d\d|\d[-/]\d\d[-/]\d|\d[mµn]?s\W*$/;

/** For each column, the rows that hold each of its values. */
function columnsOf(rows: readonly Row[]): Map<string, number[]>[] {
  const columns = new Map<string | number, Map<string, number[]>>();
  rows.forEach((row, index) => {
    for (const [column, value] of row) {
      const values = columns.get(column) ?? new Map<string, number[]>();
      columns.set(column, values);
      values.get(value)?.push(index) ?? values.set(value, [index]);
    }
  });
  return [...columns.values()];
}

/** The indexes of the rows that are in another state than most, such as `status=500`, however often that happens. */
export const minorityRows = (rows: readonly Row[]): Set<number> =>
  new Set(
    columnsOf(rows).flatMap((values) => {
      if (values.size > MAX_STATES || [...values.keys()].some((value) => TIME.test(value))) return [];
      return [...values.values()].filter((indexes) => indexes.length * 2 <= rows.length).flat();
    }),
  );

/** The indexes of the rows that stand out: by a rare value, a rare column, or a number far from the others. */
export function unusualRows(rows: readonly Row[]): Set<number> {
  const count = rows.filter((row) => row.length > 0).length;
  if (count < MIN_ROWS) return new Set();
  const maxRare = Math.max(2, count * RARE_SHARE);
  return new Set(
    columnsOf(rows).flatMap((values) => {
      const rare = [...values.values()].filter((indexes) => indexes.length <= maxRare).flat();
      return rare.length <= count * MAX_RARE_SHARE ? rare : outliers(values, maxRare);
    }),
  );
}

function outliers(values: ReadonlyMap<string, number[]>, maxRare: number): number[] {
  const numbers = new Map<string, number>();
  for (const value of values.keys()) {
    const digits = /^(?:\w+=)?[("$€£]?(-?\d+(?:\.\d+)?)[a-z%]{0,3}[)",]?$/i.exec(value)?.[1];
    if (digits) numbers.set(value, Number(digits));
  }
  if (numbers.size < values.size * 0.9) return [];
  const sorted = Float64Array.from(numbers.values()).sort();
  const [low = 0, high = 0] = [0.1, 0.9].map((share) => sorted[Math.floor(sorted.length * share)]);
  const isFar = (number: number): boolean => (high > 0 && number > high * OUTLIER_FACTOR) || (low >= 0 && number < 0);
  return [...values].flatMap(([value, indexes]) => {
    const number = numbers.get(value);
    // Among numbers, a rare `nan` or `timeout` is the farthest of all.
    return (number === undefined ? indexes.length <= maxRare : isFar(number)) ? indexes : [];
  });
}
