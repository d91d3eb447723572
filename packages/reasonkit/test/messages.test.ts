import { ConfigurationError, compare, currentCall, enhance } from "@rb/reasonkit";
import { expect, test } from "vitest";

type Message = { role: "system" | "user" | "assistant"; content: string | object[] };

function chatModel() {
  const sent: Message[][] = [];
  async function chat(messages: Message[]): Promise<string> {
    sent.push(messages);
    return currentCall()?.stage === "classify" ? '{"mode": "direct"}' : "Lyon.";
  }
  return { chat, sent };
}

const earlier: Message[] = [
  { role: "system", content: "Be brief." },
  { role: "user", content: "France's largest city?" },
  { role: "assistant", content: "Paris." },
];

test("every stage gets the earlier messages and the last one's image, and the caller's list is not changed", async () => {
  const { chat, sent } = chatModel();
  const image = { type: "image", url: "map.png" };
  const messages: Message[] = [...earlier, { role: "user", content: [{ type: "text", text: "And this?" }, image] }];
  const before = structuredClone(messages);
  expect(await enhance(chat)(messages)).toBe("Lyon.");
  const stage = { type: "text", text: expect.stringMatching(/And this\?.*Your task/s) };
  expect(sent).toEqual(Array(2).fill([...earlier, { role: "user", content: [image, stage] }]));
  expect(messages).toEqual(before);
});

test("a critic, which takes a prompt, reads the earlier messages in it", async () => {
  const prompts: string[] = [];
  const chat = (_messages: Message[]) =>
    currentCall()?.stage === "classify" ? '{"mode": "direct", "assumptions": ["There is a third."]}' : "Lyon.";
  const critic = (prompt: string) => {
    prompts.push(prompt);
    return '{"issues": []}';
  };
  await enhance(chat, { critic })([...earlier, { role: "user", content: "And the third?" }]);
  expect(prompts).toEqual([expect.stringContaining("user: France's largest city?\n\nassistant: Paris.")]);
});

test("compare's plain call gets the list as it is", async () => {
  const { chat, sent } = chatModel();
  const messages: Message[] = [...earlier, { role: "user", content: "And the third?" }];
  expect(await compare(chat, messages)).toMatchObject({ baselineAnswer: "Lyon.", reasonkitAnswer: "Lyon." });
  expect(sent[0]).toBe(messages);
});

test.each<[Message[]]>([[[]], [earlier], [[{ role: "user", content: " " }]]])("refuses %j", async (messages) => {
  const { chat, sent } = chatModel();
  await expect(enhance(chat)(messages)).rejects.toThrow(ConfigurationError);
  expect(sent).toEqual([]);
});
