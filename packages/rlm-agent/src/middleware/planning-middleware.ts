import { type ToolRuntime, tool } from "@langchain/core/tools";
import { type AgentMiddleware, createMiddleware, todoListMiddleware } from "langchain";
import { z } from "zod";

const readTodos = tool(
  (_input, { state }: ToolRuntime<{ todos?: { content: string; status: string }[] }>) =>
    state.todos?.map(({ content, status }) => `[${status}] ${content}`).join("\n") || "The to-do list is empty.",
  { name: "read_todos", description: "Show the to-do list.", schema: z.object({}) },
);

const BRIEF = {
  systemPrompt: "Plan work of three or more steps with write_todos. Give your answer after its last call.",
  toolDescription: "Replace the to-do list, which the user sees. Update it as each step starts and ends.",
};

export const planningMiddleware = (isBrief: boolean): AgentMiddleware[] => [
  todoListMiddleware(isBrief ? BRIEF : undefined),
  createMiddleware({ name: "ReadTodosMiddleware", tools: [readTodos] }),
];
