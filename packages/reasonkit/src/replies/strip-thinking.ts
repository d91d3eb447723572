/**
 * A reply without the `<think>` blocks that lead it. One that never closes takes the rest with it. A tag further
 * in is part of the answer, as in code that handles such tags. So is a `<thinking>` or `<reasoning>` block that
 * the prompt speaks of, since that is the format that was asked for.
 */
export function stripThinking(reply: string, prompt: string): string {
  const tags = ["think", ...["thinking", "reasoning"].filter((tag) => !prompt.includes(`<${tag}>`))];
  const block = new RegExp(`\\s*<(${tags.join("|")})>.*?(?:</\\1>|$)`, "isy");
  let end = 0;
  while (block.test(reply)) end = block.lastIndex;
  if (end > 0) return reply.slice(end).replace(/^\s*\n/, "");

  // Some chat templates open the block themselves, so that the reply holds only its end.
  const orphan = /<\/think>[ \t]*\r?\n/.exec(reply);
  if (!orphan || prompt.includes("</think>")) return reply;
  const before = reply.slice(0, orphan.index);
  return before.includes("<think>") ? reply : reply.slice(orphan.index + orphan[0].length).replace(/^\s*\n/, "");
}
