import type * as wire from "@rb/types/wire";

export interface Answer<Body> {
  readonly status: number;
  readonly headers: Headers;
  readonly body: Body;
}

/** Plain HTTP, as a harness in any language would send it. */
export function apiOf(url: string, key?: string) {
  const headers: Record<string, string> = key ? { authorization: `Bearer ${key}` } : {};
  async function send<Body = unknown>(method: string, path: string, body?: unknown): Promise<Answer<Body>> {
    const sent = body === undefined || typeof body === "string" ? body : JSON.stringify(body);
    const response = await fetch(url + path, { method, headers, body: sent });
    return { status: response.status, headers: response.headers, body: (await response.json()) as Body };
  }
  async function accepted<Body>(method: string, path: string, body?: unknown): Promise<Body> {
    const answer = await send<Body>(method, path, body);
    if (answer.status >= 300)
      throw new Error(`${method} ${path} gave ${answer.status}: ${JSON.stringify(answer.body)}`);
    return answer.body;
  }
  return {
    send,
    get: <Body = unknown>(path: string) => accepted<Body>("GET", path),
    post: <Body = unknown>(path: string, body?: unknown) => accepted<Body>("POST", path, body),
    /** `events` grows as they come, and `ended` resolves when the stream does. */
    async stream(query = "") {
      const leave = new AbortController();
      const response = await fetch(`${url}/v1/monitor/stream${query}`, { headers, signal: leave.signal });
      const events: { event: string; data: Partial<wire.StepEvent & wire.Run> }[] = [];
      async function read(): Promise<void> {
        let unread = "";
        for await (const chunk of response.body?.pipeThrough(new TextDecoderStream()) ?? []) {
          const frames = (unread + chunk).split("\n\n");
          unread = frames.pop() ?? "";
          for (const [, event = "", data = ""] of frames.join("\n").matchAll(/^event: (.*)\ndata: (.*)$/gm))
            events.push({ event, data: JSON.parse(data) });
        }
      }
      const ended = read().catch((error: unknown) => {
        if (!leave.signal.aborted) throw error;
      });
      return { events, ended, close: () => leave.abort() };
    },
  };
}

export type Api = ReturnType<typeof apiOf>;

/** The same failing command, again and again. */
export const loopingStep = (index: number) => ({
  step_index: index,
  thought: "I will run it again.",
  action: "bash",
  action_input: { command: "python report.py" },
  observation: "ModuleNotFoundError: No module named 'yaml'",
  is_error: true,
});

/** For `expect.poll`, with room for a busy machine. */
export const SOON = { timeout: 30_000, interval: 25 };
