// Reads the cells of one row of a table, which may be one item or all that a character has.
import { capitalize, quote } from "../../basics/words";
import { doubtOf } from "../../names/doubts";
import { blankItem, isSetAside, type ParsedItem } from "../../names/parsed-item";
import { type Place, placeIn } from "../../names/places";
import { type Dictionary, isArms, isLooserFor, opensWithItem } from "../common/dictionary";
import { type Finding, figureFinding, itemFinding, unusedFinding } from "../common/findings";
import { hasRole, holdsGear } from "../common/headings";
import { withoutMarkup } from "../common/markup";
import type { ListRow } from "../common/rows";
import { protectionOf, traitsIn } from "../common/statistics";
import { amountIn, isNoOrNothing, isNothing, isYes, wholeNumberIn } from "../common/values";
import { hasOwners, type TableColumn } from "./columns";
import { mentionsWear, withDamageAsked, withWearCell } from "./wear";

/** A cell that is not blank, with what is known of its column. */
type FilledCell = Partial<TableColumn> & { index: number; heading: string; text: string };

/** A finding, with the index of its cell. */
type CellFinding = Finding & { index: number };

interface CellItem {
  index: number;
  parsed: ParsedItem;
}

/** A number, a date or a checkbox. */
const NOT_WORDS = /^(?:[\d\s.,:/+-]+|true|false)$/i;
/** A note that opens by telling of magic or silver. */
const MAGIC_NOTE = /^(?:[+-]\d|cursed|magic(?:al)?\b(?!.us)|silver(?:ed)?$)/i;

export function readRow(dictionary: Dictionary, row: ListRow, columns: TableColumn[]): CellFinding[] {
  const cells = row.cells.flatMap((text, index): FilledCell[] => {
    const column = columns.find((each) => each.index === index);
    return text && column?.role !== "owner" ? [{ heading: "", ...column, index, text: withoutMarkup(text) }] : [];
  });
  const gearCells = cells.filter((cell) => namesSomething(cell));
  const details = cells.filter((cell) => !gearCells.includes(cell));
  const isOneItem = columns.filter(({ role }) => holdsGear(role)).length === 1;

  let items = gearCells.flatMap((cell) => {
    const own = details.filter(({ describes }) => isOneItem || describes === cell.index);
    return readGearCell(dictionary, cell, own).map((parsed): CellItem => ({ index: cell.index, parsed }));
  });
  const others: CellFinding[] = [];
  for (const cell of details) {
    const described = items.filter(({ index }) => cell.describes === undefined || cell.describes === index);
    const changed = withDetail(
      dictionary,
      cell,
      described.map(({ parsed }) => parsed),
    );
    if (changed) items = items.map((item) => ({ ...item, parsed: changed[described.indexOf(item)] ?? item.parsed }));
    // Beside a lone item, a figure is what the item demands or costs, unless the row has an owner too.
    else if (hasOwners(columns) || !items.length || !cell.statistic) {
      const findings = readOtherCell(
        dictionary,
        cell,
        items.map(({ parsed }) => parsed),
        isOneItem,
      );
      others.push(...findings.map((finding) => ({ ...finding, index: cell.index })));
    }
  }
  const counted = items.map(({ index, parsed }) => ({
    ...(parsed.count ? itemFinding(parsed) : unusedFinding(parsed.text, "Its quantity is 0. Raise it to bring it in.")),
    index,
  }));
  return [...counted, ...others].sort((a, b) => a.index - b.index);
}

/** Under "Shield" or "Helm", a yes or a plus is enough to say that there is one. */
function namesSomething({ role, text }: FilledCell): boolean {
  if (!holdsGear(role) || isNoOrNothing(text)) return false;
  return !NOT_WORDS.test(text) || (hasRole(role, "shield", "helm") && (isYes(text) || /^\+\d$/.test(text)));
}

function readGearCell(dictionary: Dictionary, { text, role }: FilledCell, details: FilledCell[]): ParsedItem[] {
  const { itemsIn } = dictionary;
  let words = role && hasRole(role, "shield", "helm") && isYes(text) ? role : text;
  // The heading finishes the name, before any plus: "large" under Shield, "ring +1" under Armor.
  if (hasRole(role, "shield", "helm", "armor") && !opensWithItem(dictionary, words)) {
    const finished = words.replace(/(?= ?\+\d$)|$/, ` ${role}`);
    if (opensWithItem(dictionary, finished)) words = finished;
  }
  const [first, ...rest] = itemsIn(words);
  if (!first) return [];
  if (!rest.length) return itemsIn(words + details.map((cell) => wordsAddedBy(dictionary, cell, first)).join(""));
  // With a count beside it, an item and something strange after a comma are one item: "Spear, boar".
  const isOneName =
    details.some((cell) => cell.role === "count") && text.includes(",") && rest.every(({ doubt }) => doubt?.unknown);
  if (!isOneName) return [first, ...rest];
  const whole = { ...blankItem(text), label: text };
  const trouble = "is not in the tables. Say which item it is, or what it counts as.";
  return [{ ...whole, doubt: { ...doubtOf(whole, trouble, first.name ? [first.text] : []), unknown: true } }];
}

const priceIn = (text: string) => amountIn(text.replace(/^[$£€] ?/, ""));

/** What a column of pluses, ratings, prices or notes adds to the item's own words. */
function wordsAddedBy(dictionary: Dictionary, { role, text }: FilledCell, item: ParsedItem): string {
  const { typedFigures, ratingUnit } = dictionary.vocabulary;
  if (isNoOrNothing(text)) return "";
  // A rating or a plus may make armor of what would be set aside.
  if (role === "rating" && typedFigures.includes("rating")) return ` (${text} ${ratingUnit?.[1]})`;
  if (role === "plus") return plusWords(text, item);
  if (item.other) return "";
  if (role === "price" && typedFigures.includes("price") && priceIn(text) !== undefined)
    return ` (${priceIn(text)} gp)`;
  // "Fang" in one column may be a "long sword +1" in the next.
  const namesIt = item.doubt?.unknown && opensWithItem(dictionary, text);
  return hasRole(role, "notes", "class") && (namesIt || MAGIC_NOTE.test(text)) ? ` (${text})` : "";
}

function plusWords(text: string, item: ParsedItem): string {
  const plus = amountIn(text);
  if (plus === undefined) return isYes(text) ? " (magic)" : ` (${text})`;
  if (plus === item.plus) return "";
  // A second plus would be passed over. Written as a minus, the one that disagrees is asked about.
  return item.plus ? ` (-${plus})` : ` +${plus}`;
}

/** The items with a cell's place, wear or count on them. Undefined if the cell gives them none of those. */
function withDetail({ vocabulary }: Dictionary, cell: FilledCell, items: ParsedItem[]): ParsedItem[] | undefined {
  const { role, text, heading } = cell;
  if (!items.length) return undefined;
  const place = placeGivenBy(cell);
  if (place) return items.map((item) => ({ ...item, place }));
  const givesWear =
    role === "wear" ||
    (role === "status" && items.length === 1) ||
    (hasRole(role, "notes", "status", "possibleWear") && mentionsWear(text, vocabulary));
  if (givesWear) return withWearCell(items, text, heading, vocabulary);
  if (role === "possibleWear") return withDamageAsked(items, text, heading, vocabulary);
  return role === "count" && !isNothing(text) ? items.map((item) => withCount(item, text)) : undefined;
}

/** A cell may name a place, or say yes under a heading that names one. */
function placeGivenBy({ role, text, heading }: FilledCell): Place | undefined {
  if (!hasRole(role, "place", "status", "equipped", "notes")) return undefined;
  if (isYes(text)) return role === "equipped" ? "in use" : placeIn(heading);
  return role === "equipped" && isNoOrNothing(text) ? "carried" : placeIn(text);
}

function withCount(item: ParsedItem, text: string): ParsedItem {
  const count = wholeNumberIn(text.replace(/^[x×] ?| ?[x×]$/i, ""));
  if (count === 0) return { ...item, count };
  if (isSetAside(item) || count === item.count || count === 1) return item;
  if (count && item.count === 1) return { ...item, count, piece: item.piece ?? item.text };
  return { ...item, doubt: doubtOf(item, `has ${quote(text)} for its quantity. Give one whole number, in one place.`) };
}

/** A cell that gave the row's items no place, wear or count. It is a figure about their owner, or is left out. */
function readOtherCell(dictionary: Dictionary, cell: FilledCell, items: ParsedItem[], isOneItem: boolean): Finding[] {
  const { vocabulary, itemsIn } = dictionary;
  const { role, statistic, text, heading } = cell;
  const protection = protectionOf(vocabulary);
  const moreArms = () =>
    (/\p{L}{3}/u.test(text) ? itemsIn(text) : []).filter(
      (found) => isArms(found, vocabulary) && !items.some((item) => isLooserFor(found, item)),
    );
  // "4 (chain & shield)" may be all that a row says of its armor.
  if (statistic === protection) return [figureFinding(statistic, text), ...moreArms().map(itemFinding)];
  if (statistic) return [figureFinding(statistic, text)];
  if (role === "class") return traitsIn(text, vocabulary);
  if (isNoOrNothing(text) || hasRole(role, "skills", "player") || (cell.isPicked === true && role === "unused"))
    return [];
  if (role === "armor" && protection.words.includes("armor")) return [figureFinding(protection, text)];
  if (!holdsGear(role) && moreArms().length) {
    const why = heading
      ? `It stands under ${quote(heading)}, which is no heading for gear.`
      : `Column ${cell.index + 1} has no heading.`;
    return [unusedFinding(text, why, true)];
  }
  const why = whyNotUsed(dictionary, cell, items, isOneItem);
  return why ? [unusedFinding(text, why)] : [];
}

/** Undefined for a cell that went into its item's words, or whose whole column is shown as not used. */
function whyNotUsed(dictionary: Dictionary, cell: FilledCell, items: ParsedItem[], isOneItem: boolean) {
  const { typedFigures, ratingUnit } = dictionary.vocabulary;
  const { role, text, heading, describes } = cell;
  if (holdsGear(role)) return `It names no item. Write the item's name under ${quote(heading)}.`;
  if (cell.key === undefined) return `Column ${cell.index + 1} has no heading.`;
  if (role === "place") return "It is no place. Write in use, carried or stored.";
  if (role === "possibleWear") return /^\d+$/.test(text) ? "If it is wear, read its column as “Wear”." : undefined;
  const isFigure = role === "plus" || ((role === "rating" || role === "price") && typedFigures.includes(role));
  if (!isFigure && !hasRole(role, "count", "wear", "status", "equipped", "notes")) return undefined;
  if (!items.length) return "Its row names no item.";
  if (!isFigure) return items.some((item) => item.text.includes(text)) ? undefined : "It gives no plus, wear or place.";
  if (role === "price" && priceIn(text) === undefined) return "The price is no plain figure in gp. Write it like 12.5.";
  const isTaken = isOneItem ? items.length === 1 : describes !== undefined;
  const figure = role === "rating" ? capitalize(ratingUnit?.[1] ?? role) : role;
  return isTaken ? undefined : `Its row has several items. Write each one's ${figure} beside it.`;
}
