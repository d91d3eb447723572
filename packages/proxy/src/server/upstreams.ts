import { Readable } from "node:stream";
import { RbError } from "@rb/types";
import { messageOf } from "@rb/types/internal";
import { Agent, type Dispatcher, EnvHttpProxyAgent, request as sendRequest } from "undici";
import type { Admitted } from "./admit.js";
import { type ProxyOptions, VENDORS } from "./proxy-options.js";
import { Refusal } from "./refusal.js";

const DEFAULT_TIMEOUT_MS = 10 * 60_000;

/** Where Codex sends a ChatGPT login's requests. It names no such place once it has been given a base URL. */
const CHATGPT = "https://chatgpt.com/backend-api/codex";

/** Headers that describe one connection, and so end with it. */
const HOP_HEADER =
  /^(?:connection|keep-alive|transfer-encoding|te|trailer|upgrade|http2-settings|expect|host|proxy-.*)$/;
const STATUS_WITHOUT_BODY = [204, 205, 304];

const isLoopback = ({ hostname }: URL) => /^(?:127\.[\d.]+|localhost|\[::1\])$/.test(hostname);

/** Users often leave out the scheme, as curl allows. */
function proxyIn(variable: string): string {
  const value = (process.env[variable] ?? process.env[variable.toUpperCase()] ?? "").trim();
  const address = !value || value.includes("://") ? value : `http://${value}`;
  if (address && !URL.canParse(address)) throw new RbError(`${variable.toUpperCase()} is not an address.`);
  return address;
}

/** The only places that the proxy sends to. Bytes pass as they are: nothing is unpacked, and no redirect is followed. */
export class Upstreams {
  readonly #addresses: ReadonlyMap<string, string>;
  readonly #timeoutMs: number;
  readonly #direct: Dispatcher;
  /** Honours HTTPS_PROXY and NO_PROXY, as the client would have. */
  readonly #outward: Dispatcher;

  constructor({ upstreams, upstreamTimeoutMs = DEFAULT_TIMEOUT_MS }: ProxyOptions) {
    this.#addresses = new Map(Object.entries({ ...VENDORS, ...upstreams }));
    this.#timeoutMs = upstreamTimeoutMs;
    const timeouts = { headersTimeout: upstreamTimeoutMs, bodyTimeout: upstreamTimeoutMs };
    this.#direct = new Agent(timeouts);
    this.#outward = new EnvHttpProxyAgent({
      ...timeouts,
      httpProxy: proxyIn("http_proxy"),
      httpsProxy: proxyIn("https_proxy"),
    });
  }

  urlOf({ name, path, query, headers }: Admitted): URL {
    const address = this.#addresses.get(name);
    if (!address) {
      const names = [...this.#addresses.keys()].join(", ");
      throw new Refusal(404, `The path must begin with the name of an upstream: ${names}.`);
    }
    const viaChatGpt = address === VENDORS.openai && headers.has("chatgpt-account-id");
    const url = new URL(viaChatGpt ? CHATGPT : address);
    url.pathname = url.pathname.replace(/\/+$/, "") + (viaChatGpt ? path.replace(/^\/v1/, "") : path);
    url.search = [url.search.slice(1), query.slice(1)].filter(Boolean).join("&");
    return url;
  }

  async send(request: Admitted, url: URL, headers: Headers, body: Uint8Array | string | Readable): Promise<Response> {
    const sent = [...headers].filter(([header]) => !HOP_HEADER.test(header) && !header.startsWith("x-rb-"));
    if (url.username && !headers.has("authorization")) {
      const login = decodeURIComponent(`${url.username}:${url.password}`);
      sent.push(["authorization", `Basic ${Buffer.from(login).toString("base64")}`]);
    }
    const { method, signal } = request;
    const dispatcher = isLoopback(url) ? this.#direct : this.#outward;
    const answer = await sendRequest(url, { method, headers: sent.flat(), body, signal, dispatcher }).catch((error) => {
      throw signal.aborted ? error : this.#failure(url, error);
    });

    const received = new Headers();
    for (const [header, values = []] of Object.entries(answer.headers))
      if (!HOP_HEADER.test(header)) for (const value of [values].flat()) received.append(header, value);
    const init = { status: answer.statusCode, headers: received };
    if (!STATUS_WITHOUT_BODY.includes(init.status)) return new Response(Readable.toWeb(answer.body), init);
    await answer.body.dump();
    return new Response(null, init);
  }

  async close(): Promise<void> {
    await Promise.all([this.#direct.destroy(), this.#outward.destroy()]);
  }

  /** It names only the host, since the rest of an address can hold a key. */
  #failure({ host }: URL, error: NodeJS.ErrnoException): Refusal {
    return error.code === "UND_ERR_HEADERS_TIMEOUT"
      ? new Refusal(504, `${host} gave no answer within ${this.#timeoutMs / 1000} s.`)
      : new Refusal(502, `Cannot reach ${host}: ${messageOf(error) || error.code}.`);
  }
}
