import { connectStore } from "@rb/store";
import { forServer } from "@rb/store/internal";
import { describeBackend } from "@rb/testing";
import { describe, expect, it } from "vitest";
import { POSTGRES, runSql, testDatabase } from "./test-database.js";

it("names a database that cannot be reached, without its password", async () => {
  const opening = connectStore("postgres://rb:hunter22@%2Fno-such-folder/rb");
  await expect(opening).rejects.toMatchObject({
    name: "StoreError",
    message: expect.stringMatching(/^Cannot open the store postgres:\/\/%2Fno-such/),
  });
  await expect(opening).rejects.not.toThrow(/hunter22/);
});

describe.runIf(POSTGRES)("on PostgreSQL", () => {
  describeBackend("the store", async () => {
    const database = await testDatabase();
    const store = await database.open();
    return {
      tenant: (orgId) => store.scoped({ orgId }),
      distill: store.distill,
      close: () => store.close().then(database.remove),
    };
  });

  it("sets itself up once, and makes one first key, when several servers start together", async ({
    onTestFinished,
  }) => {
    const database = await testDatabase();
    onTestFinished(database.remove);
    const stores = await Promise.all([1, 2, 3, 4].map(() => database.open()));
    const keys = await Promise.all(stores.map((store) => forServer(store).keys.createFirst()));
    await Promise.all(stores.map(({ close }) => close()));
    expect(keys.filter(Boolean)).toHaveLength(1);
  });

  it("refuses a database of a newer rb", async ({ onTestFinished }) => {
    const database = await testDatabase();
    onTestFinished(database.remove);
    await (await database.open()).close();
    await runSql(database.db, "update rb_format set version = 99");
    await expect(database.open()).rejects.toThrow(/format 99.*Upgrade rb/);
  });
});
