// Goes down a table, and gives each row to its owner.
import { LIMITS } from "../../basics/limits";
import { choicesFor, doubtOf } from "../../names/doubts";
import { isSetAside, type ParsedItem } from "../../names/parsed-item";
import type { Vocabulary } from "../../names/vocabulary";
import { groupIn } from "../common/bands";
import { type Dictionary, namesArms, namesGear } from "../common/dictionary";
import { type OwnedFinding, ownedBy, unusedFinding } from "../common/findings";
import { holdsGear } from "../common/headings";
import { namesIn, splitDescription } from "../common/owner-names";
import { filledCells, isComment, type ListRow, textOf } from "../common/rows";
import { isNothing, wholeNumberIn } from "../common/values";
import { readDescription, readGearLine } from "./gear-line";
import { readRow } from "./row";
import type { ListTable } from "./tables";

const TOTAL = /^\W*(?:(?:grand|sub|party)[- ]?)?(?:totals?|sum)(?: (?:weight|cost|value))?\W*$/i;
const DITTO = /^(?:["〃]|''|ditto)$/i;

/** `firstOwner` has the rows until one names somebody. After that, an owner who is written once holds for the rows below. */
export function readTable(dictionary: Dictionary, table: ListTable, firstOwner: string): OwnedFinding[] {
  const ownerIndex = table.columns.find(({ role }) => role === "owner")?.index ?? -1;
  const rows = table.rows.map((row) => ({ row, apart: readRowApart(dictionary, row, ownerIndex) }));
  const namesOwner = ({ cells }: ListRow) => Boolean(cells[ownerIndex]) && !DITTO.test(cells[ownerIndex] ?? "");
  let ownerText = firstOwner;
  return rows.flatMap(({ row, apart }, index) => {
    if (apart) return apart;
    if (namesOwner(row)) ownerText = row.cells[ownerIndex] ?? "";
    const isNameAlone = namesOwner(row) && filledCells(row).length === 1;
    const next = isNameAlone ? rows.slice(index + 1).find((each) => !each.apart)?.row : undefined;
    if (next && namesOwner(next) && next.cells[ownerIndex] !== ownerText)
      return ownedBy("", row.number, [unusedFinding(ownerText, "No gear or figure goes with it.")]);
    return readOwnedRow(dictionary, table, row, ownerText);
  });
}

/** The findings of a row that is not read by its columns. Undefined for any other. */
function readRowApart(dictionary: Dictionary, row: ListRow, ownerIndex: number): OwnedFinding[] | undefined {
  const [first = "", ...rest] = filledCells(row);
  const leaveOut = (why: string, mayBeGear: boolean) =>
    ownedBy("", row.number, [unusedFinding(textOf(row), why, mayBeGear)]);
  if (isComment(row))
    return leaveOut(
      "It is a comment.",
      rest.some((text) => namesArms(dictionary, text)),
    );
  if ((row.cells[ownerIndex] ?? "").length > LIMITS.letters)
    return leaveOut(`The name has more than ${LIMITS.letters} letters. Shorten it.`, true);
  const isTotal =
    row.cells.some((text) => TOTAL.test(text)) && ![first, ...rest].some((text) => namesGear(dictionary, text));
  if (isTotal) return leaveOut("It is a total.", false);
  return !rest.length && first === row.cells[ownerIndex] ? readGearLine(dictionary, row) : undefined;
}

function readOwnedRow(dictionary: Dictionary, { columns }: ListTable, row: ListRow, ownerText: string): OwnedFinding[] {
  const written = isNothing(ownerText) ? "" : ownerText.replace(/^\*\*(.*)\*\*$|:$/g, "$1").replace(/\s/g, " ");
  const { name, description } = splitDescription(dictionary, written);
  const isRowForOneItem = columns.filter(({ role }) => holdsGear(role)).length <= 1;
  // Where a row has all of somebody's gear, a count before the gear counts people.
  const people = columns.find(({ role, describes }) => role === "count" && describes === undefined && !isRowForOneItem);
  const bandSize = wholeNumberIn(row.cells[people?.index ?? -1] ?? "") ?? 1;
  const names = namesIn(name);
  const owners = bandSize > 1 && names.length === 1 && name && !groupIn(name) ? [`${name} x${bandSize}`] : names;

  const cells = readRow(
    dictionary,
    row,
    columns.filter((column) => column !== people),
  );
  const found = [...(name ? [{ kind: "character" } as const] : []), ...readDescription(dictionary, description)];
  if (!name && !cells.length) return ownedBy("", row.number, [unusedFinding(textOf(row), "It names no gear.")]);
  return owners.flatMap((owner, position) => [
    ...ownedBy(owner, row.number, found),
    ...cells.flatMap(({ index, ...finding }): OwnedFinding[] => {
      const located = { ...finding, owner, row: row.cellRows?.[index] ?? row.number };
      if (located.kind === "unused") return position ? [] : [located];
      if (located.kind !== "item" || !isRowForOneItem) return [located];
      const parsed = shareOf(located.parsed, owners, position, dictionary.vocabulary);
      return parsed ? [{ ...located, parsed }] : [];
    }),
  ]);
}

/** What the owner at `position` gets of a row's item. Its count is shared among those whom the row names. */
function shareOf(item: ParsedItem, owners: string[], position: number, vocabulary: Vocabulary): ParsedItem | undefined {
  const { count } = item;
  const [first = ""] = owners;
  function ask(people: number, cure: string, counts: number[]): ParsedItem {
    const choices = choicesFor(
      item,
      counts.map((each) => ({ count: each })),
      vocabulary,
    );
    const doubt = doubtOf(item, `counts ${count} for ${people} people. ${cure}`, choices);
    return item.doubt || isSetAside(item) ? item : { ...item, count: 1, doubt };
  }
  if (count > 1 && count === groupIn(first)?.count) return ask(count, "Say how many each has.", [1, count]);
  if (owners.length === 1) return item;
  if (count % owners.length === 0) return { ...item, count: count / owners.length, text: item.piece ?? item.text };
  return position ? undefined : ask(owners.length, `Give each a row, or take it as ${first}'s.`, [count]);
}
