import { setKey } from "../api/key.js";
import { Page } from "../ui/page.js";

export function SignIn({ refused }: { refused: boolean }) {
  return (
    <main className="card sign-in">
      <Page title="Sign in">
        {refused && (
          <p className="banner bad" role="alert">
            The server refused that key. It is wrong or revoked, or it came from a sign-in link that has expired.
          </p>
        )}
        <p>
          Open the link that <code>rb serve</code> printed, or paste an API key. <code>rb keys create</code> makes one.
        </p>
        <form action={(fields) => setKey(String(fields.get("key")).trim())}>
          <label>
            API key
            <input
              name="key"
              type="password"
              required
              pattern="\s*[!-~]+\s*"
              autoComplete="off"
              placeholder="rb_live_…"
            />
          </label>
          <button type="submit" className="primary">
            Sign in
          </button>
        </form>
      </Page>
    </main>
  );
}
