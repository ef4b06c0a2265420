import * as v from "valibot";
import { refuse } from "../basics/refusal";
import { flagSchema, textSchema } from "../basics/schemas";
import { capitalize, pluralize, signed } from "../basics/words";
import type { Row } from "../campaign/campaign";
import { type CommandContext, defineCommand, type Summary } from "../campaign/command";
import { nameOf } from "../campaign/editor";
import { removeWearFromName, setWear } from "../campaign/item-names";
import { fighterNamed } from "../campaign/sides";
import { askForStat } from "../commands/characters";
import { watchEachProtection, watchProtection } from "../commands/describe";
import { equip } from "../commands/move-gear";
import { loseBalance } from "./balance";
import { dexterityColumnOf, STATE, THAC0 } from "./columns";
import { editionIn } from "./edition";
import { type Piece, pieceOn } from "./gear";
import { requireWeapon } from "./item";
import { notchRisk } from "./notch";
import { rollSave } from "./roll";
import { D20_SIDES } from "./tables";
import { type Mishap, mishap } from "./weapons";
import { CRACKED, fullName, isCracked, isSnapped, presentPlus } from "./wear";

type Result = Pick<Summary, "headline" | "tone">;

/** Dragon #73, "Damage to weapons": after a fumbled throw or punch, a d20 at or under dexterity keeps balance. */
function checkBalance(context: CommandContext, wielder: Row): Result {
  const { editor, dice, modifier } = context;
  const column = dexterityColumnOf(editionIn(editor.settings));
  const dexterity = editor.read(wielder, column);
  if (dexterity === undefined) {
    askForStat(
      wielder,
      column,
      `Keeping balance needs ${nameOf(wielder)}'s dexterity, and ${editor.describeCell(wielder, column)} is blank.`,
    );
  }
  // As on a save, a plus helps.
  const most = dexterity + modifier;
  const die = dice.roll("balance", 20, "balance");
  const why = `dexterity ${dexterity}${modifier ? `, ${signed(modifier)} modifier` : ""}`;
  const test = {
    needs: `${most} or less`,
    why,
    chance: Math.min(D20_SIDES, Math.max(0, most)) / D20_SIDES,
    passed: die.face <= most,
  };
  context.showRoll([die], { label: "balance", die: "d20", test });
  if (die.face <= most) return { headline: "Keeps balance", tone: "good" };

  const protection = watchProtection(editor, wielder);
  const lost = dice.roll("segments", 4, "segments lost");
  context.showRoll([lost], { label: "segments lost", die: "d4" });
  const segments = loseBalance(editor, wielder, lost.face);
  context.say(
    ...protection(),
    `No dexterity or shield bonus this round, and ${pluralize(segments, "segment")} off the next initiative.`,
  );
  return { headline: "Off balance", tone: "bad" };
}

function notch(context: CommandContext, wielder: Row, blade: Piece): Result {
  const { editor } = context;
  const name = capitalize(fullName(blade));
  const risk = notchRisk(blade, editor.read(wielder, THAC0), editor.settings);
  if (risk.kind === "at its limit") {
    context.say(`It is at its limit: ${risk.why}.`);
    return { headline: `${name} takes no more notches`, tone: "plain" };
  }
  if (risk.kind === "certain") context.say("An ordinary blade gets no save.");
  else if (rollSave(context, blade, "crushing blow")) return { headline: `${name} keeps its edge`, tone: "good" };
  setWear(editor, blade.row, blade.wear + 1);
  context.tell(nameOf(wielder), `${blade.name} took`, { amount: 1, unit: "notches" });
  const notched = pieceOn(editor, blade.row);
  context.say(`${signed(presentPlus(notched))} to hit and to damage; a hit still deals at least 1.`);
  return { headline: `Notched: now ${fullName(notched)}`, tone: "bad" };
}

/** Dragon #73, "Damage to weapons": a pole arm or staff cracks. Ruling: a second natural 1 adds nothing. */
function crack(context: CommandContext, wielder: Row, weapon: Piece): Result {
  context.say("It saves each round in hand, from the next on. One failure snaps the haft.");
  if (isCracked(weapon)) return { headline: `${capitalize(weapon.name)} is cracked already`, tone: "plain" };
  setWear(context.editor, weapon.row, CRACKED);
  context.tell(nameOf(wielder), `${weapon.name} cracked`);
  return { headline: `${capitalize(weapon.name)} cracks`, tone: "bad" };
}

/** A mishap that only changes the weapon's State. `headline` follows the weapon's name. */
function setState(state: Piece["state"] & string, headline: string, line: string) {
  return (context: CommandContext, _wielder: Row, weapon: Piece): Result => {
    removeWearFromName(context.editor, weapon.row);
    context.editor.write(weapon.row, STATE, state);
    context.say(line);
    return { headline: `${capitalize(weapon.name)}${headline}`, tone: "bad" };
  };
}

const MISHAPS: Record<Mishap, (context: CommandContext, wielder: Row, weapon: Piece) => Result> = {
  notch,
  crack,
  drop: setState("dropped", " is dropped", "A blunt weapon slips from the hand, and stays down until picked up."),
  "string snaps": setState("unstrung", "'s string snaps", "The shot misfires. It is useless until restrung."),
  "balance check": checkBalance,
  none: (context) => {
    context.say("Only a wet string snaps on a 2.");
    return { headline: "No harm done", tone: "plain" };
  },
};

/** Why a weapon cannot be fought with just now, if so. */
export function whyUnusable(weapon: Piece): string | undefined {
  if (weapon.atSmithUntil) return `at the smith's until day ${weapon.atSmithUntil}`;
  if (weapon.state && weapon.state !== "wet") return weapon.state;
  if (isSnapped(weapon)) return "snapped";
  return weapon.place === "stored" ? "stored" : undefined;
}

/** Dragon #73, "Damage to weapons": the wielder's natural 1, or with `two` a natural 2. Without `item`, it is a fist. */
export const fumble = defineCommand(
  { who: textSchema, item: v.optional(textSchema), thrown: flagSchema, two: flagSchema },
  (context, { who, item, thrown, two }) => {
    const { editor } = context;
    const wielder = fighterNamed(editor, who);
    const summary = (how: string) => ({ who: nameOf(wielder), what: `Natural ${two ? 2 : 1} with ${how}` });
    if (item === undefined) return { ...summary("a fist"), ...checkBalance(context, wielder) };

    const weapon = pieceOn(editor, editor.item(item, wielder));
    const hindrance = whyUnusable(weapon);
    if (hindrance) refuse("out of date", `${capitalize(weapon.name)} is ${hindrance}, so it cannot be fought with.`);
    const what = mishap(requireWeapon(weapon), two ? 2 : 1, { thrown, wet: weapon.state === "wet" });
    // Whatever is swung is in hand, and a cracked haft must not miss its saves for being listed as carried.
    if (what !== "balance check" && weapon.place !== "in use") {
      const protection = watchEachProtection(editor, [wielder]);
      context.say(`${capitalize(fullName(weapon))} was carried, and is now in hand.`);
      equip(context, weapon.row);
      context.say(...protection());
    }
    context.touches(weapon.row);
    return {
      ...summary(`${fullName(weapon)}${thrown ? ", thrown" : ""}`),
      ...MISHAPS[what](context, wielder, weapon),
    };
  },
);
