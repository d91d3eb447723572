import { randomUUID } from "node:crypto";
import { createClient } from "@rb/client";
import { type ServerOptions, startServer } from "@rb/server";
import { afterAll, expect } from "vitest";
import { apiOf } from "./api.js";
import { testDatabase } from "./test-database.js";

const ADMIN_KEY = "admin-key-for-tests";

/** A server on a new database, for one test file. It must end with no fault to report. */
export async function testServer(options: Partial<ServerOptions> = {}) {
  const database = await testDatabase();
  const faults: unknown[] = [];
  const onError = (error: unknown) => faults.push(error);
  const store = await database.open({ onError });
  const server = await startServer({ store, port: 0, adminKeys: [ADMIN_KEY], rateBurst: 100_000, onError, ...options });
  afterAll(async () => {
    await server.close();
    await store.close();
    database.remove();
    expect(faults).toEqual([]);
  });
  const { url, link } = server;
  return {
    url,
    link,
    store,
    database,
    admin: apiOf(url, ADMIN_KEY),
    async tenant(orgId: string = randomUUID(), projectId?: string) {
      const { key, id } = await store.keys.create({ orgId, projectId });
      return { ...apiOf(url, key), key, keyId: id, orgId, client: createClient({ apiKey: key, baseUrl: url }) };
    },
  };
}
