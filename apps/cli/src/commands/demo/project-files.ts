// The demo's project. It lives in strings so that it is packed and bundled with the command.

export const TASK = "An invoice total is a cent short, and a test fails. Find the cause and fix it.";

export const TEST_FILE = "test/invoice.test.js";

export const PROJECT_FILES: Readonly<Record<string, string>> = {
  "package.json": `{ "name": "invoices", "private": true, "type": "module" }\n`,

  "src/invoice.js": `import { formatCents, toCents } from "./money.js";

/** The sum of an invoice's lines, such as "12.50". */
export function total(lines) {
  let sum = 0;
  for (const { price, quantity } of lines) sum += toCents(price) * quantity;
  return formatCents(sum);
}
`,

  "src/money.js": `/** A price such as "12.50", in cents. */
export function toCents(price) {
  return Math.trunc(Number(price) * 100);
}

/** Cents, as a price such as "12.50". */
export function formatCents(cents) {
  return (cents / 100).toFixed(2);
}
`,

  [TEST_FILE]: `import assert from "node:assert/strict";
import test from "node:test";
import { total } from "../src/invoice.js";

for (const price of ["0.25", "1.00", "2.50", "7.75", "12.00", "40.50", "99.00", "250.25"]) {
  for (const quantity of [0, 1, 2, 3, 4, 5, 10, 12]) {
    test(\`bills \${quantity} at \${price}\`, () => {
      assert.equal(total([{ price, quantity }]), (price * quantity).toFixed(2));
    });
  }
}

test("adds up a mixed basket", () => {
  const sum = total([{ price: "19.99", quantity: 1 }, { price: "2.50", quantity: 2 }]);
  assert.ok(sum === "24.99", \`the total is \${sum}, not 24.99\`);
});
`,
};
