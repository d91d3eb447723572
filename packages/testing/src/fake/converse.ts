interface ConverseBody {
  readonly system?: readonly object[];
  readonly toolConfig?: { readonly tools?: readonly object[] };
  readonly messages?: readonly { readonly content?: readonly object[] }[];
}

/** Bedrock's Converse API, as far as cache points go. It calls `build` once and then answers. */
export function fakeConverse() {
  /** For each request, the kind of block that each cache point follows, such as "system text" or "message toolResult". */
  const points: string[][] = [];
  const pointsIn = (place: string, blocks: readonly object[] = []) =>
    blocks.flatMap((block, at) => ("cachePoint" in block ? `${place} ${Object.keys(blocks[at - 1] ?? {})}` : []));

  function answer({ system, toolConfig, messages = [] }: ConverseBody) {
    points.push([
      ...pointsIn("tools", toolConfig?.tools),
      ...pointsIn("system", system),
      ...messages.flatMap(({ content }) => pointsIn("message", content)),
    ]);
    const isFirst = points.length === 1;
    const content = [
      isFirst ? { toolUse: { toolUseId: "a", name: "build", input: { arg: "api" } } } : { text: "Done." },
    ];
    return {
      output: { message: { role: "assistant", content } },
      stopReason: isFirst ? "tool_use" : "end_turn",
      usage: {
        inputTokens: 5,
        outputTokens: 9,
        totalTokens: 1314,
        cacheReadInputTokens: 1000,
        cacheWriteInputTokens: 300,
      },
    };
  }
  return { points, answer };
}
