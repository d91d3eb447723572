import { readFile } from "node:fs/promises";
import { buffer } from "node:stream/consumers";
import { messageOf } from "@rb/types/internal";
import { UsageError } from "../../usage-error.js";
import { noteUnreadInput } from "./note-unread-input.js";

async function decode(what: string, bytes: Promise<Buffer>): Promise<string> {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(await bytes);
  } catch (error) {
    throw new UsageError(`Cannot read ${what}: ${messageOf(error)}`);
  }
}

export const readTextFile = (path: string): Promise<string> => decode(path, readFile(path));

/** The argument or, if that is missing or `-`, standard input. */
export async function readPrompt(argument: string | undefined): Promise<string> {
  const piped = argument === "-" || (argument === undefined && !process.stdin.isTTY);
  const prompt = piped ? await decode("standard input", buffer(process.stdin)) : argument;
  if (!prompt?.trim()) throw new UsageError("No prompt. Give one as an argument, or on standard input.");
  if (!piped) noteUnreadInput();
  return prompt;
}
