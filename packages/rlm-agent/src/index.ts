export { type AgentContexts, createRlmAgent, type RlmAgent } from "./create-rlm-agent.js";
export type { FileChange } from "./folder/confined-files.js";
export { type FolderBackendOptions, folderBackend } from "./folder/folder-backend.js";
export type { RlmAgentOptions } from "./options.js";
export { FileSaver } from "./threads/file-saver.js";
