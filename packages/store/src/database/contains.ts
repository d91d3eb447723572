import { type Expression, type SqlBool, sql } from "kysely";

/** SQLite limits how deep an expression may nest. */
const MAX_FOLDED_LETTERS = 24;

export const wordsOf = (text: string | undefined): string[] => [...new Set(text?.match(/\S+/g))];

/** SQLite lowers only ASCII, so each other capital that could stand for a letter of `word` is replaced by name. */
function lowered(column: string, word: string): Expression<string> {
  const letters = [...new Set(word)].filter((letter) => letter > "\x7f" && /^\p{Lu}$/u.test(letter.toUpperCase()));
  return letters
    .slice(0, MAX_FOLDED_LETTERS)
    .reduce(
      (text, letter) => sql<string>`replace(${text}, ${letter.toUpperCase()}, ${letter})`,
      sql<string>`lower(${sql.ref(column)})`,
    );
}

/** Whether any of the columns holds `word`, in any case, and with its accents joined to their letters or not. */
export function containsWord(columns: readonly string[], word: string): Expression<SqlBool> {
  const small = word.toLowerCase();
  const tests = [...new Set([small.normalize("NFC"), small.normalize("NFD")])].flatMap((form) => {
    const pattern = `%${form.replace(/[!%_]/g, "!$&")}%`;
    return columns.map((column) => sql`${lowered(column, form)} like ${pattern} escape '!'`);
  });
  return sql`(${sql.join(tests, sql` or `)})`;
}

/** Whether each word of `text` is in one of the columns. True when there is no text. */
export const contains = (columns: readonly string[], text: string | undefined): Expression<SqlBool> =>
  sql`(${sql.join([sql`1 = 1`, ...wordsOf(text).map((word) => containsWord(columns, word))], sql` and `)})`;
