import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { type IncomingMessage, request } from "node:http";

const tool = (name: string, input: string) => ({
  name,
  description: `The ${name} tool.`,
  input_schema: { type: "object", properties: { [input]: { type: "string" } } },
});
const TOOLS = [tool("Bash", "command"), tool("mcp__rb__read_output", "handle")];
const SYSTEM = "You repair builds. Work in small steps, and check each one. ".repeat(300);

function output(id: string, chars: number): string {
  let text = "";
  for (let line = 0; text.length < chars; line++)
    text += `src/${id.slice(0, 6)}/part${line}.ts:${line * 7}: const value${line} = lookUp("${id.slice(line % 20)}");\n`;
  return text;
}

/** A made-up Claude Code session on a model that binds its history. */
export class Conversation {
  readonly #id = randomUUID();
  readonly #messages: object[] = [{ role: "user", content: `Mend build ${this.#id}.` }];

  get body(): Buffer {
    const settings = { model: "claude-opus-5-5", max_tokens: 4096, stream: true, cache_control: { type: "ephemeral" } };
    return Buffer.from(JSON.stringify({ ...settings, system: SYSTEM, tools: TOOLS, messages: this.#messages }));
  }

  /** Sends the conversation. Gives the reply's id, the whole call's time, and how late each piece of text came. */
  async send(base: string, more: Record<string, string> = {}) {
    const { body } = this;
    const headers = {
      "content-type": "application/json",
      "x-api-key": "dummy",
      "x-claude-code-session-id": this.#id,
      ...more,
    };
    const started = performance.now();
    const [response] = (await once(
      request(`${base}/v1/messages`, { method: "POST", headers }).end(body),
      "response",
    )) as [IncomingMessage];
    const lateMs: number[] = [];
    let text = "";
    for await (const chunk of response) {
      for (const [, sent] of String(chunk).matchAll(/@([\d.]+) /g)) lateMs.push(performance.now() - Number(sent));
      text += chunk;
    }
    const id = /toolu_(\w+)/.exec(text)?.[1];
    if (!id) throw new Error(`${base} answered ${response.statusCode}: ${text.slice(0, 300)}`);
    return { id, ms: performance.now() - started, lateMs };
  }

  /** Adds the reply, and a result of this size. */
  add(id: string, chars: number): void {
    const call = { type: "tool_use", id: `toolu_${id}`, name: "Bash", input: { command: `make ${id}` } };
    this.#messages.push(
      {
        role: "assistant",
        content: [{ type: "thinking", thinking: "", signature: id }, { type: "text", text: "Next." }, call],
      },
      { role: "user", content: [{ type: "tool_result", tool_use_id: call.id, content: output(id, chars) }] },
    );
  }
}
