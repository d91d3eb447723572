import { QueryClientProvider } from "@tanstack/react-query";
import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { currentKey, takeKeyFromLink } from "./api/key.js";
import { queryClient } from "./api/query-client.js";
import { App } from "./shell/app.js";
import "./styles/theme.css";
import "./styles/controls.css";
import "./styles/layout.css";
import "./styles/tables.css";
import "./styles/charts.css";
import "./styles/run.css";

await takeKeyFromLink();
addEventListener("storage", currentKey);
addEventListener("hashchange", takeKeyFromLink);

createRoot(document.getElementById("root") as HTMLElement).render(
  <StrictMode>
    <QueryClientProvider client={queryClient}>
      <App />
    </QueryClientProvider>
  </StrictMode>,
);
