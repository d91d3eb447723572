import { closeEnvelope, openEnvelope } from "@rb/text/internal";
import { expect, test } from "vitest";

const BODY = 'one\n"two"';

test.each<[string, string, number | undefined, boolean]>([
  ["no harness", BODY, undefined, false],
  ["Claude Code", `Exit code 3\n${BODY}\n\n<system-reminder>\nBe brief.\n</system-reminder>\n`, 3, false],
  ["Codex", `Chunk ID: a1\nWall time: 1 seconds\nProcess exited with code 2\nOutput:\n${BODY}`, 2, false],
  ["Codex, waiting", `Wall time: 1 seconds\nProcess running with session ID 7\nOutput:\n${BODY}`, undefined, true],
  ["Codex's script", `Script completed\nOutput:\n${JSON.stringify({ exit_code: 1, output: BODY })}`, 1, false],
  [
    "Gemini CLI",
    `<untrusted_context>\nOutput: ${BODY}\nExit Code: 4\nProcess Group PGID: 9\n</untrusted_context>`,
    4,
    false,
  ],
  ["mini-swe-agent", `<returncode>0</returncode>\n<output>\n${BODY}\n</output>`, 0, false],
  ["JSON", JSON.stringify({ stdout: "", stderr: BODY, returncode: 5 }, null, 2), 5, false],
  ["OpenHands", `${BODY}\n[The command has no new output after 30 seconds. Wait.]`, undefined, true],
])("opens and closes the envelope of %s", (_, result, exitCode, isRunning) => {
  const envelope = openEnvelope(result);
  expect(envelope).toMatchObject({ body: BODY, exitCode, isRunning });
  expect(closeEnvelope(envelope, BODY)).toBe(result);
});

test.each(['{"output":"a"}\n{"output":"b"}', '{"output":"a', 'tag = "<system-reminder>\nx\n</system-reminder>'])(
  "takes %j as it is",
  (result) => expect(openEnvelope(result).body).toBe(result),
);
