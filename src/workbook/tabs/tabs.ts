import { convertEntry, OLDEST_PLAYABLE_LAYOUT } from "../../migrations/convert";
import { cached } from "../../rules/basics/collections";
import { refuse } from "../../rules/basics/refusal";
import { quote } from "../../rules/basics/words";
import { CHOOSE_MEND } from "../../rules/campaign/campaign";
import type { Game } from "../../rules/campaign/game";
import { gameNamed } from "../../rules/games";
import type { TabContents } from "./contents";
import { FinishedSaves } from "./finished-saves";
import { JOURNAL_TITLE, Journal } from "./journal";
import type { LastSeen } from "./journal-state";
import { Log } from "./log";
import type { SavedEntry } from "./log-entries";
import { findRulesTab, hasHeaders, lookalikes } from "./lookalikes";
import { mirroredCells } from "./mirrors";
import { TabReading } from "./reading";
import type { Sheet, Spreadsheet } from "./sheets";
import { type AnyTab, type TabSpec, tabSpecs } from "./specs";

function refuseWithoutJournal(spreadsheet: Spreadsheet): never {
  if (!findRulesTab(spreadsheet)) {
    refuse("not set up", "This spreadsheet is not set up for Whetstone yet. Choose Whetstone > Set up.");
  }
  return refuse(
    "damaged layout",
    `The hidden ${JOURNAL_TITLE} tab has been deleted, or set-up did not finish. To make it anew, ${CHOOSE_MEND}. No figure is lost.`,
  );
}

/**
 * Whetstone's tabs, as one run sees them. Each is found and read when it is first needed. Nothing here needs the
 * headers to be in order, so a save that hit a header by mistake can be repaired through it.
 */
export class Tabs {
  readonly game: Game;
  readonly specs: Record<AnyTab, TabSpec>;
  /** Starts as the Journal has it. This run adds what it learns, and a save writes it back. */
  lastSeen: LastSeen;
  /** True once a tab has been found under a new id. The formulas that referred to the old one are then broken. */
  hasAdopted = false;
  private readonly sheets = new Map<AnyTab, Sheet>();
  private readonly titles = new Map<AnyTab, string>();
  private readonly readings = new Map<AnyTab, TabReading>();
  private readonly forgotten = new Set<AnyTab>();
  private openedLog?: Log;
  private openedSaves?: FinishedSaves;

  constructor(
    readonly spreadsheet: Spreadsheet,
    readonly journal: Journal = Journal.find(spreadsheet) ?? refuseWithoutJournal(spreadsheet),
  ) {
    this.game = gameNamed(journal.read().game);
    this.lastSeen = journal.read().lastSeen;
    this.specs = tabSpecs(this.game, this.lastSeen.columns);
  }

  /** False for a layout so old that it must be upgraded first. */
  get isPlayable(): boolean {
    return this.journal.read().layout >= OLDEST_PLAYABLE_LAYOUT;
  }

  get finishedSaves(): FinishedSaves {
    this.openedSaves ??= new FinishedSaves(this.journal.read().id);
    return this.openedSaves;
  }

  /** The Journal's first row, or nothing if this run knows the tab better than that does. */
  mirrorsOf(tab: AnyTab): unknown[] {
    return this.forgotten.has(tab) || this.readings.has(tab) ? [] : this.journal.firstRow;
  }

  get log(): Log {
    const convert = (entry: SavedEntry) => convertEntry(this.game, entry, this.journal.read());
    this.openedLog ??= new Log(this.sheet("log"), convert, mirroredCells(this.mirrorsOf("log"), "log header"));
    return this.openedLog;
  }

  sheet(tab: AnyTab): Sheet {
    return cached(
      this.sheets,
      tab,
      () => this.spreadsheet.getSheetById(this.journal.read().tabs[tab] ?? -1) ?? this.adopt(tab),
    );
  }

  title(tab: AnyTab): string {
    return cached(this.titles, tab, () => this.sheet(tab).getName());
  }

  reading(tab: AnyTab): TabReading {
    return cached(this.readings, tab, () => new TabReading(this.sheet(tab), this.specs[tab]));
  }

  contents(tab: AnyTab): TabContents {
    return tab === "log" ? this.log.contents() : this.reading(tab).contents();
  }

  /** Makes the next question read the tab again. Google answers from its cache unless a flush has come first. */
  forget(tab: AnyTab): void {
    if (tab === "log") this.openedLog?.forget();
    this.readings.delete(tab);
    this.forgotten.add(tab);
  }

  /**
   * A tab that was deleted and brought back has a new id, and so may the tabs of a copied file. One with the old name
   * and all of the headers is taken for it. One with another name may be an old backup, so that is left to Mend.
   */
  private adopt(tab: AnyTab): Sheet {
    const { title: usualTitle, headers } = this.specs[tab];
    const title = this.lastSeen.titles[tab] ?? usualTitle;
    const namesake = this.spreadsheet.getSheetByName(title);
    if (namesake && hasHeaders(namesake, headers)) {
      this.hasAdopted = true;
      return namesake;
    }
    const [lookalike] = lookalikes(this.spreadsheet, headers);
    const otherwise = lookalike ? `to use ${quote(lookalike.getName())} in its place` : "for a new, empty one";
    return refuse(
      "damaged layout",
      `The ${title} tab has been deleted. Bring it back with Edit > Undo or File > Version history. Or, ${otherwise}, ${CHOOSE_MEND}.`,
    );
  }
}
