import { BrowserRouter, Link, Route, Routes } from "react-router";
import { useKey } from "../api/key.js";
import { ExperimentPage } from "../experiments/experiment-page.js";
import { ExperimentsPage } from "../experiments/experiments-page.js";
import { FindingsPage } from "../library/findings-page.js";
import { PatternsPage } from "../library/patterns-page.js";
import { ProfilesPage } from "../library/profiles-page.js";
import { RunPage } from "../run/run-page.js";
import { RunsPage } from "../runs/runs-page.js";
import { SpendPage } from "../spend/spend-page.js";
import { Page } from "../ui/page.js";
import { Frame } from "./frame.js";
import { SignIn } from "./sign-in.js";

export function App() {
  const { key, refused } = useKey();
  if (key === null) return <SignIn refused={refused} />;
  return (
    <BrowserRouter basename="/app/" key={key}>
      <Routes>
        <Route element={<Frame />}>
          <Route index element={<RunsPage />} />
          <Route path="run" element={<RunPage />} />
          <Route path="spend" element={<SpendPage />} />
          <Route path="experiments" element={<ExperimentsPage />} />
          <Route path="experiments/report" element={<ExperimentPage />} />
          <Route path="patterns" element={<PatternsPage />} />
          <Route path="findings" element={<FindingsPage />} />
          <Route path="profiles" element={<ProfilesPage />} />
          <Route
            path="*"
            element={
              <Page title="No such page">
                <Link to="/">Go to the runs</Link>
              </Page>
            }
          />
        </Route>
      </Routes>
    </BrowserRouter>
  );
}
