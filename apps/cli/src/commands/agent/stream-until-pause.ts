import { AIMessage, type BaseMessage, ToolMessage } from "@langchain/core/messages";
import type { RunnableConfig } from "@langchain/core/runnables";
import { Command, type Interrupt } from "@langchain/langgraph";
import type { RlmAgent } from "@rb/rlm-agent";
import { throughUseTool, wasCutOff } from "@rb/rlm-agent/internal";
import type { Decision } from "./approvals.js";
import type { Action } from "./describe-action.js";
import type { Todo, TurnView } from "./turn-view.js";

/** The user's message, or the decisions that the agent paused for, by the id of the pause. */
export type TurnInput = string | ReadonlyMap<string, readonly Decision[]>;

/** A sub-agent's calls are nested, as in `tools:ID|model_request:ID`. */
const OWN_MODEL_CALL = /^model_request:[^|]+$/;

const NOTE_OPENING = "[REASONBLOCKS]\n";

/** The finish check speaks to the agent in the user's role. */
export const isRbNote = ({ type, text }: BaseMessage): boolean => type === "human" && text.startsWith(NOTE_OPENING);

type Update = { messages?: BaseMessage[]; todos?: Todo[] } | null;
type StreamEvent =
  | [namespace: string[], mode: "messages", data: [BaseMessage, { langgraph_checkpoint_ns?: string }]]
  | [
      namespace: string[],
      mode: "updates",
      data: {
        model_request?: Update;
        tools?: Update | Update[];
        __interrupt__?: Interrupt<{ actionRequests: Action[] }>[];
      },
    ];

const toGraphInput = (input: TurnInput) =>
  typeof input === "string"
    ? { messages: [{ role: "user", content: input }] }
    : new Command({ resume: Object.fromEntries([...input].map(([id, decisions]) => [id, { decisions }])) });

/** Runs the agent, and shows it, until it has answered or waits for approval. Parallel sub-agents pause separately. */
export async function streamUntilPause(
  agent: RlmAgent,
  input: TurnInput,
  config: RunnableConfig,
  view: TurnView,
  onReply: (reply: AIMessage) => void,
) {
  const options = { ...config, streamMode: ["messages", "updates"], subgraphs: true };
  const events = await agent.stream(toGraphInput(input) as never, options as never);
  const waiting = new Map<string, readonly Action[]>();
  let answer = "";
  for await (const [namespace, mode, data] of events as AsyncIterable<unknown> as AsyncIterable<StreamEvent>) {
    if (mode === "messages") {
      const isOwnReply = OWN_MODEL_CALL.test(data[1].langgraph_checkpoint_ns ?? "");
      if (isOwnReply && AIMessage.isInstance(data[0])) view.reply(data[0].text);
      continue;
    }
    for (const { id, value } of data.__interrupt__ ?? []) if (id && value) waiting.set(id, value.actionRequests);
    const inSubAgent = namespace.length > 0;
    for (const [node, update] of Object.entries(data)) {
      const note = node.endsWith(".after_agent") && (update as Update)?.messages?.at(-1);
      if (note && isRbNote(note)) view.line(`rb to the agent: ${note.text.slice(NOTE_OPENING.length)}`, "yellow");
    }
    const updates = [data.model_request, data.tools].flat();
    for (const update of updates) if (update?.todos && !inSubAgent) view.todos?.(update.todos);
    for (const message of updates.flatMap((update) => update?.messages ?? [])) {
      if (ToolMessage.isInstance(message) && message.artifact?.rlmAnswer === undefined) {
        view.toolResult(message.name ?? "", message.text, message.status === "error", inSubAgent);
      } else if (AIMessage.isInstance(message)) {
        if (!inSubAgent) {
          answer = message.text;
          view.endReply();
          onReply(message);
        }
        if (wasCutOff(message)) view.line("The reply was cut off at the model's output limit.", "yellow");
        for (const { name, args } of message.tool_calls?.map(throughUseTool) ?? [])
          view.toolCall(name, args, inSubAgent);
      }
    }
  }
  view.endReply();
  return { answer, waiting };
}
