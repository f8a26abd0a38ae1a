import type { JSX } from "preact";
import { useErrorBoundary } from "preact/hooks";
import { Route, Router, Switch } from "wouter-preact";
import { backend } from "#backend";
import { lazy } from "../ui/loading.tsx";
import { DeadEnd } from "./Page.tsx";
import { TablePage } from "./table/TablePage.tsx";

const Home = lazy(async () => (await import("./home/Home.tsx")).Home);
const EditorPage = lazy(async () => (await import("../editor/EditorPage.tsx")).EditorPage);
const LabPage = lazy(async () => (await import("../lab/LabPage.tsx")).LabPage);
const OddsPage = lazy(async () => (await import("../dice/odds/OddsPage.tsx")).OddsPage);
const RulesPage = lazy(async () => (await import("./RulesPage.tsx")).RulesPage);

export function App(): JSX.Element {
  const [error] = useErrorBoundary(console.error);
  if (error)
    return (
      <DeadEnd title="Something went bump" reload>
        This page hit a bug. Everything at the table is saved.
      </DeadEnd>
    );
  return (
    <Router {...backend.router}>
      <Switch>
        <Route path="/">{() => <Home />}</Route>
        <Route path="/t/:id">{({ id }) => <TablePage key={id} id={id} />}</Route>
        <Route path="/lab/:game?">{({ game }) => <LabPage game={game} />}</Route>
        <Route path="/odds">{() => <OddsPage />}</Route>
        <Route path="/rules/:game">{({ game }) => <RulesPage key={game} game={game} />}</Route>
        <Route path="/write/:draft?/:page?">{({ draft, page }) => <EditorPage draft={draft} page={page} />}</Route>
        <Route>{() => <DeadEnd title="Nothing haunts this page">Check the link that you were sent.</DeadEnd>}</Route>
      </Switch>
    </Router>
  );
}
