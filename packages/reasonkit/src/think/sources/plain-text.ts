/** Text without the differences that copying brings: case, spacing, emphasis, and the style of quotes and dashes. */
export const plainText = (text: string): string =>
  text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\p{Cf}*_`]/gu, "")
    .replace(/["‘’“”„«»]/g, "'")
    .replace(/\p{Pd}/gu, "-")
    .replace(/\s+/g, " ")
    .trim();
