import type * as wire from "@rb/types/wire";
import { route } from "../api/api.js";
import { useGet } from "../api/query-client.js";
import { SearchBox } from "../ui/filters.js";
import { DeleteButton, type Fields, FormDialog } from "../ui/form-dialog.js";
import { label, score } from "../ui/format.js";
import { Loaded } from "../ui/loaded.js";
import { ownerName, scopeOf } from "../ui/owner.js";
import { Empty, Page } from "../ui/page.js";
import { useAddress } from "../ui/use-address.js";
import { OneOwner } from "./one-owner.js";

type Weights = wire.Profile["weights"];

const weightsFrom = (fields: Fields): Weights =>
  Object.fromEntries(Object.entries(fields).map(([name, weight]) => [name, Number(weight)]));

export const ProfilesPage = () => <OneOwner>{(owner) => <Profiles owner={owner} />}</OneOwner>;

function Profiles({ owner }: { owner: wire.Owner }) {
  const { params } = useAddress();
  const scope = scopeOf(owner);
  const query = useGet<wire.Profile[]>("monitor/profiles", scope);
  const defaults = useGet<wire.Scorers>("monitor/scorers").data?.default_weights ?? {};
  const matching =
    query.data?.filter(({ profile_id }) =>
      (params.q ?? "")
        .toLowerCase()
        .split(/\s+/)
        .every((word) => profile_id.toLowerCase().includes(word)),
    ) ?? [];
  return (
    <Page
      title="Monitor profiles"
      intro={
        <>
          Each monitor's weight in the runs of <strong>{ownerName(owner)}</strong> that this server scores. An agent
          with the SDK sets <code>monitorWeights</code> instead.
        </>
      }
    >
      <search className="toolbar">
        <SearchBox name="Search profiles" />
        <FormDialog
          opener="New profile"
          title={`New profile for ${ownerName(owner)}`}
          scope={scope}
          method="post"
          path="monitor/profiles"
          bodyOf={({ id, ...weights }) => ({ profile_id: id?.trim(), weights: weightsFrom(weights) })}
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
                  owner={owner}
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

function ProfileCard({ profile, owner, weights }: { profile: wire.Profile; owner: wire.Owner; weights: Weights }) {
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
              title={`Edit ${profile.profile_id} of ${ownerName(owner)}`}
              scope={scopeOf(owner)}
              method="patch"
              path={path}
              bodyOf={(changed) => ({ weights: weightsFrom(changed) })}
            >
              <WeightFields weights={weights} />
            </FormDialog>
            <DeleteButton noun="profile" path={path} scope={scopeOf(owner)} />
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
