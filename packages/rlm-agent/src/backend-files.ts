import { posix } from "node:path";
import type { RlmFiles } from "@rb/rlm";
import type { BackendProtocolV2 } from "deepagents";

const absolute = (path: string): string => (path === "." ? "/" : `/${path.replace(/^\.?\/+/, "")}`);

function unlessFailed<Result extends { error?: string }>(result: Result): Result {
  if (result.error) throw new Error(result.error);
  return result;
}

/** The RLM file tools' view of a backend, so that they see the same files as `read_file`, under the same root. */
export function backendFiles(backend: BackendProtocolV2): RlmFiles {
  async function read(path: string): Promise<Uint8Array | null> {
    const [download] = (await backend.downloadFiles?.([absolute(path)])) ?? [];
    if (download?.content || download?.error === "file_not_found") return download.content;
    // A failed download gives only a code. This gives the cause.
    const content = unlessFailed(await backend.readRaw(absolute(path))).data?.content ?? "";
    return content instanceof Uint8Array ? content : Buffer.from(Array.isArray(content) ? content.join("\n") : content);
  }

  return {
    read,
    async write(path, text) {
      unlessFailed(await backend.write(absolute(path), text));
    },
    async list(path) {
      const { files = [] } = unlessFailed(await backend.glob("**/*", absolute(path)));
      const found = files.filter(({ is_dir }) => !is_dir).map((file) => posix.resolve(absolute(path), file.path));
      const isFile = found.length === 0 && (await read(path).catch(() => null));
      return (isFile ? [absolute(path)] : found).map((file) => file.slice(1));
    },
  };
}
