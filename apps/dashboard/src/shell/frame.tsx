import { useEffect, useRef } from "react";
import { NavLink, Outlet, useLocation } from "react-router";
import { setKey } from "../api/key.js";
import { useLiveUpdates } from "../api/use-live-updates.js";

const SECTIONS = ["Spend", "Experiments", "Patterns", "Findings", "Profiles"];

export function Frame() {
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
          <NavLink to="/" end className={pathname === "/run" ? "active" : undefined}>
            Runs
          </NavLink>
          {SECTIONS.map((name) => (
            <NavLink key={name} to={`/${name.toLowerCase()}`}>
              {name}
            </NavLink>
          ))}
        </nav>
        <span className={`live ${live ? "on" : ""}`} role="status">
          {live ? "Live" : "Connecting"}
        </span>
        <button type="button" className="plain" onClick={() => setKey(null)}>
          Sign out
        </button>
      </header>
      <main ref={main} tabIndex={-1}>
        <Outlet />
      </main>
    </>
  );
}
