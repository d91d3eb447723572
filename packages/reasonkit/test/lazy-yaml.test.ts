import { enhance, listProtocols } from "@rb/reasonkit";
import { expect, test, vi } from "vitest";

const loaded = vi.hoisted(() => vi.fn());
vi.mock("yaml", (original) => {
  loaded();
  return original();
});

test("only the ThinkTools load the YAML parser", async () => {
  await enhance(() => "An answer.")("A question?");
  expect(loaded).not.toHaveBeenCalled();
  await listProtocols();
  expect(loaded).toHaveBeenCalledOnce();
});
