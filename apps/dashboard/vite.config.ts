import { defineConfig } from "vite";

export default defineConfig({
  base: "/app/",
  // The bundle holds other people's code, so their licences ship beside it.
  build: {
    license: { fileName: "licenses.md" },
    chunkSizeWarningLimit: 700,
    rolldownOptions: { checks: { pluginTimings: false } },
  },
  server: { proxy: { "/v1": "http://127.0.0.1:8000" } },
});
