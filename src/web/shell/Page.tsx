import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Link } from "wouter-preact";
import { backend } from "#backend";
import logo from "./logo.svg";
import "./page.css";

/** Sets the window's title, and the theme when the page is about one game. */
export function useTitleAndTheme(title: string | undefined, game?: string): void {
  useLayoutEffect(() => {
    document.title = title ? `${title} · Seance` : "Seance";
    document.documentElement.dataset.game = game ?? "";
  }, [title, game]);
}

export function HomeLink({ named }: { named?: boolean }): JSX.Element {
  return (
    <Link href="/" class="home-link" aria-label="Seance: first page">
      <img src={logo} alt="" width="28" height="28" />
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
      <img src={logo} alt="" width="56" height="56" />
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
