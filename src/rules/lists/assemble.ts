// The last step of either reader: its findings become owners, items and unused text.
import { type Cell, normalize } from "../basics/cells";
import { cached, unique } from "../basics/collections";
import { LIMITS } from "../basics/limits";
import { sum } from "../basics/numbers";
import { refuse } from "../basics/refusal";
import { quote } from "../basics/words";
import { choicesFor, doubtOf } from "../names/doubts";
import type { ParsedItem } from "../names/parsed-item";
import type { Statistic } from "../names/vocabulary";
import { groupIn } from "./common/bands";
import { type Dictionary, isUncountedPlural } from "./common/dictionary";
import type { OwnedFinding } from "./common/findings";
import { STATED_PROTECTION } from "./common/statistics";
import { amountIn, isNoOrNothing, isNothing, isYes, scoreIn } from "./common/values";
import { type ListedItem, type ListedOwner, ownerNamed, type ParsedList, type UnusedText } from "./parsed-list";

const ownerKey = (name: string) => normalize(name).replace(/ |\.$/g, "");

/** Refuses a list that is over a limit. */
export function assembleList(
  dictionary: Dictionary,
  findings: OwnedFinding[],
): Pick<ParsedList, "owners" | "items" | "unused"> {
  const owners = new Map<string, ListedOwner>();
  const ownerCalled = (name: string) => cached(owners, ownerKey(name), () => ownerNamed(name));
  const items: ListedItem[] = [];
  const unused: UnusedText[] = [];
  for (const finding of findings.map(givenToItsBearer)) {
    const { row } = finding;
    if (finding.kind === "unused") {
      const { kind: _, ...text } = finding;
      unused.push({ ...text, owner: owners.get(ownerKey(text.owner))?.name ?? text.owner });
      continue;
    }
    const owner = ownerCalled(finding.owner);
    if (finding.kind === "line") owner.passage.push({ row, text: finding.text });
    else if (finding.kind === "item") items.push(listedItem(dictionary, owner.name, row, finding.parsed));
    else if (finding.kind === "figure") {
      const why = addFigure(owner, finding.statistic, finding.text);
      if (why) unused.push({ owner: owner.name, row, text: finding.written, why });
      else if (finding.statistic.column) owner.figureWords.push({ row, text: finding.written });
    }
  }
  checkLimits([...owners.values()], items);
  const taken = new Set(owners.keys());
  return {
    owners: [...owners.values()].map((owner) => ({ ...owner, members: membersBesides(taken, owner.name) })),
    items,
    unused: unused.sort((a, b) => a.row - b.row),
  };
}

/** "(carried by Odo)". The group is the name. */
const BEARER = / ?[([](?:carried|worn|held|wielded|used|owned|kept) by ([^()[\],;]{1,40})[)\]]/i;

function givenToItsBearer(finding: OwnedFinding): OwnedFinding {
  if (finding.kind !== "item") return finding;
  const { parsed } = finding;
  const [note, bearer] = BEARER.exec(parsed.text) ?? [];
  if (!note || !bearer) return finding;
  const [text, piece] = [parsed.text.replace(note, ""), parsed.piece?.replace(note, "")];
  return { ...finding, owner: bearer.trim(), parsed: { ...parsed, text, piece } };
}

function listedItem({ itemsIn, vocabulary }: Dictionary, owner: string, row: number, parsed: ParsedItem): ListedItem {
  const { count, doubt, wear, condition, place } = parsed;
  // A band's "spears" are one each, but one owner's may be any number.
  if (parsed.name && !doubt && isUncountedPlural(parsed) && !groupIn(owner)) {
    const choices = choicesFor(parsed, [{}, { count: 2 }], vocabulary);
    const asked = { ...parsed, doubt: doubtOf(parsed, "does not say how many. Put a number before it.", choices) };
    return { owner, row, count, parsed: asked };
  }
  const piece = count > 1 ? { ...parsed, count: 1, text: parsed.piece ?? parsed.text } : parsed;
  if (!doubt || (count === 1 && !wear && !condition)) return { owner, row, count, parsed: piece };
  // Its choices, too, are for one piece, and keep the wear that a column gave.
  const choices = doubt.choices
    .flatMap(itemsIn)
    .flatMap((meant) => choicesFor({ wear, condition, place, ...meant }, [{ count: 1 }], vocabulary));
  return { owner, row, count, parsed: { ...piece, doubt: { ...doubt, choices: unique(choices) } } };
}

function figureIn({ kind, column }: Statistic, text: string): Cell | undefined {
  if (kind === "trait") return isYes(text) ? "yes" : undefined;
  // The first of "AC 4/5" is the usual one, and "AC [14]" is an ascending one alone.
  if (column === STATED_PROTECTION) return scoreIn(text.replace(/ ?\/.*|^\[|\]$/g, ""));
  return kind === "amount" ? amountIn(text.replace(/ ?\(.*/, "")) : scoreIn(text);
}

/** Gives an owner a figure as it was written. Returns why it was not used, if it was not. */
function addFigure({ stats, unreadStats }: ListedOwner, statistic: Statistic, text: string): string | undefined {
  const { column, label, kind } = statistic;
  if (!column || isNothing(text) || (kind === "trait" && isNoOrNothing(text))) return undefined;
  const [value, earlier] = [figureIn(statistic, text), stats[column] ?? unreadStats[column]];
  if (earlier === undefined) {
    if (value === undefined) unreadStats[column] = text;
    else stats[column] = value;
  } else if (earlier !== (value ?? text)) return `Their ${label} is given above as ${quote(earlier)}.`;
  return undefined;
}

function checkLimits(owners: ListedOwner[], items: ListedItem[]): void {
  const sizes = new Map(owners.map(({ name }) => [name, groupIn(name)?.count ?? 1]));
  const totals = {
    characters: sum([...sizes.values()]),
    items: sum(items.map(({ owner, count }) => count * (sizes.get(owner) ?? 1))),
  };
  for (const what of ["characters", "items"] as const) {
    if (totals[what] > LIMITS[what])
      refuse("over the limit", `The list has more than ${LIMITS[what]} ${what}. Check its counts, or split it.`);
  }
}

/** A second band of guards is numbered on from the first, so each new name is added to `taken`. */
function membersBesides(taken: Set<string>, name: string): string[] {
  const band = groupIn(name);
  if (!band) return [name];
  const names: string[] = [];
  for (let number = 1; names.length < band.count; number++) {
    const member = `${band.member} ${number}`;
    if (!taken.has(ownerKey(member))) names.push(member);
    taken.add(ownerKey(member));
  }
  return names;
}
