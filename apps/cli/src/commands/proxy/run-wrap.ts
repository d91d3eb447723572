import { randomBytes } from "node:crypto";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { openStore, type Store } from "@rb/store";
import { printLines } from "../../terminal/print-lines.js";
import { UsageError } from "../../usage-error.js";
import { anyCommand } from "./clients/any-command.js";
import { claudeCode } from "./clients/claude-code.js";
import type { Client, Route } from "./clients/client.js";
import { codex } from "./clients/codex.js";
import { geminiCli } from "./clients/gemini-cli.js";
import { openCode } from "./clients/opencode.js";
import type { ProxyFlags } from "./commands.js";
import { describeProblem } from "./describe-problem.js";
import { openProxyStore } from "./proxy-store.js";
import { type Exit, exitAs, type Launch, runClient } from "./run-client.js";
import { serveProxy } from "./serve-proxy.js";
import { WrapSummary } from "./wrap-summary.js";

const CLIENTS = new Map<string, Client>([
  ["claude", claudeCode],
  ["codex", codex],
  ["opencode", openCode],
  ["gemini", geminiCli],
]);

const warn = (text: string) => printLines(process.stderr, [`rb: ${text}`]);

export async function runWrap(command: string, rest: readonly string[], flags: ProxyFlags): Promise<void> {
  const client = CLIENTS.get(basename(command)) ?? anyCommand;
  const args = client !== anyCommand && rest[0] === "--" ? rest.slice(1) : rest;
  if (flags.finishCheck && client !== claudeCode) throw new UsageError("--finish-check works only with claude.");

  async function standAside(reason: unknown): Promise<void> {
    if (flags.maxCost) throw new Error(`${describeProblem(reason)} So --max-cost cannot be kept.`);
    await warn(`${describeProblem(reason)} This session runs without rb.`);
    exitAs(await runClient(command, { args }, client.npmPackage));
  }

  let route: Route;
  try {
    route = client.route(args, flags.upstream ?? {});
  } catch (error) {
    // A guess at its upstream could send a key to the wrong host.
    return standAside(error);
  }

  const chained = Object.entries(route.upstreams).flatMap(([name, address]) => (address ? [[name, address]] : []));
  const summary = new WrapSummary();
  // The client's requests pass through this process, and the terminal is the client's.
  process.removeAllListeners("warning").on("uncaughtException", summary.problem);
  const store = await storeOrMemory(flags.db, summary.problem);
  const key = randomBytes(24).toString("hex");
  let folder: string | undefined;
  let launch: Launch | undefined;
  let exit: Exit;
  try {
    folder = mkdtempSync(join(tmpdir(), "rb-wrap-"));
    await using proxy = await serveProxy(flags, {
      store: store.opened,
      upstreams: { ...flags.upstream, ...Object.fromEntries(chained) },
      ownerKey: client === anyCommand ? undefined : key,
      onCall: summary.call,
      onOverspent: summary.overspent,
      onError: summary.problem,
    });
    const { url } = proxy;
    const offersReadOutput = !flags.shadow;
    launch = route.launch({ url, folder, offersReadOutput, checksFinish: flags.finishCheck === true });
    const env = { ...launch.env, RB_PROXY_URL: url, ...(client !== anyCommand && { RB_PROXY_KEY: key }) };
    exit = await runClient(command, { ...launch, env }, client.npmPackage);
  } catch (error) {
    // What the user typed is theirs to correct. Any other failure to start must not cost them the session.
    if (launch || error instanceof UsageError || flags.port || flags.upstream) throw error;
    return await standAside(error);
  } finally {
    if (folder) rmSync(folder, { recursive: true, force: true });
    await store.opened.close().catch(summary.problem);
  }
  await summary.print({ flags, command, isStored: store.isKept, resume: client.resume });
  exitAs(exit);
}

async function storeOrMemory(
  db: string,
  onError: (error: unknown) => void,
): Promise<{ opened: Store; isKept: boolean }> {
  try {
    return { opened: await openProxyStore(db, onError), isKept: true };
  } catch (error) {
    if (error instanceof UsageError) throw error;
    const problem = `${describeProblem(error)} This session is kept in memory only.`;
    await warn(problem);
    onError(problem);
    return { opened: openStore(":memory:", { onError }), isKept: false };
  }
}
