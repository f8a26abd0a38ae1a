import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { backend } from "#backend";
import type { Seated } from "../../../client/seated.ts";
import type { TableClient } from "../../../client/table-client.ts";
import type { Action } from "../../../engine/action.ts";
import { idsOf } from "../../../engine/lists.ts";
import { GM, NOBODY } from "../../../engine/seat.ts";
import type { Command } from "../../../table/commands/index.ts";
import { nameAmong } from "../../../table/person.ts";
import { NewHandout } from "../../campaign/TableCards.tsx";
import { Calls, Improvised } from "../../improv/slots.tsx";
import { hasScreen, SCREEN } from "../../story/presence.ts";
import { GmScreen, Stage } from "../../story/slots.tsx";
import { ActionDialog } from "../../ui/Action.tsx";
import { AlertsContext } from "../../ui/alerts.tsx";
import { useBack } from "../../ui/back.ts";
import { useFrameEffect } from "../../ui/frame.ts";
import { Guarded } from "../../ui/Guarded.tsx";
import type { GameUi } from "../../ui/game-ui.ts";
import { Later } from "../../ui/Later.tsx";
import { NotesContext } from "../../ui/Origin.tsx";
import { TermsProvider } from "../../ui/Term.tsx";
import { actCommand, type Prefill, TableContext, type TableHandle, withBase } from "../../ui/table.ts";
import { holdTap } from "../../ui/tap-guard.ts";
import { BESIDE_THE_BOARD } from "../../ui/wide.ts";
import { Missed } from "../turn/Missed.tsx";
import { WaitingBar, YourTurn } from "../turn/Turn.tsx";
import { Alerts } from "./Alerts.tsx";
import { Composer } from "./Composer.tsx";
import { Dock } from "./Dock.tsx";
import { WordsNotice } from "./DoorNotices.tsx";
import { useEchoes } from "./echoes.ts";
import { Announcer, Latest } from "./Latest.tsx";
import { Log } from "./Log.tsx";
import { Moments } from "./moments/Moments.tsx";
import { Hint, Notices } from "./Notices.tsx";
import { OpenPanel } from "./OpenPanel.tsx";
import { StrandedWords, strand } from "./StrandedWords.tsx";
import { LogTool, StoryTool, TopBar } from "./TopBar.tsx";
import "./table.css";

interface Props {
  id: string;
  ui: GameUi;
  client: TableClient;
  seated: Seated;
}

interface Opened extends Prefill<unknown> {
  action: Action<unknown, unknown>;
}

/** Long enough to read, and gone before it is mistaken for news. */
const REFUSAL_MS = 20_000;

export function TableScreen({ id, ui, client, seated }: Props): JSX.Element {
  const { sight, actor, person, held, online } = seated;
  const { room, view } = sight;
  const [editing, setEditing] = useState(false);
  const [pane, setPane] = useState<"board" | "log">("board");
  const [panel, setPanel] = useState<string>();
  const [screenWanted, setScreen] = useState(() => matchMedia(BESIDE_THE_BOARD).matches);
  const [opened, setOpened] = useState<Opened>();
  const [refusal, setRefusal] = useState<string>();
  useEffect(() => {
    if (!refusal) return;
    const timer = setTimeout(() => setRefusal(undefined), REFUSAL_MS);
    return () => clearTimeout(timer);
  }, [refusal]);
  client.onRefused = ({ command, draft }, { message }) => {
    if ("text" in command && command.text && !draft) strand(id, person, command.text);
    setRefusal(`Something that you sent earlier was not saved. ${message}`);
  };
  // Every board shows a story's ending at its top.
  const boardPane = useRef<HTMLElement>(null);
  const ending = seated.lines.slice(-30).findLast(({ voice }) => voice === "ending")?.seq;
  useFrameEffect(() => {
    if (ending) boardPane.current?.scrollTo(0, 0);
  }, [ending]);

  const table = useMemo((): TableHandle => {
    const watching = (room.seats.find((one) => one.id === actor.playing)?.role ?? "spectator") === "spectator";
    const seat = watching ? NOBODY : actor.playing;
    const seen = { view, seat, about: undefined };
    const send = (command: Command, draft?: string): Promise<void> => {
      const answer = client.send(withBase(command, seen), draft);
      holdTap(answer);
      return answer;
    };
    const attempt = (command: Command): Promise<boolean> => {
      setRefusal(undefined);
      const refused = (error: Error): boolean => {
        setRefusal(error.message);
        return false;
      };
      return send(command).then(() => true, refused);
    };
    return {
      id,
      ui,
      sight,
      view,
      seat,
      seen,
      isGm: seat === GM,
      editing: editing && seat === GM,
      actor,
      person,
      held,
      online,
      get busy() {
        return client.unsent.some(({ command }) => !("text" in command));
      },
      send,
      attempt,
      act: (action, input) => attempt(actCommand(action, input)),
      open: (action, prefill) => setOpened({ action, ...prefill }),
      show: (wanted) => (wanted === SCREEN ? setScreen(true) : setPanel(wanted)),
      sit: (to, playing) => client.sit(to, playing),
      nameOf: (who, at) => nameAmong(room.seats, who, at),
    };
  }, [id, ui, client, sight, room, view, actor, person, held, online, editing]);
  // The same element each time, so that a dialog or a pending command does not draw the whole board again.
  const board = useMemo(
    () => (
      <Guarded key={table.seat} what="The board">
        <ui.Board />
      </Guarded>
    ),
    [ui, table.seat],
  );

  const screen = screenWanted && hasScreen(table);
  const main = useRef<HTMLElement>(null);
  useEchoes(main, pane);
  const covering = !matchMedia(BESIDE_THE_BOARD).matches;
  useBack(() => setScreen(false), covering && screen);
  useBack(() => setPane("board"), covering && pane === "log");
  const showScreen = (shown: boolean): void => {
    setScreen(shown || (covering && pane === "log"));
    setPane("board");
  };
  const gmScreen = useMemo(() => <GmScreen />, []);
  const close = (): void => setOpened(undefined);
  const showBoard = (): void => {
    setPane("board");
    setScreen(false);
  };
  const unsaid = client.unsent.filter(({ command }) => "text" in command);
  // A dialog, a refusal or a move on its way changes none of this, so the frame that answers a tap comes sooner.
  const frame = useMemo(
    () => (
      <>
        <TopBar onEditing={setEditing}>
          <StoryTool screen={screen} onScreen={showScreen} />
          <LogTool lines={seated.lines} pane={pane} onPane={setPane} />
        </TopBar>
        <main ref={main} class="table-main">
          <Notices>
            <Calls />
            <YourTurn seated={seated} />
            <Missed seated={seated} onOlder={() => client.older()} />
            <NewHandout />
            <StrandedWords />
            {backend.device ? <backend.device.TableNotice lines={seated.lines} /> : <WordsNotice seated={seated} />}
          </Notices>
          <section ref={boardPane} class="board" aria-label="The table" tabIndex={0}>
            <Hint />
            <Improvised />
            {board}
          </section>
          {screen && (
            <section class="screen" aria-label="The GM's screen" tabIndex={0}>
              <Guarded what="Your screen">{gmScreen}</Guarded>
            </section>
          )}
          <Later class="talk" label="Log and chat">
            <Log key={actor.seat} seated={seated} onOlder={() => client.older()} />
            <Composer unsent={unsaid} />
          </Later>
          <Latest seated={seated} onLog={() => setPane("log")} />
          <button type="button" class="button primary to-board" onClick={showBoard}>
            Your move: go to the table
          </button>
          <Stage />
          <WaitingBar />
          <Dock />
          <Announcer seated={seated} />
          <Moments seated={seated} />
        </main>
      </>
    ),
    [seated, table, board, pane, screen, covering, idsOf(unsaid).join()],
  );
  const { status, busy } = client;
  const alerts = <Alerts status={status} busy={busy} refusal={refusal} onDismiss={() => setRefusal(undefined)} />;
  return (
    <TableContext.Provider value={table}>
      <NotesContext.Provider value={ui.rules.rules}>
        <AlertsContext.Provider value={alerts}>
          <TermsProvider load={ui.terms}>
            <div class="table" data-pane={pane} data-screen={screen} aria-busy={busy}>
              {frame}
              <OpenPanel id={panel} onClose={() => setPanel(undefined)} />
              {opened && <ActionDialog {...opened} onClose={close} />}
            </div>
          </TermsProvider>
        </AlertsContext.Provider>
      </NotesContext.Provider>
    </TableContext.Provider>
  );
}
