/** A coding agent that people install, as far as a replay must know it. */
export interface KnownAgent {
  readonly name: string;
  /** Its name for `rb wrap`. */
  readonly client?: string;
  /** The characters of its system prompt and of its tool definitions, as it comes. Every request holds both. */
  readonly fixedChars: { readonly system: number; readonly tools: number };
  readonly pattern: RegExp;
}

export const AGENTS = {
  claudeCode: {
    name: "Claude Code",
    client: "claude",
    fixedChars: { system: 17_000, tools: 31_000 },
    pattern: /^claude[ _-]?code\b/i,
  },
  codex: { name: "Codex CLI", client: "codex", fixedChars: { system: 18_000, tools: 27_000 }, pattern: /^codex\b/i },
  gemini: {
    name: "Gemini CLI",
    client: "gemini",
    fixedChars: { system: 32_000, tools: 15_000 },
    pattern: /^gemini[ _-]?cli\b/i,
  },
  openCode: {
    name: "OpenCode",
    client: "opencode",
    fixedChars: { system: 9500, tools: 21_000 },
    pattern: /^opencode\b/i,
  },
  pi: { name: "pi", fixedChars: { system: 2500, tools: 3000 }, pattern: /^pi$/i },
} as const satisfies Record<string, KnownAgent>;

/** Recordings spell an agent's name in several ways. */
export const knownAgent = (name = ""): KnownAgent | undefined =>
  Object.values(AGENTS).find(({ pattern }) => pattern.test(name));
