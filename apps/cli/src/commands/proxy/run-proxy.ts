import { printable } from "@rb/text/internal";
import { placeOf } from "../../backend/store-option.js";
import { makeLog, untilSignalled } from "../../serving.js";
import { printJson } from "../../terminal/print-json.js";
import type { ProxyFlags } from "./commands.js";
import { describeProblem } from "./describe-problem.js";
import { openProxyStore } from "./proxy-store.js";
import { serveProxy } from "./serve-proxy.js";

export async function runProxy(flags: ProxyFlags): Promise<void> {
  const log = makeLog();
  const onError = (error: unknown) => log(describeProblem(error));
  await using store = await openProxyStore(flags.db, onError);
  await using proxy = await serveProxy(flags, { store, onError, upstreams: flags.upstream });
  const signalled = untilSignalled();
  const { url } = proxy;
  const lines = [
    `rb is listening at ${url}${flags.shadow ? ", in shadow mode" : ""}. Runs go to ${printable(placeOf(flags))}.`,
    `  ANTHROPIC_BASE_URL=${url}/anthropic`,
    `  OPENAI_BASE_URL=${url}/openai/v1`,
    `  GOOGLE_GEMINI_BASE_URL=${url}/gemini`,
    ...Object.keys(flags.upstream ?? {})
      .filter((name) => !["anthropic", "openai", "gemini"].includes(name))
      .map((name) => `  ${name}: ${url}/${name}`),
  ];
  if (flags.json) printJson({ url });
  else process.stdout.write(`${lines.join("\n")}\n`);
  await signalled;
}
