import { describeBackend } from "@rb/testing";
import { testServer } from "./test-server.js";

const { store, tenant } = await testServer();

describeBackend("a server, through the client", () => ({
  tenant: async (orgId) => (await tenant(orgId)).client,
  distill: store.distill,
  close: async () => {},
}));
