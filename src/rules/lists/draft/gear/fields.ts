// Reads each field of a line as its label says: some gear, a statistic, or something else.
import { quote } from "../../../basics/words";
import { namesArms, namesGear, opensWithItem } from "../../common/dictionary";
import { figureFinding } from "../../common/findings";
import { hasRole, holdsGear } from "../../common/headings";
import { scoresIn } from "../../common/scores";
import { statisticCalled, traitsIn } from "../../common/statistics";
import { isNoOrNothing, isYes } from "../../common/values";
import { DICE } from "../lines/gear-words";
import type { LabelledText } from "../lines/labels";
import { wordCount } from "../lines/sentences";
import { readGearText } from "./gear-text";
import { setAside, showsPossession } from "./leftovers";
import { type DraftFinding, from, type TextContext, underHeading } from "./mentions";

const ONLY_FIGURES = /^[+-]?\d[^a-z]*$/i;

/** `context` is for the text that has no label. */
export function readFields(context: TextContext, fields: LabelledText[]): DraftFinding[] {
  return fields.flatMap((field) => (field.label ? readField(context, field) : readGearText(context, field.value)));
}

function readField(context: TextContext, { label, value }: LabelledText): DraftFinding[] {
  const { role, statistic } = context.headingOf(label) ?? {};
  const loosely = { ...from(context, "loose"), unsure: undefined };
  const isAcOrAttack = role === "attack" || context.patterns.opensWithAcOrAttack.test(label);
  const isFigure = ONLY_FIGURES.test(value);

  if (!value) return [];
  if (hasRole(role, "skills", "player") && !showsPossession(context, value, label))
    return setAside(context, value, `It follows ${quote(label)}.`);
  if (role === "name") return readGearText(context, value);
  if (role === "shield" || role === "helm") return readSlot(underHeading(context, label, role), value, role);
  if (holdsGear(role) && !isFigure) {
    if (isAcOrAttack && DICE.test(value)) return readGearText(from(context, "figure"), value);
    // The label finishes the name in "Armor: ring".
    const isUnfinished = role === "armor" && !opensWithItem(context, value) && opensWithItem(context, `${value} armor`);
    return readGearText(underHeading(context, label, role), isUnfinished ? `${value} armor` : value);
  }
  if (role === "class")
    return [...traitsIn(value, context.vocabulary), ...readGearText(loosely, value.replace(/^[^,;|]*/, ""))];
  if (isAcOrAttack && /^[a-z]/i.test(value)) {
    const [account = "", ...rest] = value.split(";");
    return [...readGearText(from(loosely, "figure"), account), ...readGearText(loosely, rest.join(";"))];
  }
  const given = statistic ?? statisticCalled(label, context.vocabulary);
  if (given && (!/^-?\d/.test(value) || role === "armor"))
    return /^\w+$/.test(value) ? [figureFinding(given, value)] : readGearText(loosely, value);
  // A sum of other coins is not gold.
  if (given)
    return readGearText(
      loosely,
      given.kind === "amount" && /^[\d.,]+ ?[a-fh-z]/i.test(value) ? value : `${given.words[0]} ${value}`,
    );
  // A few letters with a figure are a score too, and the stat block goes on after it.
  if (isAcOrAttack || role === "score" || (/^\w{1,3}$/.test(label) && /^\d/.test(value)))
    return readGearText(loosely, `${label} ${value}`);
  // "Stats: AC 5, hp 9, spear" is a stat block.
  if (role && scoresIn(value, context.patterns).length) return readGearText(loosely, value);
  // "Daggers: 3" counts daggers, but "Staves: 12" is a saving throw.
  if (/^[1-4]$/.test(value) && opensWithItem(context, label))
    return readGearText(context, value === "1" ? label : `${label} ${value}`);
  return readGearText({ ...loosely, unsure: `${quote(label)} may be no place for gear.` }, value);
}

/** The label finishes the name in "Shield: large" and "Helm: yes", but "a hood with stripes" is no kind of helm. */
function readSlot(context: TextContext, value: string, noun: string): DraftFinding[] {
  if (isNoOrNothing(value) || value === "+0") return [];
  if (isYes(value)) return readGearText(context, noun);
  if (/^[+-]?\d/.test(value) && !namesArms(context, value))
    return readGearText({ ...context, unsure: `${quote(value)} may be only a figure.` }, noun);
  return readGearText(context, wordCount(value) <= 2 && !namesGear(context, value) ? `${value} ${noun}` : value);
}
