import { existsSync, mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { networkInterfaces, tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";

/** Dummy keys, and no telemetry or updates. */
const QUIET_CLIENTS = {
  ANTHROPIC_API_KEY: "dummy-anthropic-key",
  OPENAI_API_KEY: "dummy-openai-key",
  CODEX_API_KEY: "dummy-openai-key",
  GEMINI_API_KEY: "dummy-gemini-key",
  CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
  OPENCODE_DISABLE_AUTOUPDATE: "1",
  OPENCODE_DISABLE_MODELS_FETCH: "1",
  OPENCODE_DISABLE_DEFAULT_PLUGINS: "1",
  LITELLM_LOCAL_MODEL_COST_MAP: "True",
};

/**
 * A new home and project for a real coding agent, and the only variables that it may get. It must never reach a vendor,
 * a developer's login or a developer's own copy, so this works only inside `.ci/checks/clients.sh`.
 */
export function workplace() {
  const bin = process.env.RB_TEST_CLIENTS;
  const isCutOff = Object.values(networkInterfaces()).every((addresses) =>
    addresses?.every(({ internal }) => internal),
  );
  if (!bin || !isCutOff) throw new Error("Run this through .ci/checks/clients.sh, which cuts off the network.");

  const home = realpathSync(mkdtempSync(join(tmpdir(), "rb-home-")));
  const project = join(home, "project");
  mkdirSync(project);
  onTestFinished(() => rmSync(home, { recursive: true, force: true }));
  return {
    home,
    project,
    env: { ...QUIET_CLIENTS, HOME: home, PATH: bin, SHELL: join(bin, "bash"), TERM: "xterm-256color", LANG: "C.UTF-8" },
    /** The full path of a program that the check installed. */
    program(name: string): string {
      if (!existsSync(join(bin, name))) throw new Error(`${name} is not installed in ${bin}.`);
      return join(bin, name);
    },
    /** Writes text, or JSON, to a path under the home. */
    write(path: string, content: string | object): void {
      mkdirSync(dirname(join(home, path)), { recursive: true });
      writeFileSync(join(home, path), typeof content === "string" ? content : JSON.stringify(content));
    },
  };
}

export type Workplace = ReturnType<typeof workplace>;
