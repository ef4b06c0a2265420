// Set-up and Mend are one routine, which makes whatever of today's layout is missing. It can be killed and run again.
import { NAME, OWNER } from "../../rules/campaign/columns";
import { cellsUnder, type Layouts } from "./columns";
import type { Inspection } from "./inspect";
import { blankJournalTab, namesOnParty, openJournal, recordLayout, writeJournalFormulas } from "./journal-tab";
import { layTabs } from "./lay-tabs";
import { nameColumns } from "./named-ranges";
import { writePlayFormulas } from "./play-tab";
import { layStatusColumns } from "./status-columns";
import { offer } from "./style";

/** Writes all that ties the tabs together, and last tells the Journal of them. Returns what it mended, and what it could not. */
export function connectTabs(site: Inspection, layouts: Layouts): string[] {
  const { spreadsheet, game } = site;
  const { party, gear, play } = layouts;
  const statusNotes = layStatusColumns(game, layouts);
  const home = site.journal ?? blankJournalTab(spreadsheet);
  const nameNotes = nameColumns(spreadsheet, layouts);
  const journal = openJournal(home);
  const playNotes = writePlayFormulas(play, journal);
  writeJournalFormulas(journal, game, layouts);
  const isNewSource = !journal.state || party.made.includes(NAME.header);
  if (isNewSource || gear.made.includes(OWNER.header)) offer(cellsUnder(gear, OWNER.header), namesOnParty(journal));
  recordLayout(journal, site, layouts);
  return [...statusNotes, ...nameNotes, ...playNotes];
}

/** Call it under the lock, and flush afterwards: its last writes are left in the buffer. */
export function layOut(site: Inspection): { layouts: Layouts; notes: string[] } {
  const journalNotes = site.journal?.state ? [] : ["Made the hidden Journal anew."];
  const { layouts, notes } = layTabs(site);
  return { layouts, notes: [...journalNotes, ...notes, ...connectTabs(site, layouts)] };
}
