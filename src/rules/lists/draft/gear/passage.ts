// Reads one owner's passage, each line as the heading above it directs.
import { quote } from "../../../basics/words";
import { isSetAside } from "../../../names/parsed-item";
import { type Dictionary, isStrange } from "../../common/dictionary";
import { type OwnedFinding, ownedBy, unusedFinding } from "../../common/findings";
import { hasRole, holdsGear, type Role } from "../../common/headings";
import { namesIn } from "../../common/owner-names";
import { textOf } from "../../common/rows";
import { scoresIn } from "../../common/scores";
import { traitsIn } from "../../common/statistics";
import { hasOwners } from "../../exact/columns";
import { readTable } from "../../exact/table";
import type { ListTable } from "../../exact/tables";
import { splitAtLabels } from "../lines/labels";
import type { NamingLine, Passage, TextLine } from "../lines/lines";
import type { SectionHeading } from "../lines/section-headings";
import { readFields } from "./fields";
import { setAside, showsPossession, withLeftovers } from "./leftovers";
import { type DraftFinding, from, type Mention, type TextContext, underHeading } from "./mentions";
import { mergeMentions, type PlacedMention } from "./merge";
import { placeBlocks } from "./sections";

/** A mention has yet to be merged with the others of its item. */
type PassageFinding = OwnedFinding | (Mention & { owner: string; row: number });

export function readPassage(dictionary: Dictionary, passage: Passage, isBareList: boolean): OwnedFinding[] {
  const { owner, naming, isSurelyCharacter, blocks } = passage;
  // In a bare list every line is an item.
  const expectsGear = isBareList && !isSurelyCharacter;
  const context: TextContext = { ...dictionary, owner, isBareList, source: "loose", expectsGear };
  const mentions: PlacedMention[] = [];
  const others: OwnedFinding[] = [];
  for (const { block, heading, part } of placeBlocks(context, blocks)) {
    const readText = (line: TextLine) => {
      const found = line === naming?.line ? readNamingLine(context, naming) : readLine(context, line, heading);
      return ownedBy(owner, line.row, [{ kind: "line", text: line.text } as const, ...found]);
    };
    for (const finding of "text" in block ? readText(block) : readOwnTable(context, block, heading)) {
      if ("source" in finding) mentions.push({ ...finding, part });
      else others.push(finding);
    }
  }
  const findings = [...others, ...mergeMentions(context, mentions)];
  const isCharacter =
    isSurelyCharacter || findings.some((each) => each.owner === owner && showsCharacter(context, each));
  // Only a stat block on one line is the same for each of several people.
  const names = blocks.length === 1 ? namesIn(owner) : [owner];
  return findings.flatMap((finding) => {
    if (finding.owner !== owner) return [finding];
    if (isCharacter) return names.map((name) => ({ ...finding, owner: name }));
    return finding.kind === "line" ? ownedBy("", finding.row, [unusedFinding(finding.text, "It names no gear.")]) : [];
  });
}

function showsCharacter({ owner, vocabulary, isBareList }: TextContext, finding: OwnedFinding): boolean {
  if (finding.kind === "unused") return finding.mayBeGear === true;
  if (finding.kind !== "item") return finding.kind !== "line" && owner !== "";
  return !isStrange(finding.parsed, vocabulary) && (isBareList || !isSetAside(finding.parsed));
}

function contextUnder(context: TextContext, heading: SectionHeading | undefined): TextContext {
  if (!heading) return context;
  if (holdsGear(heading.role)) return underHeading(context, heading.text, heading.role);
  if (heading.role === "attack") return from(context, "figure");
  const unsure = hasRole(heading.role, "skills", "owner") ? `It stands under ${quote(heading.text)}.` : undefined;
  return { ...from(context, "loose"), unsure };
}

/** The columns after the item, where a table's have run together: the "Left hip 4" of "1 Long sword Left hip 4". */
const LATER_COLUMNS =
  /(?<!\d|leather|small|large|belt) (?:(?:left|right|small|large) )?(?:body|head|neck|back|hip|side|belt|(?:back)?pack|pouch|sack|hands?|arm|boots?|feet|worn|sheath|scabbard|quiver|shoulder)\b.*|(?<=[\p{L})]) [-\d][^\p{L}]*$/iu;

function readLine(context: TextContext, line: TextLine, heading: SectionHeading | undefined): DraftFinding[] {
  const { text, opens } = line;
  if (text === context.owner) return [];
  if (opens) return setAside(context, text, "It is in a heading.");
  if (heading?.role === "skills" && !showsPossession(context, text, heading.text))
    return setAside(context, text, `It stands under ${quote(heading.text)}.`);
  const own = contextUnder(context, heading);
  const fields = heading?.hasLostColumns ? splitAtLabels(own, text.replace(LATER_COLUMNS, "")) : line.fields;
  return withLeftovers(own, line, readFields(own, fields));
}

function readNamingLine(context: TextContext, { line, name, rest }: NamingLine): DraftFinding[] {
  const [firstPart = ""] = rest.split(/[;|]/);
  const description = context.patterns.description.test(firstPart) ? firstPart : "";
  const expectsGear = context.isBareList && !description && !scoresIn(rest, context.patterns).length;
  const found = readFields({ ...context, expectsGear }, splitAtLabels(context, rest));
  const afterName = { ...line, text: line.text.replace(name, "") };
  return withLeftovers(context, afterName, [...traitsIn(description, context.vocabulary), ...found]);
}

/** A table that names its own owners is read exactly. Any other is one more part of its owner's sheet. */
function readOwnTable(context: TextContext, table: ListTable, heading: SectionHeading | undefined): PassageFinding[] {
  const { columns, header, rows } = table;
  const findings = readTable(context, table, context.owner);
  const ownerOf = new Map(findings.map(({ row, owner }) => [row, owner]));
  const lines = [header, ...rows].flatMap((row) =>
    ownedBy(ownerOf.get(row.number) || context.owner, row.number, [{ kind: "line", text: textOf(row) } as const]),
  );
  if (hasOwners(columns)) return [...lines, ...findings];
  const has = (...roles: Role[]) => columns.some(({ role }) => hasRole(role, ...roles));
  const listsAttacks = has("possibleWear", "attack") && !has("count", "wear");
  const source = listsAttacks
    ? "figure"
    : underHeading(context, heading?.text ?? "", has("item") ? "item" : "weapon").source;
  const { unsure } = listsAttacks || has("count") ? context : contextUnder(context, heading);
  return [...lines, ...findings.map((finding) => (finding.kind === "item" ? { ...finding, source, unsure } : finding))];
}
