import { functionOption } from "@rb/types/internal";
import { z } from "zod";
import { type CallOptions, callOptionsShape } from "../calls/call-options.js";

export interface SourceDetails {
  title?: string;
  /** Never fetched. Sources with the same address count once. */
  url?: string;
  /** Sources with the same publisher count once. */
  publisher?: string;
}

/** A text, or a UTF-8 file. A bare string is always text, never a path. */
export type Source = string | (SourceDetails & ({ text: string } | { path: string }));

export type Search = (query: string) => readonly Source[] | Promise<readonly Source[]>;

export interface ThinkOptions extends CallOptions {
  /** Default `balanced`. */
  profile?: string;
  /** Tools to run in this order, in place of a profile. */
  tools?: readonly string[];
  /** YAML text that defines more tools and profiles. */
  protocols?: string;
  /** What ProofGuard checks against. */
  sources?: readonly Source[];
  /** Finds more sources. It gets the question the first time that ProofGuard runs, and the answer after that. */
  search?: Search;
}

const details = { title: z.string().optional(), url: z.string().optional(), publisher: z.string().optional() };

export const sourcesSchema = z.array(
  z.union(
    [z.string(), z.object({ ...details, text: z.string() }), z.object({ ...details, path: z.string() })],
    "expected a text, { text } or { path }",
  ),
);

const name = z.string().trim().toLowerCase();

export const thinkOptionsSchema = z
  .strictObject({
    ...callOptionsShape,
    profile: name.optional(),
    tools: z.array(name).min(1).optional(),
    protocols: z.string().optional(),
    sources: sourcesSchema.optional(),
    search: functionOption<Search>().optional(),
  })
  .refine(({ profile, tools }) => !(profile && tools), { path: ["tools"], error: "give a profile or tools, not both" });
