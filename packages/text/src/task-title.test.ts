import { taskTitle } from "@rb/text/internal";
import { expect, it } from "vitest";

it.each([
  "Dates are off by one",
  "<!-- header -->\n# Dates are off by one\n\nMore.",
  "<set_up>\n/repo\n</set_up>\nDates are off by one",
  "<set_up>/repo</set_up>\nSee below.\n<bug_description>\nThe report:\nDates are off by one\nMore.",
  "<task>Dates are off by one</task>",
])("finds the title in %j", (task) => expect(taskTitle(task, 80)).toBe("Dates are off by one"));

it("falls back to the task's start", () => expect(taskTitle("Do this:", 80)).toBe("Do this:"));
