/** What a checkout offers: for each thing, such as an export or a command, the facts about it that users may rely on. */
export type Surface = Map<string, string[]>;

export const writeSurface = (surface: Surface): string =>
  [...surface].map(([thing, facts]) => `${[thing, ...facts].join("\t")}\n`).join("");

export const readSurface = (text: string): Surface =>
  new Map(
    text
      .split(/\r?\n/)
      .filter(Boolean)
      .map((line) => line.split("\t"))
      .map(([thing = "", ...facts]) => [thing, facts]),
  );

/** What `released` offered and `current` does not. Additions are no loss. */
export const lossesOf = (released: Surface, current: Surface): string[] =>
  [...released].flatMap(([thing, facts]) => {
    const kept = current.get(thing);
    return kept
      ? facts.filter((fact) => !kept.includes(fact)).map((fact) => `${thing}: lost ${fact}`)
      : `${thing}: gone`;
  });
