// Each dropdown on the Play tab takes its entries from a row of the Journal. So a save changes any number of lists with
// one write, and without reading the Play tab.
import type { Campaign, Row } from "../../../rules/campaign/campaign";
import type { CampaignEditor } from "../../../rules/campaign/editor";
import { playList } from "../../../rules/commands/play-list";
import { openEditor } from "../../../rules/games";
import { LIST_LENGTH } from "../../tabs/journal";
import { ACTION } from "../../tabs/play-columns";
import {
  areListsInPlace,
  listLabel,
  memoOn,
  type PlayRow,
  playersIn,
  playGrid,
  playRows,
  rowsOn,
} from "../../tabs/play-rows";
import type { Tabs } from "../../tabs/tabs";

/** The last entry of each page of a list that is too long for one. */
export const MORE = "More…";

/** The pages of a row's list. Those after `lastWanted`, counted from 0, may be missing or cut short. */
export function pagesFor(editor: CampaignEditor, row: PlayRow, lastWanted = Infinity): string[][] {
  // The one extra entry shows whether the list goes on.
  const wanted = (lastWanted + 1) * LIST_LENGTH + 1;
  const labels = playList(editor, editor.findCharacter(row.id) as Row, memoOn(row).entry, wanted).map(
    ({ label }) => label,
  );
  if (labels.length <= LIST_LENGTH) return [labels];
  const size = LIST_LENGTH - 1;
  return Array.from({ length: Math.ceil(labels.length / size) }, (_, n) => [
    ...labels.slice(n * size, (n + 1) * size),
    MORE,
  ]);
}

function listsFor(rows: PlayRow[], campaign: Campaign): string[][] {
  const editor = openEditor(campaign);
  return rows.map((row) => {
    const pages = pagesFor(editor, row, memoOn(row).page);
    return [listLabel(row), ...(pages[memoOn(row).page] ?? pages[0] ?? [])];
  });
}

/** The step that points each of these rows' dropdowns at its list. Undefined if they are protected from this person. */
function prepareDropdowns(tabs: Tabs, rows: PlayRow[]): (() => void) | undefined {
  const grid = playGrid(tabs);
  const { firstRow, body, reading } = grid;
  if (!body.length) return () => undefined;
  const cells = reading.sheet.getRange(firstRow, grid.columnOf(ACTION.header) + 1, body.length, 1);
  if (!cells.canEdit()) return undefined;
  const dropdowns = tabs.journal.dropdowns(rows.length);
  const rules = new Map(rows.map(({ sheetRow }, n) => [sheetRow, dropdowns[n]]));
  return () => cells.setDataValidations(body.map((_, n) => [rules.get(firstRow + n) ?? null]));
}

/** Works out the lists, and returns the step that buffers their writes. Undefined if they are right already. */
export function prepareLists(tabs: Tabs, campaign: Campaign): (() => void) | undefined {
  const { journal } = tabs;
  const players = playersIn(campaign);
  const isPlayer = ({ id }: PlayRow) => players.has(id);
  const haveMoved = !areListsInPlace(tabs, playRows(tabs).filter(isPlayer));
  const rows = (haveMoved ? rowsOn(playGrid(tabs)) : playRows(tabs)).filter(isPlayer);
  const lists = listsFor(rows, campaign);
  if (JSON.stringify(lists) === JSON.stringify(journal.lists)) return undefined;
  const pointDropdowns = haveMoved ? prepareDropdowns(tabs, rows) : () => undefined;
  if (!pointDropdowns) return undefined;
  // The dropdowns go first. If the run dies in between, the old labels show that they must be pointed again.
  return () => {
    pointDropdowns();
    journal.writeLists(lists);
  };
}
