export const count = (value: number): string => value.toLocaleString("en-US");

export const counted = (value: number, noun: string): string => `${count(value)} ${noun}${value === 1 ? "" : "s"}`;

/** Dollars, with enough digits that a small amount does not read as nothing. An unknown amount is `?`. */
export function dollars(amount: number | null): string {
  if (amount === null) return "?";
  const size = Math.abs(amount);
  const digits = size >= 1 || size === 0 ? 2 : size >= 0.01 ? 3 : 4;
  return `${amount < 0 ? "-" : ""}$${size.toLocaleString("en-US", { minimumFractionDigits: digits, maximumFractionDigits: digits })}`;
}

/** How much less `after` is than `before`, in whole percent, or in tenths where a change would read as none. */
export function percentLess(before: number | null, after: number | null): string {
  if (before === null || after === null) return "?";
  const percent = before > 0 ? 100 * (1 - after / before) : 0;
  return `${Math.round(percent) || Math.round(10 * percent) / 10}%`;
}
