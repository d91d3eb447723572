import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { CodebaseMemory, type Embedder, localEmbedder, openAiEmbedder } from "@rb/memory";
import { openStore } from "@rb/store";
import { afterAll, expect, it, onTestFinished, vi } from "vitest";

const backend = openStore(":memory:");
afterAll(() => backend.close());

const meaningOf = (text: string) => (/money|price/i.test(text) ? [1, 0] : [0, 1]);
const contents = (findings: { content: string }[]) => findings.map(({ content }) => content);

/** An embeddings endpoint, which answers out of order, as the API may. */
async function endpoint(status = 200) {
  const requests: { url?: string; authorization?: string; input: string[] }[] = [];
  const server = createServer(async (request, response) => {
    const { input } = (await json(request)) as { input: string[] };
    requests.push({ url: request.url, authorization: request.headers.authorization, input });
    const data = input.map((text, index) => ({ index, embedding: meaningOf(text) })).reverse();
    response.writeHead(status).end(JSON.stringify(status === 200 ? { data } : { error: "over quota" }));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  return { baseUrl: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1/`, requests };
}

it("recalls by meaning through an OpenAI-compatible endpoint, which sees no secret", async () => {
  const { baseUrl, requests } = await endpoint();
  const memory = new CodebaseMemory({
    codebaseId: "a",
    backend,
    embedder: openAiEmbedder({ baseUrl, apiKey: "dummy" }),
  });
  await memory.storeMany([{ content: "Prices are in cents" }, { content: "CI uses DB_PASSWORD=hunter22" }]);
  expect(contents(await memory.recall("money"))).toEqual(["Prices are in cents"]);
  expect(requests[0]).toEqual({
    url: "/v1/embeddings",
    authorization: "Bearer dummy",
    input: ["Prices are in cents", "CI uses DB_PASSWORD=[REDACTED]"],
  });
});

it("never sends OpenAI's key to another endpoint", async () => {
  expect(() => openAiEmbedder()).toThrow(/OPENAI_API_KEY/);
  vi.stubEnv("OPENAI_API_KEY", "dummy");
  onTestFinished(() => void vi.unstubAllEnvs());
  const { baseUrl, requests } = await endpoint();
  await openAiEmbedder({ baseUrl }).embed(["a"]);
  expect(requests).toMatchObject([{ authorization: undefined }]);
});

it.each<[string, () => Promise<Embedder>, RegExp]>([
  ["is refused", async () => openAiEmbedder({ baseUrl: (await endpoint(429)).baseUrl }), /429.*over quota/],
  ["gives no numbers", async () => ({ name: "bad", embed: async () => [[Number.NaN]] }), /not all numbers/],
  ["gives too few vectors", async () => ({ name: "bad", embed: async () => [] }), /0 vectors for 1/],
  ["is not installed", async () => localEmbedder(), /npm install @huggingface\/transformers/],
])("stores and recalls by words when the embedder %s, and says so", async (codebaseId, make, cause) => {
  const errors: unknown[] = [];
  const memory = new CodebaseMemory({
    codebaseId,
    backend,
    embedder: await make(),
    onError: (error) => errors.push(error),
  });
  await memory.store("Prices are in cents");
  expect(await memory.recall("price")).toHaveLength(1);
  expect(errors).toMatchObject([{ message: expect.stringMatching(cause) }, {}]);
});

it("embeds older findings on reindex, and changes nothing else about them", async () => {
  const plain = new CodebaseMemory({ codebaseId: "b", backend, root: import.meta.dirname });
  await plain.store("Prices are in cents", { filePath: "embedders.test.ts", metadata: { pr: 7 } });
  const before = await plain.listAll();
  const hybrid = new CodebaseMemory({
    codebaseId: "b",
    backend,
    embedder: { name: "toy", embed: async (texts) => texts.map(meaningOf) },
  });
  expect(await hybrid.recall("money")).toEqual([]);
  expect(await hybrid.reindex()).toBe(1);
  expect(await hybrid.recall("money")).toHaveLength(1);
  expect(await hybrid.listAll()).toEqual(before);
});

it("loads a local model once, and again only after a failure", async () => {
  const pipeline = vi.fn(async () => async (text: string) => ({ data: Float32Array.from(meaningOf(text)) }));
  pipeline.mockRejectedValueOnce(new Error("offline"));
  const embedder = localEmbedder({ transformers: { pipeline } });
  await expect(embedder.embed(["a"])).rejects.toThrow(/all-MiniLM-L6-v2: offline/);
  expect(await Promise.all([embedder.embed(["price"]), embedder.embed(["b"])])).toEqual([[[1, 0]], [[0, 1]]]);
  expect(pipeline).toHaveBeenCalledTimes(2);
});

it("refuses a baseline that would void every score, and an address with a password", () => {
  const embedder: Embedder = { name: "mine", baseline: 1, embed: async (texts) => texts.map(meaningOf) };
  expect(() => new CodebaseMemory({ codebaseId: "a", backend, embedder })).toThrow(/"embedder".*baseline/);
  expect(() => openAiEmbedder({ baseUrl: "http://me:hunter22@localhost/v1" })).toThrow(/^(?!.*hunter22).*"baseUrl"/);
});
