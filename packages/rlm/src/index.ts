export { type FolderFiles, folderFiles } from "./files/folder-files.js";
export type { RlmFiles } from "./files/rlm-files.js";
export { type RlmOptions, rlm } from "./loop/rlm.js";
export type { RlmLimits, TextModel } from "./options.js";
export type { MemoryPack } from "./session/memory-pack.js";
export type { RlmSession } from "./session/rlm-session.js";
export { createRlmTools, type RlmTools, type RlmToolsOptions } from "./tools/create-rlm-tools.js";
export type { ToolProfile } from "./tools/session-tool.js";
