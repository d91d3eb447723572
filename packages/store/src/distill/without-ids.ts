import { pace } from "@rb/types/internal";
import type { Lesson } from "../patterns/save-lessons.js";
import type { StoredStep } from "../runs/read-steps.js";

// A lesson is shown in other customers' conversations, so it must not say whose it was.

/** No word, so that it neither helps nor hinders a match. */
const BLANK = "…";

const ID_SHAPES = new RegExp(
  [
    /(?<![\w.+-])(?!git@)[\w.+-]{1,64}@[a-z][\w-]{0,62}(?:\.[a-z][\w-]{0,62}){1,5}/,
    /\b[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}\b/,
    // Such as cus_N3x9Lq2ZpT, mia_li_3668, ORD-2024-88123 and #W2378156.
    /\b[a-z]{2,8}_(?=[a-z]{0,40}\d[a-z]{1,40}\d)[a-z\d]{10,40}\b/,
    /\b(?!(?:CVE|ORA|ISO|RFC|PEP|windows|manylinux)[_-])(?:[a-z]{1,20}[_-]){1,3}\d{4,20}(?:-\d{1,20}){0,3}\b(?!\.\w)/,
    /#[a-z]{0,3}\d{7,20}\b/,
    /\+\d[\d -]{8,16}\d/,
  ]
    .map(({ source }) => source)
    .join("|"),
  "gi",
);

const ID_NAME = /(?:^|[_-])(?:ids?|number|no|ref)$|[a-z](?:Ids?|ID|Number)$/;
const PERSONAL_NAME =
  /^(?:(?:first|last|full|given|family|customer|user)[_-]?name|e-?mail|phone|dob|date_of_birth|(?:street_?)?address\d?|zip|post(?:al_?)?code|ssn|iban)$/i;
/** A JSON field, a flag, or a parameter of an address. */
const NAMED_VALUE = /"([\w-]{1,40})": ?(?:"([^"\\]{2,80})"|(\d{3,20})\b)|(?:--|[?&])([\w-]{1,40})[= ]([\w.@+-]{2,80})/g;
/** The id in a path such as /customers/48213. */
const RESOURCE = /\/(?:customer|user|account|order|invoice|patient|tenant|member|ticket)s?\/([\w-]{3,80})(?![\w.-])/g;
const TOKEN = /[\p{L}\p{N}_#-]+/gu;

/** The words that a run's calls and results give as someone's id, name or address. */
async function namedIn(steps: readonly StoredStep[]): Promise<Set<string>> {
  const values: string[] = [];
  for (const text of steps.flatMap(({ actions, results }) => [
    ...actions.map((it) => it.input),
    ...results.map((it) => it.text),
  ])) {
    await pace();
    for (const [, field, string, number, flag, given] of text.matchAll(NAMED_VALUE)) {
      const [name, value] = [field ?? flag ?? "", string ?? number ?? given ?? ""];
      if (PERSONAL_NAME.test(name) || (ID_NAME.test(name) && isIdLike(value))) values.push(value);
    }
    for (const [, id = ""] of text.matchAll(RESOURCE)) if (isIdLike(id)) values.push(id);
  }
  return new Set(values.flatMap((value) => (value.includes("@") ? [] : (value.match(TOKEN) ?? []))));
}

const isIdLike = (value: string): boolean => /^#?[\w-]{4,}$/.test(value) && /\d|^[A-Z]{6}$/.test(value);

/** Blanks ids, e-mail addresses and personal fields. A lesson whose cure differed from a dead end only in those goes. */
export async function withoutIds(lessons: readonly Lesson[], steps: readonly StoredStep[]): Promise<Lesson[]> {
  if (lessons.length === 0) return [];
  const named = await namedIn(steps);
  const blanked = (text: string) =>
    text
      .replace(ID_SHAPES, BLANK)
      .replace(TOKEN, (word) => (named.has(word) || named.has(word.replace(/^#/, "")) ? BLANK : word));
  return lessons.flatMap((lesson) => {
    const unlock = blanked(lesson.unlock);
    const deadEnds = [...new Set(lesson.deadEnds.map(blanked))];
    if (deadEnds.some((deadEnd) => unlock === `${deadEnd} instead`)) return [];
    return [{ ...lesson, situation: blanked(lesson.situation), deadEnds, unlock }];
  });
}
