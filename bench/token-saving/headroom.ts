import { spawn } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import type { RecordedMessage } from "@rb/replay";
import type { Policy } from "./policies.js";

function toChat(message: RecordedMessage): object {
  if (message.role === "tool") return { role: "tool", tool_call_id: message.callId, content: message.text };
  if (message.role !== "assistant") return { role: message.role, content: message.text };
  const calls = message.toolCalls.map(({ id, name, arguments: json }) => ({
    id,
    type: "function",
    function: { name, arguments: json },
  }));
  return { role: "assistant", content: message.text, tool_calls: calls };
}

/**
 * headroom's library, without its text model. It gets each new step once, with the user's request, and its text then
 * stays, so that it never loses the cache. `python` must have `headroom-ai` installed.
 */
export function headroom(python: string): { policy: Policy; close(): void } {
  const home = mkdtempSync(join(tmpdir(), "rb-headroom-"));
  const offline = { HEADROOM_OFFLINE: "1", HEADROOM_TELEMETRY: "off", LITELLM_LOCAL_MODEL_COST_MAP: "True" };
  const child = spawn(python, [fileURLToPath(new URL("headroom-peer.py", import.meta.url))], {
    env: { PATH: process.env.PATH, HOME: home, ...offline },
    stdio: ["pipe", "pipe", "inherit"],
  });
  const answers = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  const policy: Policy = async ({ calls }) => {
    const compressed = new Map<RecordedMessage, RecordedMessage>();
    const requests: RecordedMessage[][] = [];
    for (const { history, length } of calls) {
      const request = history.slice(0, length);
      const step = request.slice(request.findLastIndex(({ role }) => role === "assistant"));
      const results = step.filter(({ role }) => role === "tool");
      if (results.length > 0) {
        const asked = request.filter(({ role }) => role === "user").slice(-1);
        child.stdin.write(`${JSON.stringify([...asked, ...step].map(toChat))}\n`);
        const answer = await answers.next();
        if (answer.done) throw new Error(`${python} has ended. Is headroom-ai installed for it?`);
        const texts = JSON.parse(answer.value) as string[];
        for (const [nth, result] of results.entries())
          if (texts[nth] !== result.text) compressed.set(result, { ...result, text: texts[nth] as string });
      }
      requests.push(request.map((message) => compressed.get(message) ?? message));
    }
    return requests;
  };
  return {
    policy,
    close() {
      child.stdin.end();
      child.on("exit", () => rmSync(home, { recursive: true, force: true }));
    },
  };
}
