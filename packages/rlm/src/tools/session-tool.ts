import { z } from "zod";
import { DEFAULT_CONTEXT } from "../session/contexts.js";
import type { Session } from "../session/session.js";

export const TOOL_PROFILES = ["core", "reasoning", "full"] as const;
export type ToolProfile = (typeof TOOL_PROFILES)[number];

/** A tool before it is bound to the sessions of a toolset. */
export interface SessionTool<Input extends z.ZodObject = z.ZodObject> {
  readonly name: string;
  /** The smallest profile that has it. */
  readonly profile: ToolProfile;
  readonly needsFiles?: boolean;
  readonly description: string;
  readonly input: Input;
  run(session: Session, input: z.output<Input>, signal?: AbortSignal): string | Promise<string>;
}

export const sessionTool = <Input extends z.ZodObject>(tool: SessionTool<Input>): SessionTool => tool;

export const context_id = z.string().default(DEFAULT_CONTEXT).describe("The context's name");
