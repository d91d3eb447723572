import { forServer } from "@rb/store/internal";
import { printable } from "@rb/text/internal";
import { withDatabase } from "../../backend/with-database.js";
import { counted } from "../../terminal/figures.js";
import { table } from "../../terminal/layout.js";
import { printJson } from "../../terminal/print-json.js";

interface KeyFlags {
  readonly db: string;
  readonly org?: string;
  readonly project?: string;
  readonly name?: string;
  readonly test?: boolean;
  readonly json?: boolean;
}

const day = (time: number | null) => (time === null ? "-" : new Date(time).toISOString().slice(0, 10));

export async function create({ db, org, project, name, test, json }: KeyFlags): Promise<void> {
  const options = { orgId: org, projectId: project, name, kind: test ? "test" : "live" } as const;
  const made = await withDatabase(db, ({ keys }) => keys.create(options), { create: true });
  if (json) return printJson(made);
  process.stderr.write(`Made ${made.id} for ${printable(made.orgId)}. Keep it now: it cannot be shown again.\n`);
  process.stdout.write(`${made.key}\n`);
}

export async function list({ db, org, json }: KeyFlags): Promise<void> {
  const all = await withDatabase(db, ({ keys }) => keys.list({ orgId: org }));
  if (json) return printJson({ keys: all });
  if (all.length === 0) return void process.stderr.write('There are no keys. "rb keys create" makes one.\n');
  const rows = all.map((key) =>
    [
      key.id,
      `${key.hint}…`,
      key.orgId,
      key.projectId ?? "-",
      key.name ?? "-",
      day(key.createdAt),
      day(key.revokedAt),
    ].map(printable),
  );
  process.stdout.write(
    `${table([["id", "key", "organisation", "project", "name", "created", "revoked"], ...rows]).join("\n")}\n`,
  );
}

async function signOutLinks({ db, json }: KeyFlags): Promise<void> {
  const signedOut = await withDatabase(db, (store) => forServer(store).sessions.closeAll());
  if (json) printJson({ signedOut });
  else
    process.stdout.write(
      `Signed out ${counted(signedOut, "browser")}. The link itself works until its server stops.\n`,
    );
}

export async function revoke(idOrKey: string, { db, org, json }: KeyFlags): Promise<void> {
  if (idOrKey === "link") return signOutLinks({ db, json });
  const key = await withDatabase(db, ({ keys }) => keys.revoke(idOrKey.trim(), { orgId: org }));
  if (!key) throw new Error('There is no such key. "rb keys list" shows their ids.');
  if (json) printJson(key);
  else process.stdout.write(`Revoked ${key.id}.\n`);
}
