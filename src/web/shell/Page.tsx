import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Link } from "wouter-preact";
import { backend } from "#backend";
import "./page.css";

/** Sets the window's title, and the theme when the page is about one game. */
export function useTitleAndTheme(title: string | undefined, game?: string): void {
  useLayoutEffect(() => {
    document.title = title ? `${title} · Seance` : "Seance";
    document.documentElement.dataset.game = game ?? "";
  }, [title, game]);
}

/** The tab's icon, drawn in place: each image of an SVG file is a document of its own, and costs a phone a frame. */
function Logo({ size }: { size: number }): JSX.Element {
  return (
    <svg viewBox="0 0 32 32" width={size} height={size} aria-hidden="true">
      <circle cx="16" cy="16" r="16" fill="#2b2542" />
      <path d="M8 26V16c0-6 5-7.5 7-12.5 4 3 9 6.5 9 12.5v10l-4-3-4 3-4-3z" fill="#f9e3ae" />
      <path d="M13.2 15v1.6m5.6-1.6v1.6" stroke="#2b2542" stroke-width="2.4" stroke-linecap="round" />
    </svg>
  );
}

export function HomeLink({ named }: { named?: boolean }): JSX.Element {
  return (
    <Link href="/" class="home-link" aria-label="Seance: first page">
      <Logo size={28} />
      {named && "Seance"}
    </Link>
  );
}

const LINKS: Readonly<Record<string, string>> = { "/write": "Write", "/odds": "Odds", "/lab": "Lab" };

/** The frame of every page but a table. Its content brings the `h1`. */
export function Page({
  title,
  game,
  children,
}: {
  title?: string;
  game?: string;
  children: ComponentChildren;
}): JSX.Element {
  useTitleAndTheme(title, game);
  return (
    <div class="page">
      <header class="page-head">
        <HomeLink named />
        <nav aria-label="Tools" class="row">
          {Object.entries(LINKS).map(([href, label]) => (
            <Link key={href} href={href} class="button quiet small">
              {label}
            </Link>
          ))}
        </nav>
      </header>
      <main class="stack">{children}</main>
    </div>
  );
}

export function DeadEnd({
  title,
  reload,
  children,
}: {
  title: string;
  reload?: boolean;
  children: ComponentChildren;
}): JSX.Element {
  useTitleAndTheme(title);
  return (
    <main class="dead-end stack">
      <Logo size={56} />
      <h1>{title}</h1>
      <p class="muted">{children}</p>
      {reload ? (
        <button type="button" class="button primary" onClick={() => location.reload()}>
          Reload
        </button>
      ) : (
        <a class="button" href={backend.addressOf("")}>
          To the first page
        </a>
      )}
    </main>
  );
}
