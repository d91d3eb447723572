import { openStore } from "@rb/store";
import { describeBackend } from "@rb/testing";

describeBackend("the embedded store", () => {
  const store = openStore(":memory:");
  return { tenant: (orgId) => store.scoped({ orgId }), distill: store.distill, close: store.close };
});
