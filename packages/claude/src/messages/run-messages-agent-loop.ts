import type Anthropic from "@anthropic-ai/sdk";
import { Driver, finishNote, type SteeringSession } from "@rb/core";
import { READ_OUTPUT, runTool } from "@rb/core/internal";
import { isObject } from "@rb/providers/internal";
import { functionOption, messageOf, objectOption, parseOptions } from "@rb/types/internal";
import { z } from "zod";
import { toClaudeTools } from "../tools/to-claude-tools.js";
import { steerRequests } from "./steer-requests.js";

type ToolOutput = NonNullable<Anthropic.ToolResultBlockParam["content"]>;

/** Runs one tool call. An error that it throws goes back to the model as a failed result. */
export type Dispatch = (
  name: string,
  input: Record<string, unknown>,
  context: { signal?: AbortSignal },
) => ToolOutput | Promise<ToolOutput>;

export interface MessagesLoopOptions {
  model: string;
  /** It is not changed. */
  messages: readonly Anthropic.MessageParam[];
  toolSpecs?: readonly Anthropic.ToolUnion[];
  /** Parallel calls run one after another, in the model's order. */
  dispatch?: Dispatch;
  system?: Anthropic.MessageCreateParams["system"];
  /** The most model calls to make. Default: 40. */
  maxSteps?: number;
  /** For each reply. Default: 4096. */
  maxTokens?: number;
  /** From `rb.session()`. Without one, the loop runs unsteered. */
  session?: SteeringSession;
  /** Streams each reply, and gets its text as it comes. */
  onText?: (delta: string) => void;
  /** Other fields of each request, such as `thinking`. */
  params?: Partial<
    Omit<Anthropic.MessageCreateParams, "model" | "messages" | "system" | "tools" | "max_tokens" | "stream">
  >;
  signal?: AbortSignal;
}

export interface MessagesLoopResult {
  /** The text of the last reply. */
  finalText: string;
  toolCalls: { id: string; name: string; input: unknown; result: ToolOutput; isError: boolean }[];
  /** The whole history, with nothing of rb's in it but the finish check's note. Every call has its result, so it can be sent again. */
  messages: Anthropic.MessageParam[];
  /** The last reply's, or `max_steps`. */
  stopReason: Anthropic.StopReason | "max_steps";
}

const schema = z
  .strictObject({
    model: z.string().min(1),
    messages: z.array(z.unknown()).min(1),
    toolSpecs: z.array(z.looseObject({})).optional(),
    dispatch: functionOption().optional(),
    system: z.union([z.string(), z.array(z.unknown())]).optional(),
    maxSteps: z.number().int().min(1).optional(),
    maxTokens: z.number().int().min(1).optional(),
    session: objectOption<SteeringSession>("beginCall").optional(),
    onText: functionOption().optional(),
    params: z.looseObject({}).optional(),
    signal: z.instanceof(AbortSignal).optional(),
  })
  .refine(({ toolSpecs, dispatch }) => dispatch || !toolSpecs?.some((spec) => spec.input_schema), {
    path: ["dispatch"],
    message: "needed to run the tools in toolSpecs",
  });

/** Calls the model and its tools in turn, until it stops asking for them. An error that escapes fails the run. */
export async function runMessagesAgentLoop(
  client: Pick<Anthropic, "messages">,
  options: MessagesLoopOptions,
): Promise<MessagesLoopResult> {
  parseOptions(schema, options);
  const { model, system, session, signal, onText, toolSpecs = [], maxSteps = 40, maxTokens = 4096 } = options;
  const nameIsFree = toolSpecs.length > 0 && !toolSpecs.some((spec) => "name" in spec && spec.name === READ_OUTPUT);
  const ownTools = nameIsFree ? (session?.tools ?? []) : [];
  const tools = [...toolSpecs, ...toClaudeTools(ownTools).toolSpecs];
  const requestOptions = {
    signal,
    middleware: session
      ? [steerRequests((call) => Driver.sendIn(session, call), { addedReadOutput: ownTools.length > 0 })]
      : [],
  };
  const messages = [...options.messages];
  const result: MessagesLoopResult = { finalText: "", toolCalls: [], messages, stopReason: "max_steps" };

  async function answer({ name, input }: Anthropic.ToolUseBlock): Promise<{ result: ToolOutput; isError: boolean }> {
    signal?.throwIfAborted();
    const own = ownTools.find((tool) => tool.name === name);
    if (own) return runTool(own, input, { signal }).then(({ text, isError }) => ({ result: text, isError }));
    try {
      if (!options.dispatch) throw new Error(`There is no tool named "${name}".`);
      return { result: await options.dispatch(name, isObject(input) ? input : {}, { signal }), isError: false };
    } catch (error) {
      signal?.throwIfAborted();
      return { result: `Error: ${messageOf(error)}`, isError: true };
    }
  }

  let sentBack: string | undefined;
  try {
    for (let step = 0; step < maxSteps; step++) {
      const body = {
        ...options.params,
        model,
        max_tokens: maxTokens,
        system,
        messages,
        ...(tools.length > 0 && { tools }),
      };
      const reply = await (onText
        ? client.messages
            .stream(body, requestOptions)
            .on("text", (delta) => onText(delta))
            .finalMessage()
        : client.messages.create(body, requestOptions));
      if (reply.content.length > 0) messages.push({ role: "assistant", content: reply.content });
      result.finalText = reply.content.map((block) => (block.type === "text" ? block.text : "")).join("");

      const content: Anthropic.ToolResultBlockParam[] = [];
      for (const use of reply.content.filter((block) => block.type === "tool_use")) {
        // A reply that was cut short may hold half of a call's input.
        const outcome =
          reply.stop_reason === "tool_use"
            ? await answer(use)
            : { result: `Not run: the reply stopped with ${reply.stop_reason}.`, isError: true };
        result.toolCalls.push({ id: use.id, name: use.name, input: use.input, ...outcome });
        content.push({
          type: "tool_result",
          tool_use_id: use.id,
          content: outcome.result,
          ...(outcome.isError && { is_error: true }),
        });
      }
      if (content.length > 0) messages.push({ role: "user", content });
      const goesOn = reply.stop_reason === "pause_turn" || (reply.stop_reason === "tool_use" && content.length > 0);
      if (goesOn) continue;
      // With no step left to act on a note, the reply stands.
      const note = session && reply.stop_reason === "end_turn" && step + 1 < maxSteps && finishNote(session);
      if (!note || sentBack !== undefined) {
        // A model with nothing to add may answer the note with an empty reply.
        const finalText = result.finalText || (sentBack ?? "");
        return { ...result, finalText, stopReason: reply.stop_reason ?? "end_turn" };
      }
      sentBack = result.finalText;
      messages.push({ role: "user", content: note });
    }
    return result;
  } catch (error) {
    session?.abort(error);
    throw error;
  } finally {
    session?.finish();
  }
}
