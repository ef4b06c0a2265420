// Set-up lays dropdowns and checks on the tabs. The few that depend on the edition are laid again when that changes.
import { COUNTS_AS } from "../../rules/campaign/columns";
import { changeEdition, editionChoices } from "../../rules/campaign/editions";
import type { Grid } from "../tabs/grid";
import { lastingRejection, type Range } from "../tabs/sheets";
import type { Workbook } from "../tabs/workbook";
import { offer, validate } from "./style";

function cellsUnder(grid: Grid, header: string): Range {
  const { sheet } = grid.reading;
  const rows = Math.max(1, sheet.getMaxRows() - grid.firstRow + 1);
  return sheet.getRange(grid.firstRow, grid.columnOf(header) + 1, rows, 1);
}

/** Returns false if Google refused, as it does where a tab is protected. */
export function layEditionChecks({ game, grids }: Workbook): boolean {
  const editions = editionChoices(game).map(({ values }) => changeEdition(game, values));
  const ownColumns = game.partyColumns.filter(
    (column) => !editions.every(({ partyColumns }) => partyColumns.includes(column)),
  );
  return !lastingRejection(() => {
    offer(cellsUnder(grids.catalog, COUNTS_AS.header), game.countsAsChoices());
    for (const { header, cellType } of ownColumns) validate(cellsUnder(grids.party, header), cellType);
  });
}
