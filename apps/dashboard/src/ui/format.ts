export const UNKNOWN = "–";

const whole = new Intl.NumberFormat("en", { maximumFractionDigits: 0 });
const short = new Intl.NumberFormat("en", { notation: "compact", maximumFractionDigits: 1 });
const cents = new Intl.NumberFormat("en", { style: "currency", currency: "USD" });
const mills = new Intl.NumberFormat("en", { style: "currency", currency: "USD", minimumFractionDigits: 3 });
const smallChange = new Intl.NumberFormat("en", { style: "currency", currency: "USD", maximumSignificantDigits: 1 });
const moment = new Intl.DateTimeFormat(undefined, {
  month: "short",
  day: "numeric",
  hour: "2-digit",
  minute: "2-digit",
});

const orUnknown = (format: (value: number) => string) => (value: number | null | undefined) =>
  value === null || value === undefined ? UNKNOWN : format(value).replace("-", "−");

export const count = orUnknown(whole.format);
export const compact = orUnknown(short.format);
export const money = orUnknown((value) => {
  const size = Math.abs(value);
  return (size === 0 || size >= 1 ? cents : size >= 0.001 ? mills : smallChange).format(value);
});
export const percent = orUnknown((value) => `${Math.round(value * 100)}%`);
export const score = orUnknown((value) => value.toFixed(2));
export const when = (time: number): string => moment.format(time);

export const signed = (value: number, format: (value: number) => string): string =>
  (value > 0 ? "+" : "") + format(value);

export const plural = (n: number, noun: string): string => `${count(n)} ${noun}${n === 1 ? "" : "s"}`;

/** `semantic_loop` as `Semantic loop`. */
export const label = (name: string): string => name.replaceAll("_", " ").replace(/^./, (first) => first.toUpperCase());
