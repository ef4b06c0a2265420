// Other AC bonus may already include a ring that is now gear too. Until somebody says, the ring is not counted again.
import * as v from "valibot";
import { normalize } from "../basics/cells";
import { Refusal, refuse } from "../basics/refusal";
import { textSchema } from "../basics/schemas";
import type { Row } from "../campaign/campaign";
import { defineCommand } from "../campaign/command";
import type { CampaignEditor } from "../campaign/editor";
import { nameOf } from "../campaign/editor";
import { watchProtection } from "../commands/describe";
import { AC_BONUS, BONUS_LEAVES_OUT } from "./columns";
import type { Item } from "./item";
import { worthOf } from "./protective-magic";
import { presentName } from "./wear";

const SEPARATOR = "; ";

const namesLeftOut = (editor: CampaignEditor, character: Row) =>
  editor.read(character, BONUS_LEAVES_OUT)?.split(SEPARATOR) ?? [];

export function mayBeInBonus(editor: CampaignEditor, character: Row, { name }: Item): boolean {
  return Boolean(editor.read(character, AC_BONUS)) && !namesLeftOut(editor, character).includes(normalize(name));
}

/** The cells for a bonus that is known not to include these items. */
export const bonusCells = (bonus: number, leftOut: Item[]) => ({
  [AC_BONUS.header]: bonus,
  [BONUS_LEAVES_OUT.header]: leftOut.map(({ name }) => normalize(name)).join(SEPARATOR),
});

/** The question, and the two answers with the command that records each. */
export function bonusQuestion(editor: CampaignEditor, character: Row, item: Item) {
  const bonus = editor.read(character, AC_BONUS) ?? 0;
  const answer = (label: string, lowerBy: number) => ({
    label,
    command: { type: "settleBonus" as const, who: nameOf(character), name: item.name, bonus, lowerBy },
  });
  // A bonus cannot have included more than the whole of itself.
  const included = bonus > 0 ? Math.min(bonus, worthOf(item)) : worthOf(item);
  return {
    text: `Does ${AC_BONUS.header} ${bonus} already count ${presentName(item)}?`,
    answers: [answer(`Yes: make it ${bonus - included}`, included), answer(`No: keep ${bonus}`, 0)],
  };
}

/** Refuses for want of the answer. The sidebar asks for it, and then plays the command again. */
export function askAboutBonus(editor: CampaignEditor, character: Row, item: Item): never {
  const { text, answers } = bonusQuestion(editor, character, item);
  throw new Refusal("needs an answer", `${nameOf(character)}: ${text}`, {
    label: AC_BONUS.header,
    choices: answers.map(({ label }) => label),
    commandFor: (chosen) =>
      answers.find(({ label }) => label === chosen)?.command ?? refuse("bad input", "Answer yes or no."),
  });
}

/** Takes an item's worth out of the bonus if it was in it. `bonus` is the figure that the player saw. */
export const settleBonus = defineCommand(
  { who: textSchema, name: textSchema, bonus: v.number(), lowerBy: v.pipe(v.number(), v.integer()) },
  (context, { who, name, bonus, lowerBy }) => {
    const { editor } = context;
    const character = editor.character(who);
    const leftOut = namesLeftOut(editor, character);
    if (editor.read(character, AC_BONUS) !== bonus || leftOut.includes(normalize(name))) {
      refuse("out of date", `${nameOf(character)}'s ${AC_BONUS.header} has been changed or settled meanwhile.`);
    }
    const protection = watchProtection(editor, character);
    const rest = bonus - lowerBy;
    editor.write(character, AC_BONUS, rest || "");
    editor.write(character, BONUS_LEAVES_OUT, rest ? [...leftOut, normalize(name)].join(SEPARATOR) : "");
    context.say(...protection());
    const headline = `${AC_BONUS.header} is ${rest || "blank"}, apart from ${name}`;
    return { who: nameOf(character), what: `Check ${AC_BONUS.header}`, headline, tone: "plain" };
  },
);
