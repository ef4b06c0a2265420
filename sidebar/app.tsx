import type { FunctionComponent } from "preact";
import { useEffect, useErrorBoundary, useReducer, useState } from "preact/hooks";
import type { Snapshot } from "../src/protocol";
import { Refusal } from "../src/rules/basics/refusal";
import { Edition } from "./edition/edition";
import { Fight } from "./fight/fight";
import { useKeptFocus } from "./focus";
import { panelsOf } from "./games";
import { Import } from "./import/import";
import { LogView } from "./log/log";
import { Odds } from "./odds/odds";
import { Note, Section } from "./parts/blocks";
import { Results } from "./results/results";
import { Controller, ControllerContext, useController } from "./session/controller";
import { Session } from "./session/session";
import { Alerts, StatusBar } from "./status-bar";
import { Town } from "./town/town";

/** This view is seldom needed, so it opens from the game's name and has no place among the others. */
const EDITION = "Edition";

/** A view that fails says why, and tries again when the sheet changes. It never goes blank. */
function ViewOrProblem({ View }: { View: FunctionComponent }) {
  const { campaign } = useController().session;
  const [error, tryAgain] = useErrorBoundary();
  useEffect(() => void (error && tryAgain()), [campaign]);
  if (!error) return <View />;
  return (
    <Section title="This view cannot be shown">
      <Note look="problem">{error instanceof Refusal ? error.message : `Whetstone has a fault: ${error}`}</Note>
    </Section>
  );
}

export function App({ snapshot }: { snapshot: Snapshot }) {
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  const [controller] = useState(() => new Controller(new Session(snapshot, () => redraw(undefined))));
  const [title, setTitle] = useState("Fight");
  useKeptFocus();
  const { game } = controller.session.editor;
  const views: Record<string, FunctionComponent> = {
    Fight,
    Town,
    ...panelsOf(game).views,
    ...(game.forecaster && { Odds }),
    Log: LogView,
    Import,
  };
  function go(to: string) {
    setTitle(to);
    // A question keeps the dice typed so far, so it stays up. A result belongs to the view that it came from.
    if (!controller.card || !("question" in controller.card)) controller.set({ card: undefined });
  }
  return (
    <ControllerContext.Provider value={{ controller }}>
      <header>
        <StatusBar isOnEdition={title === EDITION} onEdition={() => go(EDITION)} />
        <nav aria-label="Views">
          {Object.keys(views).map((each) => (
            <button
              key={each}
              type="button"
              aria-current={each === title ? "page" : undefined}
              onClick={() => go(each)}
            >
              {each}
            </button>
          ))}
        </nav>
      </header>
      <main key={title}>
        <Alerts />
        <ViewOrProblem View={title === EDITION ? Edition : (views[title] ?? Fight)} />
      </main>
      <Results />
    </ControllerContext.Provider>
  );
}
