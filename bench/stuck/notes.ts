// How many of the notes that rb sends are wanted. Usage: npx tsx bench/stuck/notes.ts CORPUS... [--sample]
import { readFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { clipMiddle } from "@rb/text";
import { hashText } from "@rb/text/internal";
import type { TranscriptMessage } from "@rb/types";
import { type WatchedRun, watchCorpus } from "./watch-corpus.js";

const SHOWN_MESSAGES = 24;
const INSTRUCTIONS = `# Notes to label

Each case is a moment in a recorded agent run, and a note that a tool would put before the agent at that moment. Decide
whether the person who runs the agent would want it sent: it must be true to the run, and worth the interruption. Judge
each case by itself. Answer with a JSON list of {"id", "wanted": true or false, "why": one sentence}.`;

const { values, positionals } = parseArgs({ allowPositionals: true, options: { sample: { type: "boolean" } } });
if (positionals.length === 0) throw new Error("Usage: npx tsx bench/stuck/notes.ts CORPUS... [--sample]");

function notesOf(run: WatchedRun, corpus: string) {
  return run.steps.flatMap(({ step, injectionSources, interventionTexts, finishNote }) =>
    [
      ...injectionSources.map((source, index) => ({ source, text: interventionTexts[index] ?? "" })),
      ...(finishNote ? [{ source: "finish_check", text: finishNote }] : []),
    ]
      .filter(({ source }) => source.startsWith("monitor:") || source === "finish_check")
      .map((note) => ({ ...note, corpus, run, step, id: hashText(`${run.id} ${step} ${note.source}`).slice(0, 8) })),
  );
}

function render(message: TranscriptMessage): string {
  if (message.role !== "assistant") return `${message.role.toUpperCase()}: ${clipMiddle(message.text, 900)}`;
  const calls = message.toolCalls.map(({ name, input }) => `CALL ${name} ${clipMiddle(JSON.stringify(input), 600)}`);
  return [`AGENT: ${clipMiddle(message.text, 2000)}`, ...calls].join("\n");
}

function renderCase({ id, run, step, source, text }: (typeof notes)[number]): string {
  // A monitor speaks before the call's reply, and the finish check after it.
  const messages = run.messagesOf(step).slice(0, source === "finish_check" ? undefined : -1);
  const request = messages.slice(0, -SHOWN_MESSAGES).findLast(({ role }) => role === "user");
  const shown = [
    ...(request ? [render(request), "[steps left out]"] : []),
    ...messages.slice(-SHOWN_MESSAGES).map(render),
  ];
  return `## Case ${id}\n\n~~~~~~\n${shown.join("\n\n")}\n~~~~~~\n\nThe note:\n\n~~~~~~\n${text}\n~~~~~~`;
}

const notes: ReturnType<typeof notesOf> = [];
for (const corpus of positionals) for (const run of await watchCorpus(corpus)) notes.push(...notesOf(run, corpus));

if (values.sample) {
  const sample = notes.filter(({ run }) => run.heldOut).sort((a, b) => a.id.localeCompare(b.id));
  console.log([INSTRUCTIONS, ...sample.map(renderCase)].join("\n\n"));
} else {
  const file = readFileSync(new URL("labels.json", import.meta.url), "utf8");
  const { labels } = JSON.parse(file) as { labels: { id: string; wanted: boolean }[] };
  const wanted = new Map(labels.map(({ id, wanted }) => [id, wanted]));
  const sources = [...new Set(notes.map(({ source }) => source))].sort();
  console.table(
    positionals.flatMap((corpus) =>
      sources.map((source) => {
        const all = notes.filter((note) => note.corpus === corpus && note.source === source);
        const heldOut = all.filter(({ run }) => run.heldOut);
        return {
          corpus,
          source,
          notes: all.length,
          runs: new Set(all.map(({ run }) => run)).size,
          heldOut: heldOut.length,
          modelLabelledWanted: heldOut.filter(({ id }) => wanted.get(id)).length,
          unlabelled: heldOut.filter(({ id }) => !wanted.has(id)).length,
        };
      }),
    ),
  );
}
