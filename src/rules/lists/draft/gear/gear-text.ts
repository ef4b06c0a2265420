// Finds the gear and the figures in a stretch of text that may also hold attacks and sentences.
import { LIMITS } from "../../../basics/limits";
import { ABBREVIATIONS } from "../../../names/english";
import { anyOf } from "../../../names/text";
import { groupIn } from "../../common/bands";
import { maskBrackets, splitOutsideBrackets } from "../../common/brackets";
import { isArms, namesGear, roleOf } from "../../common/dictionary";
import { figureFinding } from "../../common/findings";
import { COINS, scoresIn } from "../../common/scores";
import { GOLD_STATISTIC, statisticCalled, traitsIn } from "../../common/statistics";
import { isSentence, possessionsIn } from "../lines/sentences";
import { type Fragment, fragmentsOf, withoutWieldersBonus } from "./figures";
import { type Find, mentionsAmong } from "./finds";
import { setAside } from "./leftovers";
import { type DraftFinding, from, mentionOf, type TextContext } from "./mentions";

/** Semicolons, bars, bullets within a line, and full stops that end no abbreviation. */
const CLAUSE_END = RegExp(
  String.raw`[;|•]| \* |(?<=[a-z]{3}|[\d) ]|\d ?[gsc]p)(?<!\b${anyOf(ABBREVIATIONS)})\. `,
  "gi",
);
/** A rule about gear: "any armor", "cannot use bows", "+1 to hit with swords". */
const RULE =
  /^(?:any|all|proficient)\b|\b(?:can|cannot|can't|may|must)(?: not| only)? (?:use|wear|wield)\b|^[+-]? ?\d[^,(]{0,20}\b(?:hit|attacks?|damage|bonus|rolls)\b[^,(]{0,20}\b(?:with|when|using)\b/i;
/** Any gear in an editor's note is left over, and so only offered. */
const NOTE = /<[^<>]*>/g;
/** A bracket that is never closed. */
const UNCLOSED = /\((?!(?:[^()]|\([^()]*\))*\))/g;
/** What gives gear to only a part of a band. */
const SOME_OF_THEM = /\b(?:half|some|others|rest|leader|one (?:of|has|is|with))\b|\d%/i;
/** "His bardiche is kept at the inn". The groups are the thing and where it is. */
const WHERE_IT_IS = /^(?:his|her|their) (.+?) (?:is|are) (.+?)\.?$/i;

export function readGearText(context: TextContext, text: string): DraftFinding[] {
  const clauses = splitOutsideBrackets(text.replace(NOTE, "").replace(UNCLOSED, ";("), CLAUSE_END);
  // In a stat block a sentence is only a remark, and the list goes on after it. Anywhere else the rest is prose too.
  const isProse = isSentence(context, clauses[0]?.text ?? "") && !context.patterns.opening.test(text);
  const unsure = isProse ? "It is named in a sentence, which may be about somebody else." : context.unsure;
  const found = clauses.flatMap(({ before, text: clause }) => {
    const possessions = possessionsIn(context, clause, context.owner);
    if (RULE.test(clause) && !possessions.length) return setAside(context, clause, "It is named in a rule.");
    if (groupIn(context.owner) && SOME_OF_THEM.test(maskBrackets(clause)) && !scoresIn(clause, context.patterns).length)
      return [];
    const possessed = [
      ...possessions.flatMap((list) => readPossessions(context, list)),
      ...readWhereabouts(context, clause),
    ];
    if (isSentence(context, clause)) return possessed;
    // What follows a full stop mostly describes the item before it.
    const expectsGear = context.expectsGear && before !== ". " && !possessions.length;
    return [...possessed, ...readClause({ ...context, expectsGear, unsure }, clause)];
  });
  return context.unsure ? found : [...found, ...unlabelledScoresIn(context, text)];
}

const PURSE = RegExp(`(?<=^|, |and )${COINS}`, "i");

/** A sentence is read loosely, so only a purse and what is plainly arms are taken from it. */
function readPossessions(context: TextContext, list: string): DraftFinding[] {
  const purse = PURSE.exec(list)?.[0];
  const items = context
    .itemsIn(list.replace(PURSE, "").slice(0, LIMITS.letters))
    .filter((item) => isArms(item, context.vocabulary));
  const mentions = items.map((item) => mentionOf(item, { ...from(context, "sentence"), unsure: undefined }));
  return purse ? [...mentions, goldFinding(purse)] : mentions;
}

function readWhereabouts(context: TextContext, sentence: string): DraftFinding[] {
  const [, thing, where] = WHERE_IT_IS.exec(sentence) ?? [];
  const [item] = thing ? context.itemsIn(`${thing} (${where})`) : [];
  return item?.name && item.place ? [mentionOf({ ...item, text: thing ?? "" }, from(context, "sentence"))] : [];
}

const goldFinding = (coins: string) => figureFinding(GOLD_STATISTIC, coins.replace(/ ?g.*/i, ""), coins);

/** The statistics that only their place among the others shows, such as one that is given by its initial. */
function unlabelledScoresIn({ vocabulary }: TextContext, text: string): DraftFinding[] {
  return vocabulary.statistics.flatMap((statistic) => {
    const [written, value] = statistic.kind ? [] : (statistic.pattern?.exec(maskBrackets(text)) ?? []);
    return value ? figureFinding(statistic, value, written) : [];
  });
}

/** One weapon's row of figures has a comma only within its name: "Sword, scimitar 19 1 5 1d8". */
const NAME_WITH_COMMA = /^(\w+),(?=[^,\d]*(?: \+\d)? [-\d][^,]* [-\d][^,]*$)/;

function readClause(context: TextContext, clause: string): DraftFinding[] {
  const mayBeSavingThrow = !context.expectsGear || /^\D*(?: \d|: ?[+-]?\d)[^a-z]*$/i.test(clause);
  if (mayBeSavingThrow && context.vocabulary.savingThrow?.test(clause))
    return setAside(context, clause, "It is a saving throw.");
  // "Spells sleep, shield" names no gear, from there to its end.
  const openings = [...maskBrackets(clause).matchAll(/(?<=^|, ?)(\p{L}+) [^,]*/gu)];
  const skills = openings.find(([part, word = ""]) => roleOf(context, word) === "skills" && !/book|scroll/i.test(part));
  const words = withoutWieldersBonus(clause.slice(0, skills?.index)).replace(NAME_WITH_COMMA, "$1");
  const fragments = fragmentsOf(context, words);
  const finds = fragments.flatMap((fragment) => findsIn(context, fragment));
  return [
    ...(context.unsure || context.source === "figure" ? [] : fragments.flatMap((each) => scoresAfter(context, each))),
    ...mentionsAmong(finds, clause),
    ...(skills ? setAside(context, clause.slice(skills.index), "It is among skills or spells.") : []),
  ];
}

const ONLY_COINS = RegExp(`(?<![\\d.,])${COINS}$`, "i");

/** A score straight after an item is what the item demands or gives, and not its owner's. */
function scoresAfter(context: TextContext, { text, after }: Fragment): DraftFinding[] {
  if (!after || namesGear(context, text.replace(/.*,/, ""))) return [];
  const { patterns, vocabulary } = context;
  const scores = [...maskBrackets(after).matchAll(patterns.statistics)].flatMap(([written, word = "", value = ""]) => {
    const statistic = statisticCalled(word, vocabulary);
    return statistic ? figureFinding(statistic, value, written) : [];
  });
  const coins = /^\d/.test(after) ? ONLY_COINS.exec(after)?.[0] : undefined;
  return [
    ...(patterns.description.test(after) ? traitsIn(after, vocabulary) : []),
    ...scores,
    ...(coins ? [goldFinding(coins)] : []),
  ];
}

/** What is left of an attack's label or of a figure, at either end of a fragment. */
const LOOSE_START = /^(?:[^\p{L}\d([+"“'$]|\+(?! ?\d)|(?:or|and|by|each|w|with|in)\b)+/iu;
const LOOSE_END = /(?:[\s,:/–—-]|\b(?:or|and|for|at|does|of))+$/i;
/** The groups are any words, a bracket after them, and the rest. */
const BRACKETED = /^([^([]*)[([]((?:[^()[\]]|[([][^()[\]]*[)\]])*)[)\]]?(.*)$/;
/** "No shield" or "without the shield", as the name of a second armor class. */
const LACK = /(?:\w+\/)*\b(?:no|without(?: the| an?)?) [a-z]+/gi;
/** "Sword (1d8) or bow (1d6)". */
const TWO_ATTACKS = /\dd\d.* or .*\dd\d/i;

/** The items in a fragment. A bracket that explains a figure, or that holds a stat block, is read as a text of its own. */
function findsIn(context: TextContext, fragment: Fragment): (Find | DraftFinding)[] {
  const { before, after } = fragment;
  const text = fragment.text.replace(LOOSE_START, "").replace(after === undefined ? /\s+$/ : LOOSE_END, "");
  if (!/\p{L}{2}/u.test(text)) return [];
  const [, words = "", inside, rest = ""] = BRACKETED.exec(text) ?? [];
  if (inside !== undefined) {
    const explainsFigure = !words.trim() && before !== undefined;
    // One item has neither several scores nor several arms in its bracket.
    const hasSeveralArms = !explainsFigure && context.itemsIn(inside).filter(({ name }) => name).length > 1;
    const isStatBlock = (scoresIn(inside, context.patterns).length > 1 || hasSeveralArms) && !namesGear(context, words);
    if (explainsFigure || isStatBlock) {
      const within = from(context, isStatBlock ? context.source : "figure");
      return [...readGearText(within, inside), ...findsIn(context, { ...fragment, text: rest })];
    }
  }
  const followsFigure = before !== undefined && !/^\W*,/.test(fragment.text);
  const isOfFigure = context.source === "figure" || (followsFigure && context.patterns.acOrAttack.test(before));
  const own = isOfFigure ? from(context, "figure") : { ...context, expectsGear: context.expectsGear && !followsFigure };
  const isBesideFigure = !text.includes(",") && (followsFigure || after !== undefined);
  // Each weapon that an attack offers as a choice is one that its owner has.
  const choices =
    isOfFigure || TWO_ATTACKS.test(text) ? splitOutsideBrackets(text.replace(LACK, ""), / or /gi) : [{ text }];
  return choices
    .flatMap((choice) => context.itemsIn(choice.text))
    .map((parsed) => ({ kind: "find", parsed, context: own, isBesideFigure }));
}
