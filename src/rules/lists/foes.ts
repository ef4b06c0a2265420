import { catchRefusal, refuse } from "../basics/refusal";
import { quote } from "../basics/words";
import { NUMBER_WORDS } from "../names/english";
import { anyOf, tidy } from "../names/text";
import type { Vocabulary } from "../names/vocabulary";
import { assembleList } from "./assemble";
import { groupIn, withBandSize } from "./common/bands";
import { maskBrackets, splitOutsideBrackets } from "./common/brackets";
import { type Dictionary, dictionaryOf, isStrange, namesArms } from "./common/dictionary";
import { type Finding, type OwnedFinding, ownedBy, unusedFinding, wordsOf } from "./common/findings";
import { isOnlyDescription, scoresIn } from "./common/scores";
import { readStatBlock } from "./draft/read";
import { readDetails } from "./exact/gear-line";
import { EMPTY_LIST, type ParsedList } from "./parsed-list";

/** Stands between lines that were pasted together, since the box for foes has one line. */
export const LINE_BREAK = "↵";

const NAMELESS = "Foe";
const COUNT = String.raw`(?:\d+ ?[x×]?|${anyOf(NUMBER_WORDS)}|an?)`;
/** Where another group may begin. The group is its count and name. */
const NEXT_GROUP = RegExp(
  String.raw`(?:[,;]? (?:and|&|\+|plus|led by)|[,;]) (?=(${COUNT} [^,;:(]+?)(?:$|[,;:(]| (?:and|with|in) ))`,
  "gi",
);
/** What stands between some foes and their gear. */
const BEFORE_GEAR =
  /[:;,]| [-–—] | (?:each |all )?(?:(?:armed|equipped) with|with|w\/|wearing|wielding|carrying|in) |(?=\()/i;
/** The group is what is in it. */
const OPENING_BRACKET = /^\(((?:[^()]|\([^()]*\))*)\)?[:,]?/;
/** These are gear to a party, but among foes they fight. */
const ANIMALS = /\b(?:dog|horse|warhorse|pony|mule)s?$/i;
/** No stat block is longer, and a line is read at each key. */
const LONGEST_FOE_LINE = 2000;

/** It never throws. Whatever it does not use is among the list's `unused`. */
export function parseFoes(line: string, vocabulary: Vocabulary): ParsedList {
  const dictionary = dictionaryOf(vocabulary);
  return catchRefusal(
    () => {
      if (line.length > LONGEST_FOE_LINE) refuse("over the limit", "That is too long. Add one group at a time.");
      const groups = splitLines(dictionary, line).flatMap((each) => splitGroups(dictionary, each));
      const findings = groups.flatMap((group) => readGroup(dictionary, group));
      return { ...EMPTY_LIST, ...assembleList(dictionary, findings), rowTexts: [line] };
    },
    ({ message }) => ({ ...EMPTY_LIST, problem: message }),
  );
}

/** Each pasted line that names foes begins anew. Any other goes on with the last, as in a stat block that was wrapped. */
function splitLines(dictionary: Dictionary, text: string): string[] {
  const lines: string[] = [];
  for (const part of splitOutsideBrackets(text, RegExp(LINE_BREAK, "g"))) {
    const line = tidy(part.text.split(LINE_BREAK).join(" "));
    const [names] = splitAtGear(dictionary, line);
    const namesFoes = names !== "" && !dictionary.headingOf(names) && !namesArms(dictionary, names);
    const last = lines.pop();
    if (last === undefined) lines.push(line);
    else if (/[,;:]$/.test(last)) lines.push(`${last} ${line}`);
    else lines.push(...(namesFoes ? [last, line] : [`${last}, ${line}`]));
  }
  return lines;
}

/** A count and something that is no gear or figure begin another group. Names before one colon stay together. */
function splitGroups(dictionary: Dictionary, line: string): string[] {
  const isStrangeThing = (each: Finding) => each.kind === "item" && isStrange(each.parsed, dictionary.vocabulary);
  const namesFoes = (text: string) =>
    ANIMALS.test(text) ||
    isOnlyDescription(dictionary, text.replace(/^\S+ /, "")) ||
    readDetails(dictionary, text)?.every(isStrangeThing);
  const masked = maskBrackets(line);
  const groups: string[] = [];
  let start = 0;
  for (const { 0: joint, 1: name = "", index } of masked.matchAll(NEXT_GROUP)) {
    const [before, hasColonAfter] = [masked.slice(start, index), masked.includes(":", index)];
    const sharesColon = hasColonAfter && !BEFORE_GEAR.test(before);
    const goesOnWithGear = joint === ", " && before.includes(":") && !hasColonAfter;
    if (sharesColon || goesOnWithGear || !namesFoes(name)) continue;
    groups.push(line.slice(start, index));
    start = index + joint.length;
  }
  return [...groups, line.slice(start)].filter(Boolean);
}

function readGroup(dictionary: Dictionary, text: string): OwnedFinding[] {
  // The bracket of "Guards (6)" holds no gear.
  const [names, details] = splitAtGear(dictionary, text.replace(/^([^:(]+?) ?\(x?(\d+)\)/, "$1 x$2"));
  const exact = readDetails(dictionary, details);
  const several = names.split(/,? (?:and|&) |, /i).map((name) => name.replace(/^(?:an?|one|1 ?[x×]?) | x1$/gi, ""));
  const areSeveral = several.every((name) => groupIn(name) || name.split(" ").length <= 2);
  return (areSeveral ? several : [names]).flatMap((name) => {
    const owner = withBandSize(name, details) || NAMELESS;
    if (/^\d/.test(owner) && !groupIn(owner))
      refuse("bad input", `${quote(name)} needs a plain count and a name, as in “8 orcs”.`);
    const findings = exact ? ownedBy(owner, 1, exact) : readWithoutLoss(dictionary, owner, details);
    return [...ownedBy(owner, 1, [{ kind: "character" }]), ...findings];
  });
}

/** A text that opens with arms or a figure names nobody. */
function splitAtGear(dictionary: Dictionary, text: string): [names: string, details: string] {
  const masked = maskBrackets(text);
  // A colon after several names ends them all.
  const [, lastName] = /^[^;:]*?\D, ([^:;]+):/.exec(masked) ?? [];
  const mark = (lastName && !dictionary.headingOf(lastName.replace(/.*, /, "")) ? /:/ : BEFORE_GEAR).exec(masked);
  const score = dictionary.patterns.afterName.exec(masked.slice(0, mark?.index));
  // Nothing parts the two in "8 orcs leather spear".
  const plural = /(?<=^\d+ [\w-]+s) /.exec(masked);
  const unmarked = plural && namesArms(dictionary, masked.slice(plural.index, mark?.index)) ? plural : undefined;
  const { 0: gap = "", index: end = text.length } = score ?? unmarked ?? mark ?? {};
  const names = text.slice(0, end).trim();
  const isGear = !groupIn(names) && dictionary.itemsIn(names).some(({ name }) => name);
  if (gap !== ":" && (isGear || scoresIn(names, dictionary.patterns).length)) return ["", text];
  const details = text.slice(end + gap.length).trim();
  return [names, details.replace(OPENING_BRACKET, "$1,").replace(/,$/, "")];
}

/** A stat block is read as a draft is. Each of its clauses that gives nothing is then listed as not used. */
function readWithoutLoss(dictionary: Dictionary, owner: string, statBlock: string): OwnedFinding[] {
  const findings = readStatBlock(dictionary, owner, statBlock).filter(
    (each) => each.kind !== "figure" || each.statistic.column,
  );
  const read = findings.map(wordsOf).filter(Boolean);
  const clauses = splitOutsideBrackets(statBlock, /;|, (?!\d+ ?(?:[,;]|$))/g).map(({ text }) => text);
  const idle = clauses.filter((clause) => !read.some((words) => clause.includes(words) || words.includes(clause)));
  const unused = idle.map((clause) => unusedFinding(clause, "Whetstone has no use for it."));
  return [...findings, ...ownedBy(owner, 1, unused)];
}
