import type { ReactNode } from "react";

export function Page({ title, intro, children }: { title: string; intro?: ReactNode; children: ReactNode }) {
  return (
    <>
      <title>{`${title} · rb`}</title>
      <header className="page-head">
        <h1>{title}</h1>
        {intro && <div className="muted">{intro}</div>}
      </header>
      {children}
    </>
  );
}

export function Empty({ title, children }: { title: string; children: ReactNode }) {
  return (
    <section className="card empty">
      <h2>{title}</h2>
      {children}
    </section>
  );
}

export function Tile({ name, value, note, tone = "" }: { name: string; value: string; note?: string; tone?: string }) {
  return (
    <div className="card tile">
      <dt>{name}</dt>
      <dd className={`figure ${tone}`}>{value}</dd>
      {note && <dd className="muted">{note}</dd>}
    </div>
  );
}

/** Someone else's text, as text. It can take the focus, so that it can be scrolled by keyboard. */
export function Quote({ text, className = "" }: { text: string; className?: string }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls
    <pre className={`quote ${className}`} tabIndex={0}>
      {text || <span className="muted">(empty)</span>}
    </pre>
  );
}
