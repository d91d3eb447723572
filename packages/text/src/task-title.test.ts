import { taskTitle } from "@rb/text/internal";
import { expect, it } from "vitest";

it.each([
  "Dates are off by one",
  "<!-- header -->\n# Dates are off by one\n\nMore.",
  "<set_up>\n/repo\n</set_up>\nDates are off by one",
  "<set_up>/repo</set_up>\nSee below.\n<bug_description>\nThe report:\nDates are off by one\nMore.",
  "<task>Dates are off by one</task>",
  "# Title\r\n\r\nDates are off by one\r\n\r\n## Summary",
  "**Task:** Dates are off by one",
  "You are a careful engineer.\n\nDates are off by one",
])("finds the title in %j", (task) => expect(taskTitle(task, 80)).toBe("Dates are off by one"));

it("looks past a long preamble, and leaves alone a task that has none", () => {
  const preamble = `You are an agent in a terminal.\n${"Answer with one command.\n".repeat(400)}`;
  expect(taskTitle(`${preamble}\nTask Description:\nDates are off by one\nMore.`, 80)).toBe("Dates are off by one");
  expect(taskTitle("Dates are off by one\n\nGoal:\nUse UTC", 80)).toBe("Dates are off by one");
  expect(taskTitle("Task queue stalls", 80)).toBe("Task queue stalls");
  expect(taskTitle("You are an auditor. Check the dates.", 80)).toBe("You are an auditor. Check the dates.");
});

it("falls back to the task's start", () => expect(taskTitle("Do this:", 80)).toBe("Do this:"));
