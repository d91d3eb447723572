import { settingsFromEnv, startServer } from "@rb/server";
import { forServer } from "@rb/store/internal";
import { printable } from "@rb/text/internal";
import { projectOf } from "../../backend/project-folder.js";
import { placeOf } from "../../backend/store-option.js";
import { withDatabase } from "../../backend/with-database.js";
import { makeLog, untilSignalled } from "../../serving.js";
import { printJson } from "../../terminal/print-json.js";

interface ServeFlags {
  readonly host: string;
  readonly port: number;
  readonly db: string;
  readonly retentionDays?: number;
  readonly link: boolean;
  readonly json?: boolean;
}

export function serve({ host, port, db, retentionDays, link: signInLink, json }: ServeFlags): Promise<void> {
  const onError = makeLog();
  const settings = { ...settingsFromEnv(), ...(retentionDays && { retentionDays }), host, port, signInLink, onError };
  return withDatabase(
    db,
    async (store) => {
      const server = await startServer({ ...settings, store, projectDir: projectOf(db) });
      const signalled = untilSignalled();
      try {
        // Made only now, so that a start that fails cannot use up the one time that it is shown.
        const first = settings.adminKeys?.length ? null : await forServer(store).keys.createFirst();
        const { url, link } = server;
        const lines = [
          `rb is serving ${printable(placeOf({ db, url: "" }))} at ${url}`,
          `Dashboard: ${link ?? `${url}/app/`}`,
          `API reference: ${url}/docs`,
          ...(first ? [`API key, shown only this once: ${first.key}`] : []),
        ];
        if (json) printJson({ url, link, key: first?.key ?? null });
        else process.stdout.write(`${lines.join("\n")}\n`);
        await signalled;
      } finally {
        await server.close();
      }
    },
    { create: true, onError },
  );
}
