import { TABS, type Tab } from "../../rules/campaign/campaign";
import { ID, ITEM, ITEM_NAME, NAME, OWNER, SETTING } from "../../rules/campaign/columns";
import type { Game } from "../../rules/campaign/game";
import { STATUS_COLUMNS } from "../../rules/campaign/status-columns";
import { columnsOf, type Layout, RULES_HEADERS } from "../../rules/campaign/tabs";
import { ACTION, MEMO, playHeadings, STATUS } from "./play-columns";

/** The tabs that people see: those that the rules read, the Log, and the phones' screen. */
export type AnyTab = Tab | "log" | "play";
export const ALL_TABS: AnyTab[] = [...TABS, "log", "play"];

export interface Heading {
  header: string;
  width: number;
  note: string;
  hidden?: boolean;
}

/** All that reading, saving and mending know about one tab. */
export interface TabSpec {
  /** The name that set-up gives it. */
  title: string;
  /** The columns that set-up lays out. */
  headings: Heading[];
  /** The headers without which the tab cannot be read. */
  headers: string[];
  /** The column that tells a row from the others. It is written first, so a half-written new row can be recognised. */
  key: string;
  /** The columns by which a message names a row. */
  names: string[];
  /** The column in which a player picks, and one that changes with each answer. They are written last, in this order. */
  pick?: [action: string, memo: string];
  /** The formula in the header row that fills the status columns. */
  status?: { formula: string; headings: Heading[] };
  /** A column in which every row has the same formula of Whetstone's. */
  formulaColumn?: string;
  /** It has no spare columns, so that a swipe cannot scroll it sideways. */
  isForPhones?: boolean;
  /** The empty rows kept below the last one. Each of their cells is sent to the status formulas, so they are few. */
  spareRows?: number;
}

const LOG_HEADINGS: Heading[] = [
  { header: "No.", width: 48, note: "Sort by this to put the Log back in order." },
  { header: "When", width: 124, note: "By the spreadsheet's time zone." },
  { header: "Day", width: 44, note: "The game day." },
  { header: "Who", width: 96, note: "The character concerned." },
  { header: "What", width: 190, note: "What happened." },
  { header: "Dice", width: 290, note: "Each die, the number needed and why. The table's own dice are marked (typed)." },
  {
    header: "Result",
    width: 330,
    note: "What came of it. Sort or delete rows at will: only undo and history use them.",
  },
  { header: "Record", width: 100, note: "What undo needs.", hidden: true },
];
export const LOG_HEADERS = LOG_HEADINGS.map(({ header }) => header);

const MEANING: Heading = { header: "Meaning", width: 720, note: "What it does, and where it comes from." };

/** With `given`, the columns that a spreadsheet has not been given yet are left out. */
export function tabSpecs(game: Game, given?: Layout["columns"]): Record<AnyTab, TabSpec> {
  function columns(tab: Tab) {
    const headings = columnsOf(game, tab).filter(({ header }) => given?.[tab].includes(header) ?? true);
    return { headings, headers: headings.map(({ header }) => header) };
  }
  const status = (tab: keyof typeof STATUS_COLUMNS) => ({
    formula: STATUS_COLUMNS[tab].formula,
    headings: STATUS_COLUMNS[tab].columns(game),
  });
  return {
    party: {
      title: "Party",
      ...columns("party"),
      key: NAME.header,
      names: [NAME.header],
      status: status("party"),
      spareRows: 30,
    },
    gear: {
      title: "Gear",
      ...columns("gear"),
      key: ID.header,
      names: [OWNER.header, ITEM.header],
      status: status("gear"),
      spareRows: 100,
    },
    play: {
      title: "Play",
      headings: playHeadings(game),
      headers: playHeadings(game).map(({ header }) => header),
      key: NAME.header,
      names: [NAME.header],
      pick: [ACTION.header, MEMO.header],
      formulaColumn: STATUS.header,
      isForPhones: true,
      spareRows: 30,
    },
    log: { title: "Log", headings: LOG_HEADINGS, headers: LOG_HEADERS, key: "Record", names: ["No.", "What"] },
    rules: {
      title: "Rules",
      headings: [...columnsOf(game, "rules"), MEANING],
      headers: RULES_HEADERS,
      key: SETTING.header,
      names: [SETTING.header],
      spareRows: 10,
    },
    catalog: {
      title: "Catalog",
      ...columns("catalog"),
      key: ITEM_NAME.header,
      names: [ITEM_NAME.header],
      spareRows: 20,
    },
  };
}
