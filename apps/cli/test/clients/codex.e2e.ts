import { resultsIn } from "@rb/testing";
import { expect, test } from "vitest";
import { codex } from "./coding-agents.js";
import { LOG, stage } from "./wrapped.js";

test("with a ChatGPT login, its requests are read and shortened", async () => {
  const { place, env, fake, asked, wrap } = await stage(codex);
  Object.assign(env, { CODEX_API_KEY: "", OPENAI_API_KEY: "" });
  const claims = {
    exp: 2 ** 32,
    "https://api.openai.com/auth": { chatgpt_plan_type: "plus", chatgpt_account_id: "a" },
  };
  const token = `e30.${Buffer.from(JSON.stringify(claims)).toString("base64url")}.dummy`;
  place.write(".codex/auth.json", {
    auth_mode: "chatgpt",
    tokens: { id_token: token, access_token: token, refresh_token: "dummy", account_id: "a" },
    last_refresh: new Date().toISOString(),
  });
  await wrap(
    ["-c", `chatgpt_base_url="${fake.url}"`, ...codex.start("Fix the build.")],
    [codex.shell("node build.js")],
  );

  expect(asked.main[0]?.headers["chatgpt-account-id"]).toBe("a");
  expect(resultsIn(asked.main[1])[0]?.length).toBeLessThan(LOG.length / 2);
});
