import { currentCall, type EnhanceOptions, enhance } from "@rb/reasonkit";

export type Reply = string | object | ((prompt: string) => string | Promise<string>);
export type Script = Record<string, Reply | Reply[]>;

/** A model that answers by stage. A list is used in order, and its last entry repeats. An error is thrown. */
export function scripted(script: Script) {
  const sent: { stage: string; prompt: string }[] = [];
  const prompts = (stage: string) => sent.filter((call) => call.stage === stage).map(({ prompt }) => prompt);
  const fn = async (prompt: string): Promise<string> => {
    const stage = currentCall()?.stage ?? "";
    const replies: Reply[] = [script[stage] ?? script[stage.replace(/#\d/, "")] ?? new Error(`no ${stage}`)].flat();
    const reply = replies[prompts(stage).length] ?? replies.at(-1);
    sent.push({ stage, prompt });
    if (reply instanceof Error) throw reply;
    if (typeof reply === "function") return reply(prompt);
    return typeof reply === "string" ? reply : JSON.stringify(reply);
  };
  return { fn, prompts, stages: () => sent.map(({ stage }) => stage).join(" ") };
}

export async function runScript(script: Script, options: EnhanceOptions = {}, prompt = "The request.") {
  const model = scripted(script);
  return { ...model, ...(await enhance(model.fn, { ...options, returnTrace: true })(prompt)) };
}

export const issues = (...found: string[]) => ({ issues: found });
export const fenced = (code: string) => `\`\`\`js\n${code}\n\`\`\``;
export const never = () => new Promise<string>(() => {});
