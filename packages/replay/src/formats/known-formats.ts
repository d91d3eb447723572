import { aiSdk, isUiMessage } from "./ai-sdk.js";
import { atif } from "./atif.js";
import { claudeCode } from "./claude-code.js";
import { codex } from "./codex.js";
import type { DocumentFormat, LogFormat } from "./format.js";
import { geminiChat, geminiLog } from "./gemini-cli.js";
import { isLangChainMessage, langChain } from "./langchain.js";
import { isMessage, messageList } from "./message-list.js";
import { miniSweAgent } from "./mini-swe-agent.js";
import { openCodeExport } from "./opencode.js";
import { isOpenHandsEvent, openHands } from "./openhands.js";
import { pi } from "./pi.js";
import { sweAgent } from "./swe-agent.js";

/** A format whose list is written an item a line. One item alone is no conversation. */
const itemALine = (format: DocumentFormat, recognises: (item: unknown) => boolean): LogFormat => ({
  recognises,
  open(warn) {
    const items: unknown[] = [];
    return { add: (item) => items.push(item), finish: () => (items.length > 1 ? format.read(items, warn) : []) };
  },
});

/** A format whose lines were gathered into one JSON list. */
const asList = (format: LogFormat): DocumentFormat => ({
  recognises: (value) => Array.isArray(value) && format.recognises(value[0]),
  read(value, warn) {
    const reader = format.open(warn);
    for (const line of value as unknown[]) reader.add(line);
    return reader.finish();
  },
});

/** The most particular first: several formats have `messages`. */
const ONE_RUN = [
  atif,
  miniSweAgent,
  sweAgent,
  openHands,
  asList(claudeCode),
  asList(codex),
  geminiChat,
  asList(geminiLog),
  openCodeExport,
  asList(pi),
  langChain,
  aiSdk,
  messageList,
];

const formatOfRun = (value: unknown) => ONE_RUN.find((format) => format.recognises(value));

const listOfRuns: DocumentFormat = {
  recognises: (value) => Array.isArray(value) && value.length > 0 && value.every(formatOfRun),
  read: (value, warn) =>
    (value as unknown[]).flatMap((item, index) =>
      (formatOfRun(item)?.read(item, warn) ?? []).map((run) => ({ ...run, part: run.part ?? `item ${index + 1}` })),
    ),
};

const DOCUMENT_FORMATS: readonly DocumentFormat[] = [...ONE_RUN, listOfRuns];

/** Only its later lines may show that a list of messages is the AI SDK's. */
const anyMessages: DocumentFormat = {
  recognises: messageList.recognises,
  read: (value, warn) => (aiSdk.recognises(value) ? aiSdk : messageList).read(value, warn),
};

const LOG_FORMATS: readonly LogFormat[] = [
  codex,
  itemALine(openHands, isOpenHandsEvent),
  geminiLog,
  pi,
  itemALine(langChain, isLangChainMessage),
  itemALine(anyMessages, (line) => isMessage(line) || isUiMessage(line)),
  claudeCode,
];

export const documentFormatOf = (value: unknown): DocumentFormat | undefined =>
  DOCUMENT_FORMATS.find((format) => format.recognises(value));

export const logFormatOf = (line: unknown): LogFormat | undefined =>
  LOG_FORMATS.find((format) => format.recognises(line));
