import type { FunctionComponent } from "preact";
import type { Row } from "../src/rules/campaign/campaign";
import type { Outcome } from "../src/rules/play";

/** One game's own parts of the sidebar. Make them with `definePanels`. Everything else is common to all games. */
export interface Panels {
  /** The roll buttons for a character. */
  Events: FunctionComponent<{ character: Row }>;
  /** Controls for what seldom happens in a fight. They are shown after a press on More. */
  RareEvents?: FunctionComponent<{ character: Row }>;
  /** Forms that take the place of the Fight view, by title. `useFightForm` opens one. */
  fightForms: Record<string, FunctionComponent<{ onDone(): void }>>;
  /** The game's own offers under a result. */
  ResultActions: FunctionComponent<{ outcome: Outcome }>;
  /** The game's own buttons on an item. */
  ItemActions: FunctionComponent<{ item: Row; who: string }>;
  /** The top of the Town view. */
  TownNews: FunctionComponent;
  /** The game's own views, by title. */
  views: Record<string, FunctionComponent>;
  /** Hints for the boxes in which gear is typed. */
  examples: { gear: string; foes: string; list: string };
}

const Nothing = () => null;

export const definePanels = (panels: Pick<Panels, "Events"> & Partial<Panels>): Panels => ({
  fightForms: {},
  ResultActions: Nothing,
  ItemActions: Nothing,
  TownNews: Nothing,
  views: {},
  examples: { gear: "", foes: "", list: "" },
  ...panels,
});
