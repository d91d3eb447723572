import type * as wire from "@rb/types/wire";
import { route } from "../api/api.js";
import { useGet } from "../api/query-client.js";
import { SearchBox } from "../ui/filters.js";
import { DeleteButton, FormDialog } from "../ui/form-dialog.js";
import { label, score } from "../ui/format.js";
import { Loaded } from "../ui/loaded.js";
import { Empty, Page } from "../ui/page.js";
import { ScopePicker } from "../ui/scope-picker.js";
import { useAddress } from "../ui/use-address.js";

type Weights = wire.Profile["weights"];

const weightsFrom = (monitors: Weights, field: (name: string) => string): Weights =>
  Object.fromEntries(Object.keys(monitors).map((name) => [name, Number(field(name))]));

export function ProfilesPage() {
  const { params, scope } = useAddress();
  const query = useGet<wire.Profile[]>("monitor/profiles", scope);
  const defaults = useGet<wire.Scorers>("monitor/scorers").data?.default_weights ?? {};
  const matching =
    query.data?.filter(({ profile_id }) => profile_id.toLowerCase().includes(params.q?.trim().toLowerCase() ?? "")) ??
    [];
  return (
    <Page
      title="Monitor profiles"
      intro={
        <>
          Each monitor's weight in the runs that this server scores. An agent with the SDK sets{" "}
          <code>monitorWeights</code> instead.
        </>
      }
    >
      <search className="toolbar">
        <SearchBox name="Search profiles" />
        <ScopePicker unset="Default" />
        <FormDialog
          opener="New profile"
          title="New profile"
          method="post"
          path="monitor/profiles"
          bodyOf={(field) => ({ profile_id: field("id").trim(), weights: weightsFrom(defaults, field) })}
        >
          <label>
            Name
            <input name="id" required maxLength={64} />
          </label>
          <WeightFields weights={defaults} />
        </FormDialog>
      </search>
      <Loaded query={query}>
        {() =>
          matching.length === 0 ? (
            <Empty title="No profile matches">Try a shorter name.</Empty>
          ) : (
            <div className="grid three">
              {matching.map((profile) => (
                <ProfileCard
                  key={`${profile.scope} ${profile.profile_id}`}
                  profile={profile}
                  weights={{ ...defaults, ...profile.weights }}
                />
              ))}
            </div>
          )
        }
      </Loaded>
    </Page>
  );
}

function ProfileCard({ profile, weights }: { profile: wire.Profile; weights: Weights }) {
  const path = route`monitor/profiles/${profile.profile_id}`;
  const top = Math.max(0.5, ...Object.values(weights));
  return (
    <article className="card item">
      <h2>{profile.profile_id}</h2>
      <dl className="weights">
        {Object.entries(weights).map(([name, weight]) => (
          <div key={name}>
            <dt>{label(name)}</dt>
            <dd>
              <span className="gauge">
                <span style={{ width: `${(weight / top) * 100}%` }} />
              </span>
              {score(weight)}
            </dd>
          </div>
        ))}
      </dl>
      <footer>
        <span className="badge">{label(profile.scope)}</span>
        {!profile.read_only && (
          <span className="actions">
            <FormDialog
              opener="Edit"
              title={`Edit ${profile.profile_id}`}
              method="patch"
              path={path}
              bodyOf={(field) => ({ weights: weightsFrom(weights, field) })}
            >
              <WeightFields weights={weights} />
            </FormDialog>
            <DeleteButton noun="profile" path={path} />
          </span>
        )}
      </footer>
    </article>
  );
}

const WeightFields = ({ weights }: { weights: Weights }) => (
  <div className="grid two">
    {Object.entries(weights).map(([name, weight]) => (
      <label key={name}>
        {label(name)}
        <input name={name} type="number" min={0} max={1} step="any" required defaultValue={weight} />
      </label>
    ))}
  </div>
);
