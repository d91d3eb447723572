/** Enough for every built-in profile, so that a mock run takes the path of one that succeeds. */
const CONFIDENCE = 0.95;

/** A stand-in for `think`'s model. It fills the form that ends each step's prompt with text that says it is a mock. */
export function mockModel(prompt: string): string {
  const lines = prompt.split("\n");
  const form: Record<string, unknown> = JSON.parse(lines.at(-1) ?? "");
  const fields = Object.entries(form).map(([name, slot]) => {
    if (!Array.isArray(slot)) return [name, fill(slot)];
    const rule = `"${name}" has `;
    const least = Number.parseInt(lines.findLast((line) => line.startsWith(rule))?.slice(rule.length) ?? "0", 10);
    return [name, Array.from({ length: least }, (_, index) => fill(slot[0], ` ${index + 1}`))];
  });
  return JSON.stringify({ ...Object.fromEntries(fields), confidence: CONFIDENCE });
}

function fill(slot: unknown, number = ""): unknown {
  if (typeof slot === "object" && slot !== null) {
    return Object.fromEntries(Object.entries(slot).map(([key, inner]) => [key, fill(inner, number)]));
  }
  const [, choices, about] = /^<(?:one of: (.*)|write (.*))>$/s.exec(String(slot)) ?? [];
  // The last choice is "neutral" for a source, so a mock never verifies a claim.
  return choices?.split(", ").at(-1) ?? `Mock${number}: ${about}`;
}
