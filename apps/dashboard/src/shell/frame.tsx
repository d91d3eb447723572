import type * as wire from "@rb/types/wire";
import { useEffect, useRef } from "react";
import { NavLink, Outlet, useLocation } from "react-router";
import { signOut } from "../api/key.js";
import { useLiveUpdates } from "../api/use-live-updates.js";
import { ownerName, useCaller } from "../ui/owner.js";
import { ScopePicker } from "./scope-picker.js";
import { useChosenScope } from "./use-chosen-scope.js";

const SECTIONS = ["Spend", "Experiments", "Patterns", "Findings", "Profiles"];

const nameOf = ({ kind, name, key_id, org_id, project_id }: wire.Caller): string =>
  org_id === null
    ? `Admin (${kind === "link" ? "sign-in link" : key_id})`
    : `${name ?? key_id} (${ownerName({ org_id, project_id })})`;

export function Frame() {
  const caller = useCaller();
  const { search, canChoose } = useChosenScope();
  const live = useLiveUpdates();
  const { pathname } = useLocation();
  const main = useRef<HTMLElement>(null);
  const shownPath = useRef(pathname);
  useEffect(() => {
    if (shownPath.current === pathname) return;
    shownPath.current = pathname;
    // As on a page load, a new page starts at its top, for the keyboard too.
    main.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [pathname]);
  return (
    <>
      <button type="button" className="skip" onClick={() => main.current?.focus()}>
        Skip to the content
      </button>
      <header className="top">
        <span className="brand">
          <img src="/app/icon.svg" alt="" width={22} height={22} /> rb
        </span>
        <nav aria-label="Sections">
          <NavLink to={{ pathname: "/", search }} end className={pathname === "/run" ? "active" : undefined}>
            Runs
          </NavLink>
          {SECTIONS.map((name) => (
            <NavLink key={name} to={{ pathname: `/${name.toLowerCase()}`, search }}>
              {name}
            </NavLink>
          ))}
        </nav>
        <span className={`live ${live ? "on" : ""}`} role="status">
          {live ? "Live" : "Connecting"}
        </span>
        {caller && (
          <span className="caller clip" title={`Signed in as ${nameOf(caller)}`}>
            {nameOf(caller)}
          </span>
        )}
        <button type="button" className="plain" onClick={signOut}>
          Sign out
        </button>
      </header>
      <main ref={main} tabIndex={-1}>
        <div className="scope">{canChoose && <ScopePicker />}</div>
        <Outlet />
      </main>
    </>
  );
}
