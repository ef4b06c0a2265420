// A block shows whoever is named in its first cell, so that cell must follow when the character is renamed.
import { normalize } from "../../rules/basics/cells";
import { hasTimeFor, SLOW_MS } from "../tabs/deadline";
import { flushOrRejection, literal, type Range } from "../tabs/sheets";
import type { Tabs } from "../tabs/tabs";
import { NOT_IN_PARTY } from "./block";

/** `lookUp` is the block's formula that holds NOT_IN_PARTY. It says where the name is, wherever that has moved. */
function renameBlock(lookUp: Range, from: string, to: string): void {
  const [, address] = /^=XLOOKUP\(([$A-Z]+[$\d]+)[,;]/.exec(lookUp.getFormula()) ?? [];
  const cell = address ? lookUp.getSheet().getRange(address) : undefined;
  if (!cell || normalize(cell.getValue()) !== normalize(from) || cell.getFormula()) return;
  // A protected block keeps the old name, and says that nobody has it.
  flushOrRejection(() => cell.setValue(literal(to)));
}

/** Follows the renames that the Journal lists, as far as there is time. Call it under the lock. */
export function renameBlocks({ journal, spreadsheet }: Tabs): void {
  const hasTime = () => hasTimeFor(SLOW_MS.commit);
  if (!journal.read().renamed.length || !hasTime() || !journal.canWrite()) return;
  const lookUps = spreadsheet.createTextFinder(NOT_IN_PARTY).matchFormulaText(true).findAll();
  // Each rename is struck off before the next, which may give its old name to somebody else.
  for (const [from, to] of journal.read().renamed) {
    for (const lookUp of lookUps) {
      if (!hasTime()) return;
      renameBlock(lookUp, from, to);
    }
    journal.write({ ...journal.read(), renamed: journal.read().renamed.slice(1) });
  }
  SpreadsheetApp.flush();
}
