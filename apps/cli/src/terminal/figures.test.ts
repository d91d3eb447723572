import { expect, it } from "vitest";
import { percentLess } from "./figures.js";

it("does not round a small loss or gain away", () => {
  expect([50, 104, 100.3, 99.7, 100, null].map((after) => percentLess(100, after))).toEqual([
    "50%",
    "-4%",
    "-0.3%",
    "0.3%",
    "0%",
    "?",
  ]);
});
