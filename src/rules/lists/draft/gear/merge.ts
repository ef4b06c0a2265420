// One sheet names the same sword under attacks, damage and equipment. It is one sword.
import { normalize } from "../../../basics/cells";
import { cached } from "../../../basics/collections";
import { quote } from "../../../basics/words";
import { isSetAside, type ParsedItem } from "../../../names/parsed-item";
import { groupIn } from "../../common/bands";
import { isArms, isLooserFor } from "../../common/dictionary";
import { type Finding, itemFinding, type OwnedFinding, unusedFinding } from "../../common/findings";
import { type Mention, SOURCES, type TextContext } from "./mentions";

/** `part` is the same for the rows of one list of gear. */
export type PlacedMention = Mention & { owner: string; row: number; part: number };

/** The items kept so far that have one name and plus. */
interface Stock {
  first: PlacedMention;
  total: number;
  /** How many of them each part of the sheet has named. */
  namedIn: Map<string, number>;
}

/** So many things under a heading for gear make a whole list, and not a note of one of them. */
const THINGS_IN_AN_INVENTORY = 3;

const keyOf = ({ name, label, text, plus, silvered }: ParsedItem) =>
  `${name ?? normalize((label ?? text).replace(/ \(.*/, ""))} ${plus} ${silvered}`;

const partOf = ({ source, part }: PlacedMention) => `${source} ${part}`;

/** Every attack may name the weapon again, and so may a sentence. */
const onlyRepeats = ({ source, unsure }: Mention) =>
  source === "figure" || source === "sentence" || unsure !== undefined;

/** The mention that says most about an item is the one to keep, so it is looked at first. */
function vaguenessOf({ parsed, source, unsure }: Mention): number {
  if (unsure) return 4;
  if (parsed.wear || parsed.condition) return 0;
  if ((source === "sentence" && !parsed.plus) || (source === "figure" && parsed.doubt)) return 3;
  return !parsed.doubt && (parsed.magical || parsed.rating) ? 1 : 2;
}

const byWorth = (a: Mention, b: Mention) =>
  vaguenessOf(a) - vaguenessOf(b) || SOURCES.indexOf(a.source) - SOURCES.indexOf(b.source);

/**
 * What one owner has. Mentions within one part of a sheet add up, so two rows of daggers are two daggers.
 * Between parts they do not: the part that names the most is right.
 */
export function mergeMentions({ vocabulary, isBareList, owner }: TextContext, all: PlacedMention[]): OwnedFinding[] {
  const weighed = isBareList ? all : withStraysInDoubt(all);
  // One of a band may have what the rest lack, so there a figure bears nothing out.
  const mentions = groupIn(owner) ? weighed : withBorneOutTrusted(weighed);
  const stocks = new Map<string, Stock>();
  const arms: Stock[] = [];
  // Only a whole suit has a rating that is its wearer's too.
  const isSuit = ({ parsed }: Mention) => vocabulary.labelledRatings(parsed.name ?? "", 0).length > 0;

  function findingFor(mention: PlacedMention): Finding {
    const { parsed, source, unsure } = mention;
    const part = partOf(mention);
    const own = cached(stocks, keyOf(parsed), () => ({ first: mention, total: 0, namedIn: new Map<string, number>() }));
    const stock = own.total || parsed.other ? own : (arms.find((other) => mayBe(mention, other)) ?? own);
    const before = stock.namedIn.get(part) ?? 0;
    // Only a list of gear can show that somebody has one suit twice.
    const addsUp = !onlyRepeats(mention) && !(source === "loose" && !isBareList && isSuit(mention));
    const named = addsUp ? before + parsed.count : Math.max(before, parsed.count);
    stock.namedIn.set(part, named);
    if (named <= stock.total || stock !== own) {
      // A list of gear that leaves out the plus may mean a second, plain one.
      const mayBeAnother = stock !== own && (source === "inventory" || (parsed.plus !== 0 && !parsed.doubt));
      const why = `It ${mayBeAnother ? "may be" : "is"} the ${quote(stock.first.parsed.text)} that is listed too.`;
      return unusedFinding(parsed.text, why, mayBeAnother);
    }
    // A second suit, under no heading for gear, may be out of date or be somebody's whose name was missed.
    const isStraySuit = isSuit(mention) && (onlyRepeats(mention) || source === "loose");
    const suit =
      isStraySuit && arms.find(({ first }) => isSuit(first) && (source === "figure" || partOf(first) !== part));
    const count = named - stock.total;
    if (!stock.total && !unsure && !suit && isArms(parsed, vocabulary)) arms.push(stock);
    stock.total = named;
    if (unsure || suit) return unusedFinding(parsed.text, unsure ?? "Another suit is listed too.", true);
    // The one that is left of "two daggers" is a "dagger".
    return itemFinding(count === parsed.count ? parsed : { ...parsed, count, text: parsed.piece ?? parsed.text });
  }

  const merged = new Map(
    [...mentions]
      .sort(byWorth)
      .map((each) => [each, isSetAside(each.parsed) ? itemFinding(each.parsed) : findingFor(each)]),
  );
  return mentions.map((mention) => ({ ...(merged.get(mention) as Finding), owner: mention.owner, row: mention.row }));
}

/** On a sheet that has a whole list of gear, arms that stand under no heading are only offered. */
function withStraysInDoubt(mentions: PlacedMention[]): PlacedMention[] {
  const inventory = mentions.filter(({ source }) => source === "inventory");
  if (inventory.length < THINGS_IN_AN_INVENTORY || !inventory.some(({ parsed }) => parsed.name)) return mentions;
  const unsure = "It is not under the sheet's heading for gear.";
  return mentions.flatMap((each) => {
    if (each.source !== "loose" || each.parsed.other) return each;
    return each.parsed.name || each.unsure ? { ...each, unsure } : [];
  });
}

/** An armor class that is explained by a shield bears out the "small shield" that is named somewhere else. */
function withBorneOutTrusted(mentions: PlacedMention[]): PlacedMention[] {
  const inFigures = mentions.filter(({ source, unsure, parsed }) => source === "figure" && !unsure && parsed.name);
  const isBorneOut = ({ parsed }: Mention) =>
    inFigures.some((each) => each.parsed.name !== parsed.name && isLooserFor(each.parsed, parsed));
  return mentions.map((each) => (each.unsure && isBorneOut(each) ? { ...each, unsure: undefined } : each));
}

/** Whether a mention could be of a kept item that has other words or another plus. */
function mayBe(mention: PlacedMention, { first, total, namedIn }: Stock): boolean {
  const { parsed, source, unsure } = mention;
  // A part of the sheet that names both means two.
  if (!unsure && (namedIn.get(partOf(mention)) ?? 0) >= total) return false;
  // Two different pluses are two items, unless one is an attack's, which may take in strength.
  const differs = parsed.silvered || (parsed.plus && first.parsed.plus && parsed.plus !== first.parsed.plus);
  if (differs && source !== "figure") return false;
  return isLooserFor(parsed, first.parsed) || isLooserFor(first.parsed, parsed);
}
