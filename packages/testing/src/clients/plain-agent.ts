import { SYSTEM, TASK, TOOLS } from "../adapter/scenario.js";

interface Block {
  readonly type: string;
  readonly id?: string;
  readonly name?: string;
  readonly input?: { arg: string };
}

const tool = (name: string, input: string) => ({
  name,
  input_schema: { type: "object", properties: { [input]: { type: "string" } } },
});
const tools = [...TOOLS.map(({ name }) => tool(name, "arg")), tool("read_output", "handle")];

/** An agent that knows nothing of rb but a proxy's address. It speaks Anthropic's format, on a model that binds history. */
export class PlainAgent {
  readonly messages: { role: string; content: unknown }[];
  /** Each request's body. */
  readonly sent: string[] = [];
  readonly headers: Record<string, string>;
  runId: string | null = null;

  constructor(headers: Record<string, string> = {}, task = TASK) {
    this.headers = { "content-type": "application/json", "x-api-key": "dummy", ...headers };
    this.messages = [{ role: "user", content: task }];
  }

  /** Sends the conversation, with any changes to the request, and keeps nothing of the answer. */
  ask(proxy: string, changes: object = {}, headers: Record<string, string> = {}): Promise<Response> {
    const request = { model: "claude-opus-5-5", max_tokens: 100, system: SYSTEM, tools, messages: this.messages };
    const body = JSON.stringify({ ...request, ...changes }, null, 1);
    this.sent.push(body);
    return fetch(`${proxy}/anthropic/v1/messages`, { method: "POST", headers: { ...this.headers, ...headers }, body });
  }

  /** One model call and its tools. False when the reply was final. */
  async step(proxy: string): Promise<boolean> {
    const response = await this.ask(proxy);
    if (!response.ok) throw new Error(`${response.status} ${await response.text()}`);
    this.runId = response.headers.get("x-rb-run-id");
    const { content } = (await response.json()) as { content: Block[] };
    this.messages.push({ role: "assistant", content });
    const calls = content.filter(({ type }) => type === "tool_use");
    const results = calls.map(async ({ id, name, input = { arg: "" } }) => ({
      type: "tool_result",
      tool_use_id: id,
      content: await (TOOLS.find((each) => each.name === name)?.run(input) ?? this.readOutput(proxy, input)),
    }));
    if (calls.length > 0) this.messages.push({ role: "user", content: await Promise.all(results) });
    return calls.length > 0;
  }

  /** Takes the proxies in turn. */
  async finish(...proxies: string[]): Promise<void> {
    for (let turn = 0; await this.step(proxies[turn % proxies.length] ?? ""); turn++);
  }

  async readOutput(proxy: string, input: object): Promise<string> {
    const init = { method: "POST", headers: this.headers, body: JSON.stringify(input) };
    return ((await (await fetch(`${proxy}/rb/read_output`, init)).json()) as { text: string }).text;
  }
}

/** The handle that a marker or a fold names. */
export const handleIn = (text = ""): string => /read_output ([\w-]+)/.exec(text)?.[1] ?? "";
