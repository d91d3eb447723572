import { z } from "zod";

export interface ClientOptions {
  /** From `rb keys create`. */
  readonly apiKey: string;
  /** Default: `REASONBLOCKS_BASE_URL`, or else that of a local `rb serve`. */
  readonly baseUrl?: string;
  /** For each attempt at a request, to the end of its answer. Default: 10,000. */
  readonly timeoutMs?: number;
}

export const LOCAL_SERVER = "http://127.0.0.1:8000";

function isServerAddress(text: string): boolean {
  if (!URL.canParse(text)) return false;
  const { protocol, username, password, search, hash } = new URL(text);
  return /^https?:$/.test(protocol) && !(username || password || search || hash);
}

const apiKey = z
  .string()
  .trim()
  .regex(/^[!-~]+$/, 'expected a key, such as "rb keys create" prints');
const baseUrl = z.string().trim().refine(isServerAddress, `expected an address such as ${LOCAL_SERVER}`);

/** `apiKey` and `baseUrl`, to spread into the schema of options that may name a server. */
export const serverOptionsShape = { apiKey: apiKey.optional(), baseUrl: baseUrl.optional() };

export const clientOptionsSchema = z.strictObject({
  apiKey,
  baseUrl: baseUrl.optional(),
  timeoutMs: z
    .int()
    .min(1)
    .max(2 ** 31 - 1)
    .default(10_000),
});

export const environmentSchema = z.object({ REASONBLOCKS_BASE_URL: baseUrl });
