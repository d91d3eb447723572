import { type JsonObject, jsonObjects } from "../replies/json-objects.js";
import { asText, saysNothingToReport, textList } from "../replies/text-list.js";

export interface Review {
  issues: string[];
  /** The reply's other fields. */
  fields: JsonObject;
}

const LIST_ITEM = /^(?:[-*•]|\d{1,3}[.)])\s+(?=\S)/;
const ISSUES_HEADING = /\b(?:issues?|problems?|defects?|bugs?)\b[^:]{0,60}:\**$/i;

/** Undefined means unknown. A review is clean only where it says so. */
export function readReview(reply: string, prompt: string): Review | undefined {
  const reviews = jsonObjects(reply, prompt).flatMap((fields) => {
    const issues = textList(fields.issues);
    const listed = Array.isArray(fields.issues) ? fields.issues : [fields.issues];
    const readable = issues.length > 0 || listed.every((item) => saysNothingToReport(asText(item)));
    return readable ? [{ issues, fields }] : [];
  });
  // Where a reply says both, the doubt stands.
  const review = reviews.findLast(({ issues }) => issues.length > 0) ?? reviews.at(-1);
  if (review) return review;
  if (saysNothingToReport(reply) || /^\[\s*\]$/.test(reply.trim())) return { issues: [], fields: {} };
  const issues = listedIssues(reply, prompt);
  return issues.length > 0 ? { issues, fields: {} } : undefined;
}

/** A reply that is a list, or has a list under a heading that speaks of issues. Other lists may be praise. */
function listedIssues(reply: string, prompt: string): string[] {
  const lines = reply
    .split("\n")
    .map((line) => line.trim())
    .filter(Boolean);
  const start = lines.findIndex((line) => LIST_ITEM.test(line));
  if (start < 0 || (start > 0 && !ISSUES_HEADING.test(lines[start - 1] ?? ""))) return [];
  const end = lines.findIndex((line, index) => index > start && !LIST_ITEM.test(line));
  const items = lines.slice(start, end < 0 ? undefined : end).map((line) => line.replace(LIST_ITEM, ""));
  return textList(items.slice(0, 50)).filter((item) => !prompt.includes(item));
}
