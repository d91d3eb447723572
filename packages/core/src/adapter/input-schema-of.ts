import type { Tool } from "@rb/types";
import { z } from "zod";

/** The JSON Schema of what a model may pass to a tool. */
export function inputSchemaOf({ input }: Tool) {
  const { $schema: _dialect, ...schema } = z.toJSONSchema(input, { io: "input" });
  return { ...schema, type: "object" as const };
}
