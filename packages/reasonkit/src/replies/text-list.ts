/** A whole statement that there is nothing to report. "No input validation" is not one. */
const NOTHING = new RegExp(
  `^(?:${[
    "none(?: found)?|nothing|n/a|null|lgtm|all good|(?:the (?:code|answer|draft) |it |this )?looks (?:good|correct|fine)(?: to me)?",
    "(?:i (?:found|see|have) |there (?:are|were) )?(?:no|zero|0)(?: (?:major|significant|real|obvious|further|remaining))? (?:issues?|problems?|bugs?|defects?|errors?|flaws?)(?: (?:were |was )?(?:found|detected|identified|remain))?(?: in (?:the|this) (?:code|answer|draft))?",
    "keine(?: (?:probleme|fehler)(?: gefunden)?)?|aucun(?: problème(?: trouvé| détecté)?)?|ningun[oa]|nenhum",
    "(?:no (?:hay|se encontraron)|sin|sem) (?:problemas|errores)|нет|проблем (?:нет|не найдено)",
    "无|(?:没有|未)(?:发现)?问题|なし|問題(?:なし|は?ありません)",
  ].join("|")})$`,
  "iu",
);

export function saysNothingToReport(text: string): boolean {
  if (text.length > 200) return false;
  const sentences = text
    .replace(/[*_`"]/g, " ")
    .replace(/^\s*(?:issues|review|problems)\s*:/i, "")
    .split(/[.!。,\n]/)
    .map((sentence) => sentence.trim().replace(/^- /, ""))
    .filter(Boolean);
  return sentences.length > 0 && sentences.every((sentence) => NOTHING.test(sentence));
}

/** The prompts show each value as `<what goes here>`, and weak models send that back. */
export const isPlaceholder = (text: string): boolean => /^(?:<[^<>]* [^<>]*>|\.{3}|…)$/.test(text.slice(0, 400));

/** Text for a value that should have been text. Models often give an object, such as `{line, problem}`. */
export function asText(value: unknown, depth = 3): string {
  if (typeof value === "string" || typeof value === "number") return String(value).trim();
  if (depth === 0 || typeof value !== "object" || value === null) return "";
  return Object.values(value)
    .map((part) => asText(part, depth - 1))
    .filter(Boolean)
    .join(": ");
}

/** A list of distinct texts, from a list or a lone value, without blanks, placeholders and ways to say "none". */
export function textList(value: unknown): string[] {
  const items = (Array.isArray(value) ? value : [value]).map((item) => asText(item));
  return [...new Set(items)].filter((item) => item && !isPlaceholder(item) && !saysNothingToReport(item));
}
