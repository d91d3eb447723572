import { type ToolRuntime, tool } from "@langchain/core/tools";
import { type AgentMiddleware, createMiddleware, todoListMiddleware } from "langchain";
import { z } from "zod";

const readTodos = tool(
  (_input, { state }: ToolRuntime<{ todos?: { content: string; status: string }[] }>) =>
    state.todos?.map(({ content, status }) => `[${status}] ${content}`).join("\n") || "The to-do list is empty.",
  { name: "read_todos", description: "Show the to-do list.", schema: z.object({}) },
);

export const planningMiddleware = (): AgentMiddleware[] => [
  todoListMiddleware(),
  createMiddleware({ name: "ReadTodosMiddleware", tools: [readTodos] }),
];
