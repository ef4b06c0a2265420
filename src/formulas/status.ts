import { oldStatusInputs } from "../migrations/convert";
import type { Cell } from "../rules/basics/cells";
import { catchRefusal, refuse, unlessRefused } from "../rules/basics/refusal";
import { capitalize, quote } from "../rules/basics/words";
import type { Campaign, Tab, Table } from "../rules/campaign/campaign";
import { CHOOSE_MEND, TABS } from "../rules/campaign/campaign";
import { type CampaignEditor, nameOf } from "../rules/campaign/editor";
import { realignHiddenCells } from "../rules/campaign/hidden-cells";
import { playStatus } from "../rules/campaign/play-status";
import { charactersOn } from "../rules/campaign/sides";
import { MARKS, STATUS_COLUMNS, warning } from "../rules/campaign/status-columns";
import {
  bodyOf,
  HEADER_DEPTH,
  headersOf,
  likeliestHeader,
  type OwnTabs,
  RULES_HEADERS,
  rowsOf,
} from "../rules/campaign/tabs";
import { gameIn, inEditionOf, openEditor } from "../rules/games";
import { rulesForFormula } from "../rules/settings-memory";
import type { Formula } from "./formula";
import { type RangeValues, rangeOf } from "./ranges";

type Titles = (tab: Tab) => string;

/** Rebuilds one tab from the whole columns that a status formula is given. Each is known by its header, so any order will do. */
function tableFrom(columns: RangeValues[], tab: Tab, title: string, headers: string[]): Table & { first: number } {
  const topRows = Array.from({ length: HEADER_DEPTH }, (_, row) => columns.map((column) => column[row]?.[0]));
  const { row, columns: indexes } = likeliestHeader(topRows, headers);
  const ours = headers.map(
    (header, index) =>
      columns[indexes[index] ?? -1] ??
      refuse(
        "damaged layout",
        `The ${quote(header)} column of ${title} is missing. Type its header back, or use Edit > Undo, or ${CHOOSE_MEND}.`,
      ),
  );
  let height = 0;
  for (const column of ours) {
    let last = column.length;
    while (last > height && column[last - 1]?.[0] === "") last--;
    height = Math.max(height, last);
  }
  const values = Array.from({ length: height }, (_, n) => ours.map((column) => column[n]?.[0]));
  const body = bodyOf(values, { row, columns: ours.map((_, n) => n) });
  return { title, columnLetters: {}, rows: rowsOf(tab, title, headers, body, row + 2), first: row + 2 };
}

/** The campaign in a status formula's arguments, and the sheet row just below each tab's header. */
function readInputs(columns: RangeValues[], titleOf: Titles, tabs: OwnTabs) {
  const rules = rulesForFormula(tableFrom(columns, "rules", titleOf("rules"), RULES_HEADERS), tabs);
  const game = inEditionOf(rules, gameIn(rules));
  const old = oldStatusInputs(
    game,
    rules,
    columns.flatMap((column) => column.slice(0, HEADER_DEPTH).flat()),
  );
  // A formula that was written before a column was added is not handed that column.
  const isShort = columns.length < TABS.flatMap((tab) => headersOf(game, tab)).length;
  const given = isShort ? tabs.layout()?.columns : undefined;
  const headersOn = (tab: Tab) =>
    old?.columns[tab] ?? headersOf(game, tab).filter((header) => given?.[tab].includes(header) ?? true);
  const tableOn = (tab: Tab) => tableFrom(columns, tab, titleOf(tab), headersOn(tab));
  const [party, gear] = [tableOn("party"), tableOn("gear")];
  const campaign: Campaign = { game: game.name, rules, party, gear, catalog: tableOn("catalog") };
  realignHiddenCells(gear.rows, game);
  return {
    editor: openEditor(old?.convert(campaign) ?? campaign),
    firstRows: { party: party.first, gear: gear.first },
  };
}

type Filler = (editor: CampaignEditor, firstRows: Record<"party" | "gear", number>) => Cell[][];

const statusColumns =
  (tab: "party" | "gear"): Filler =>
  (editor, firstRows) => {
    const headers = STATUS_COLUMNS[tab].columns(editor.game).map(({ header }) => header);
    const lines: Cell[][] = [headers];
    for (const row of editor.rows(tab)) {
      while (lines.length <= row.sheetRow - firstRows[tab]) lines.push(headers.map(() => ""));
      lines.push(STATUS_COLUMNS[tab].cells(editor, row));
    }
    return lines;
  };

const playTable: Filler = (editor) => [
  ["Name on Play", "Status"],
  ...charactersOn(editor, "party").map((character) => [nameOf(character), playStatus(editor, character)]),
];

function statusFormula(summary: string, fill: Filler): Formula {
  return {
    summary,
    parameters: [
      {
        name: "columns",
        help: "The input columns of the Rules, Party, Gear and Catalog tabs: each whole, as its own argument, in any order.",
      },
    ],
    call(args, tabs) {
      const columns = () => args.map((argument) => rangeOf("A column", argument) ?? [[argument]]);
      function statusOf(titleOf: Titles): Cell[][] {
        const { editor, firstRows } = readInputs(columns(), titleOf, tabs);
        return fill(editor, firstRows);
      }
      // A thrown message would show only on hover, so a refusal goes in the cell.
      const statusWith = (titleOf: Titles) =>
        catchRefusal(
          () => statusOf(titleOf),
          ({ message }) => [[warning(message)]],
        );
      // Only a problem names a tab, so only then is Google asked what the tabs are called.
      const usual = statusWith(capitalize);
      if (!usual.some((cells) => String(cells[cells.length - 1]).includes(MARKS.problem))) return usual;
      const titleOf = (each: Tab) => unlessRefused(() => tabs.title(each)) ?? capitalize(each);
      return TABS.every((each) => titleOf(each) === capitalize(each)) ? usual : statusWith(titleOf);
    },
  };
}

const IN_HEADER = "Set-up writes it, in the header row.";

export const GEAR_STATUS = statusFormula(
  `Fills the derived columns of the Gear tab. ${IN_HEADER}`,
  statusColumns("gear"),
);
export const PARTY_STATUS = statusFormula(
  `Fills the derived columns of the Party tab. ${IN_HEADER}`,
  statusColumns("party"),
);
export const PLAY_STATUS = statusFormula(
  "Works out what the Play tab shows for each character. Set-up writes it, on the hidden Journal tab.",
  playTable,
);
