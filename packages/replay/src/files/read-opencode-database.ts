import { pathToFileURL } from "node:url";
import { UnknownFormatError } from "./transcript-error.js";

interface Row {
  readonly id: string;
  readonly message_id?: string;
  readonly data: string;
}

export const isDatabase = (path: string): boolean => /\.(db|sqlite3?)$/i.test(path);

const BUSY_WAIT_MS = 5000;

/** Each session in OpenCode's database, oldest first, as a function that gives what `opencode export` would print. */
export async function* readOpenCodeDatabase(path: string): AsyncGenerator<{ id: string; exported(): unknown }> {
  const { default: Libsql } = await import("libsql");
  // OpenCode may be running, so the file is only ever opened for reading.
  const database = new Libsql(`${pathToFileURL(path)}?mode=ro`, { timeout: BUSY_WAIT_MS });
  const rows = (query: string, ...values: string[]) => database.prepare(query).all(values) as Row[];
  try {
    const tables = rows("select name as id from sqlite_master where name in ('session', 'message', 'part')");
    if (tables.length < 3) throw new UnknownFormatError();
    for (const { id } of rows("select id from session order by time_created, id")) {
      const exported = () => {
        const parts = new Map<string | undefined, unknown[]>();
        for (const part of rows("select message_id, data from part where session_id = ? order by id", id)) {
          if (!parts.has(part.message_id)) parts.set(part.message_id, []);
          parts.get(part.message_id)?.push(JSON.parse(part.data));
        }
        const messages = rows("select id, data from message where session_id = ? order by time_created, id", id);
        return {
          info: { id },
          messages: messages.map((row) => ({
            info: { ...JSON.parse(row.data), id: row.id },
            parts: parts.get(row.id) ?? [],
          })),
        };
      };
      yield { id, exported };
    }
  } finally {
    database.close();
  }
}
