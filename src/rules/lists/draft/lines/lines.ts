// Turns each row that is not part of a table into one line of plain text.
import { type Dictionary, namesArms, opensWithItem, roleOf } from "../../common/dictionary";
import { withoutBullet, withoutMarkup } from "../../common/markup";
import { filledCells, type ListRow, LONGEST_LINE } from "../../common/rows";
import { scoresIn } from "../../common/scores";
import type { ListTable } from "../../exact/tables";
import { type LabelledText, splitAtLabels } from "./labels";
import { type SectionHeading, sectionHeadingIn } from "./section-headings";

export interface TextLine {
  row: number;
  /** Without its Markdown or bullet. Cells are joined by bars, and a label's cell to its value's by a colon. */
  text: string;
  /** 1 for "#", 2 for "##" or a wiki's "==", and so on. 0 if it is not marked as a heading. */
  level: number;
  followsGap: boolean;
  fields: LabelledText[];
  scores: string[];
  /** Set if it is the heading of a part of a sheet. */
  opens?: SectionHeading;
}

export type Block = TextLine | ListTable;

/** The line that names an owner: the name as it is written there, and what else the line says. */
export interface NamingLine {
  line: TextLine;
  name: string;
  rest: string;
}

/** One owner's part of a list. */
export interface Passage {
  /** Blank for nobody. */
  owner: string;
  /** A label or a stat block shows them to be somebody, even with no gear. */
  isSurelyCharacter: boolean;
  naming?: NamingLine;
  blocks: Block[];
}

export const isSetOff = (line: TextLine) => line.followsGap || line.level > 0;

/** A line that is bold and no more counts as a heading below any that "#" marks. */
const BOLD_LEVEL = 7;

export function textLineOf(dictionary: Dictionary, row: ListRow): TextLine {
  const [first = "", ...others] = filledCells(row).map((cell) => cell.slice(0, LONGEST_LINE));
  const hashes = /^#+(?= )|^={2,6}(?!=)/.exec(first)?.[0].length ?? 0;
  const cells = [withoutBullet(first.slice(hashes).trim()), ...others].map(plainWords).filter(Boolean);
  const text = joinCells(dictionary, cells);
  const level = hashes || (!others.length && /^\*\*[^*]+\*\*:?$/.test(first) ? BOLD_LEVEL : 0);
  const { number, followsGap } = row;
  return {
    row: number,
    text,
    level,
    followsGap,
    fields: splitAtLabels(dictionary, text),
    scores: scoresIn(text, dictionary.patterns),
    opens: sectionHeadingIn(dictionary, text, level > 0, followsGap),
  };
}

/** Ruled lines, dots that lead to a figure, and the boxes that some sheets are drawn in. */
const RULING = /^\.?[-=_~*]{2,}|[-=_~*]{2,}\.?$|\.{4,}|[\u2500-\u257f]+/g;
/** A line of JSON opens with a quoted key, or is one quoted value. */
const JSON_LINE = /^"[\w ]+": |^"[^"]*",$/;
/** A thing on one line, as YAML and JSON write it: "{ name: Dagger, qty: 2 }". The groups are its name and the rest. */
const RECORD = /^\{ ?"?name"?: ?"?([^,"}]*)"?,? ?(.*?) ?\},?$/;
/** Square or curly brackets with a word in them. The "[14]" beside an armor class has none. */
const OTHER_BRACKETS = /[[{](?=[^[\]{}]*?[a-z]{3})([^[\]{}]*)[\]}]/gi;

function plainWords(cell: string): string {
  const [, name, fields = ""] = RECORD.exec(cell) ?? [];
  const remarks = fields.replace(/[":]/g, "").replace(/\b(?:plus|bonus) \+?(?=[1-9])/, "+");
  if (name) return remarks ? `${name.trim()} (${remarks})` : name.trim();
  return withoutMarkup(JSON_LINE.test(cell) ? cell.replace(/["[\]{}]|,$/g, "") : cell)
    .replace(OTHER_BRACKETS, "($1)")
    .replace(RULING, " ")
    .replace(/\n| · /g, "; ")
    .replace(/ +/g, " ")
    .trim();
}

function joinCells(dictionary: Dictionary, cells: string[]): string {
  const isWholeNumber = (cell: string | undefined) => cell !== undefined && /^\d{1,2}$/.test(cell);
  const hasOneNumber = cells.filter((cell) => /^[-+]?\d\S*$/.test(cell)).length === 1;
  const joined: string[] = [];
  for (let index = 0; index < cells.length; index++) {
    const [cell = "", next] = cells.slice(index, index + 2);
    const [item, number] = isWholeNumber(cell) ? [next ?? "", cell] : [cell, next];
    if (hasOneNumber && isWholeNumber(number) && !item.endsWith(":") && opensWithItem(dictionary, item)) {
      // The reader of names knows when a bare number is a count, and asks when it is not.
      joined.push(number === "1" ? item : `${item} ${number}`);
      index++;
    } else if (next !== undefined && isLabelCell(dictionary, cell, next)) {
      joined.push(`${cell.replace(/:$/, "")}: ${next}`);
      index++;
    } else joined.push(cell);
  }
  return joined.join(" | ");
}

function isLabelCell(dictionary: Dictionary, cell: string, next: string): boolean {
  if (next.endsWith(":")) return false;
  if (cell.endsWith(":")) return true;
  if (!roleOf(dictionary, cell)) return false;
  // "Shield" is a label before "large" or "none", and an item before "spear" or a price.
  return !opensWithItem(dictionary, cell) || !(namesArms(dictionary, next) || /^[-+]?\d/.test(next));
}
