import { ADND } from "../../rules/adnd";
import type { Wearer } from "../../rules/adnd/armor";
import { afterDents, armorClass, blowsLeft, inOrderOfBlows } from "../../rules/adnd/armor";
import { dexterityColumnOf, MATERIAL, THAC0 } from "../../rules/adnd/columns";
import { editionIn } from "../../rules/adnd/edition";
import { armorForecast, bladeForecast } from "../../rules/adnd/forecast";
import { type Item, identify, isArmor, isProtectiveMagic, requireArmor, requireWeapon } from "../../rules/adnd/item";
import { rustPenalties, totalBonus } from "../../rules/adnd/neglect";
import { notchRisk } from "../../rules/adnd/notch";
import { repairCost, repairDays } from "../../rules/adnd/repair";
import { ATTACK, chanceToReach, saveTarget } from "../../rules/adnd/saves";
import { mishap } from "../../rules/adnd/weapons";
import { presentName, presentPlus, withWrittenWear } from "../../rules/adnd/wear";
import { MODIFIER, oneOf, wholeNumber } from "../../rules/basics/cell-types";
import { roundOffNoise, sum } from "../../rules/basics/numbers";
import { refuse, withLocation } from "../../rules/basics/refusal";
import { quote } from "../../rules/basics/words";
import { TRIALS } from "../../rules/campaign/forecast";
import { requireCertain } from "../../rules/campaign/item-names";
import { cellByCell } from "../cell-by-cell";
import { tabulate } from "../forecast";
import { type Formula, formulasOf, type GameFormula, optional, required } from "../formula";
import { cachedByWear, type ItemText, isUnworn, itemIn, itemsIn, onlyInUse, requireOne, wearIn } from "../items";
import { perCharacter } from "../per-character";

const refuseDestroyed = (text: string) =>
  refuse("bad input", `${quote(text)} is destroyed, and past mending or use. Leave it out.`);
const refuseOther = (text: string) => refuse("bad input", `${quote(text)} is not armor or a weapon. Leave it out.`);

/** Wear given for several pieces at once falls as blows do, shield first. */
const gearIn = cachedByWear((itemText, wear): Item[] => {
  const parsedItems = itemText.parsedItems.filter(({ other }) => !other);
  const items = parsedItems.map((parsed) =>
    withWrittenWear(
      identify(requireCertain(parsed), editionIn(itemText.settings)),
      parsed,
      parsedItems.length === 1 ? wear : undefined,
    ),
  );
  // Destroyed armor is as good as ruined, but no wear stands for a destroyed blade or ring.
  const lost = parsedItems.find(({ condition }, index) => condition === "destroyed" && !items[index]?.wear);
  if (lost) refuseDestroyed(lost.text);
  if (items.length === 1 || !wear) return items;
  if (items.some((item) => isArmor(item) && item.wear))
    refuse("bad input", `Wear is given in its words and again as ${wear}. Give it in one place only.`);
  return afterDents(items, wear);
});

/** As `gearIn`, where the text must name some arms or armor if it names anything. */
function itemsOf(itemText: ItemText, wear?: number): Item[] {
  const items = gearIn(itemText, wear);
  return items.length || !itemText.parsedItems.length
    ? items
    : withLocation(itemText.argument, () => refuseOther(itemText.text));
}

/** The one item, or of several the piece of armor that takes the next blow. */
function struck(itemText: ItemText, wear: number | undefined): Item {
  const items = itemsOf(onlyInUse(itemText) ?? itemText, wear);
  return (items.length > 1 && (inOrderOfBlows(items)[0] ?? items.find(isArmor))) || requireOne(items, itemText);
}

function weaponOf(itemText: ItemText, wear?: number): Item {
  const item = requireOne(itemsOf(itemText, wear), itemText);
  return withLocation(itemText.argument, () => requireWeapon(item));
}

function armorOf(itemText: ItemText, wear: number | undefined): Item[] {
  const items = itemsOf(itemText, wear);
  return items.some(isArmor)
    ? items.filter(isArmor)
    : [withLocation(itemText.argument, () => requireArmor(struck(itemText, wear)))];
}

/** What ITEM_SAVE rolls for: a bare material, or one item whose material is known. */
function thingIn(itemText: ItemText, wear: number | undefined): Item {
  const material = wear ? undefined : MATERIAL.cellType.parse(itemText.text);
  if (material) return { name: material, kind: "other", material, plus: 0, magical: false, cursed: false, wear: 0 };
  const parsed = requireOne(itemText.parsedItems, itemText);
  const isUnlisted = parsed.other || (parsed.doubt?.unknown && !parsed.doubt.choices.length);
  if (!isUnlisted) return requireOne(itemsOf(itemText, wear), itemText);
  const thing = identify(parsed, editionIn(itemText.settings));
  if (thing.material) return thing;
  const cure = `Give its material instead: ${MATERIAL.cellType.expected}.`;
  return refuse("bad input", `item: ${quote(itemText.text)} is not in the tables. ${cure}`);
}

const wearerIn = (items: Item[], dexterity?: number): Wearer => ({ magic: items.filter(isProtectiveMagic), dexterity });

const D20 = wholeNumber(1, 20);
const armor = itemIn("armor", 'A suit, shield or helm as it was when new, such as "chain mail +2".');
const weapon = itemIn("weapon", 'The weapon as it was when new, such as "long sword +1".');
const item = itemIn("item", 'Armor or a weapon as it was when new, such as "chain mail +2".');
const gear = itemsIn("gear", 'All that one character wears: a range, or text such as "plate & shield".');
const roll = required("roll", D20, "The d20 that was rolled for the save.");
const dents = wearIn("dents", "The dents that it has already.");
const notches = wearIn("notches", "The notches that it has already.");
const wear = wearIn("wear", "Its dents or notches. A haft is 1 when cracked, 2 when snapped.");
const modifier = optional("modifier", MODIFIER, "Added to the save: the referee's, or NEGLECT_PENALTY.");

const dexterity = optional(
  "dexterity",
  ({ settings }) => dexterityColumnOf(editionIn(settings)).cellType,
  "The wearer's dexterity.",
);
const wielderThac0 = optional("thac0", THAC0.cellType, "The wielder's THAC0. Blank means 20, or 19 in B/X.");

function mending(summary: string, example: Formula["example"], price: typeof repairDays): GameFormula {
  return cellByCell(
    { summary, parameters: [item, { ...wear, optional: false }], rules: true, totalled: true, example },
    (settings, itemText, worn) => {
      if (isUnworn(itemText, worn)) return 0;
      const lost = itemText.parsedItems.find(({ condition }) => condition === "destroyed");
      if (lost) withLocation(itemText.argument, () => refuseDestroyed(lost.text));
      return roundOffNoise(sum(itemsOf(itemText, worn).map((each) => price(each, settings))));
    },
  );
}

export const ADND_FORMULAS = formulasOf(ADND, {
  ARMOR_SAVE: cellByCell(
    {
      summary: "TRUE if armor holds against a natural 20, FALSE if it takes a dent.",
      parameters: [armor, roll, dents, modifier],
      rules: true,
      example: { given: ["chain mail +2", 4], gives: true },
    },
    (settings, itemText, die, worn, bonus = 0) => {
      const piece = struck(itemText, worn);
      if (!isArmor(piece)) armorOf(itemText, worn);
      if (!blowsLeft(piece))
        refuse(
          "bad input",
          `armor: ${quote(itemText.text)} is ruined, and rolls no save. The blow goes to the next piece.`,
        );
      return die >= saveTarget(piece, "crushing blow", bonus, settings);
    },
  ),

  NOTCH_WEAPON: cellByCell(
    {
      summary: "A weapon's notches after a natural 1. Unchanged if it is not edged, is at its limit, or saves.",
      parameters: [
        weapon,
        notches,
        optional("save_roll", D20, "The d20 for a magical blade's save."),
        modifier,
        wielderThac0,
      ],
      rules: true,
      example: { given: ["long sword +1", 0, 4], gives: 1 },
    },
    (settings, itemText, worn, die, bonus = 0, thac0) => {
      const blade = weaponOf(itemText, worn);
      if (blade.kind !== "edged") return blade.wear;
      const risk = notchRisk(blade, thac0, settings);
      if (risk.kind === "at its limit") return blade.wear;
      if (risk.kind === "certain") return blade.wear + 1;
      if (die === undefined)
        refuse(
          "bad input",
          `save_roll is blank, but ${quote(itemText.text)} is magical and gets a save. Roll a d20 and give it.`,
        );
      return blade.wear + (die >= saveTarget(blade, "crushing blow", bonus, settings) ? 0 : 1);
    },
  ),

  REPAIR_COST: mending(
    "Gold to mend all of an item's wear, with magical armor at a magic smith if the town has one. Prices for weapons are Whetstone's own.",
    { given: ["chain mail +2", 3], gives: 75 },
    repairCost,
  ),
  REPAIR_DAYS: mending(
    "Days to mend all of an item's wear. The time for weapons is Whetstone's own.",
    { given: ["chain mail", 3], gives: 9 },
    repairDays,
  ),
  SAVE_TARGET: cellByCell(
    {
      summary: "The lowest d20 that saves against a crushing blow. Above 20, none does.",
      parameters: [item, wear, modifier],
      rules: true,
      example: { given: ["shield +1"], gives: 5 },
    },
    (settings, itemText, worn, bonus = 0) => saveTarget(struck(itemText, worn), "crushing blow", bonus, settings),
  ),

  SAVE_CHANCE: cellByCell(
    {
      summary: "The chance, from 0 to 1, of saving against a crushing blow.",
      parameters: [item, wear, modifier],
      rules: true,
      example: { given: ["halberd"], gives: 0.55 },
    },
    (settings, itemText, worn, bonus = 0) =>
      chanceToReach(saveTarget(struck(itemText, worn), "crushing blow", bonus, settings)),
  ),

  ITEM_SAVE: cellByCell(
    {
      summary: "TRUE if an item survives an attack form such as fireball, acid or a fall.",
      parameters: [
        { ...item, help: 'Armor, a weapon, a thing such as "scroll", or a material such as "glass".' },
        required("attack", ATTACK, `One of ${ATTACK.expected}.`, "fails"),
        roll,
        wear,
        modifier,
      ],
      rules: true,
      example: { given: ["leather armor +1", "fireball", 12], gives: true },
    },
    (settings, itemText, attack, die, worn, bonus = 0) =>
      die >= saveTarget(thingIn(itemText, worn), attack, bonus, settings),
  ),

  ARMOR_CLASS: perCharacter(
    {
      summary:
        "The AC of all that one character wears, with bracers, rings and cloaks. Weapons in the list are ignored.",
      parameters: [
        gear,
        { ...dents, help: "Dents, cell by cell with gear. On a cell of several pieces they fall shield first." },
        dexterity,
      ],
      rules: true,
      wearAt: 1,
      read: gearIn,
      example: { given: ["plate & shield", 2, 16], gives: 2 },
    },
    (settings, items, [, , score]) => armorClass(inOrderOfBlows(items), wearerIn(items, score), editionIn(settings)),
  ),

  BLOWS_LEFT: cellByCell(
    {
      summary: "The dents that armor can still take.",
      parameters: [armor, dents],
      example: { given: ["chain mail +2", 3], gives: 4 },
    },
    (_, itemText, worn) => sum(armorOf(itemText, worn).map(blowsLeft)),
  ),

  WEAPON_BONUS: cellByCell(
    {
      summary: "A weapon's present modifier to hit and to damage.",
      parameters: [weapon, notches],
      example: { given: ["long sword +1", 3], gives: -2 },
    },
    (_, itemText, worn) => presentPlus(weaponOf(itemText, worn)),
  ),

  FUMBLE: cellByCell(
    {
      summary: "What an attack roll does to the weapon: notch, drop, crack, string snaps, balance check or none.",
      parameters: [
        weapon,
        required("attack_roll", D20, "The natural d20 of the attack."),
        optional("how", oneOf(["thrown", "wet"]), '"thrown", or "wet" for a wet string.'),
      ],
      example: { given: ["long bow", 2, "wet"], gives: "string snaps" },
    },
    (_, itemText, die, how) => mishap(weaponOf(itemText), die, { thrown: how === "thrown", wet: how === "wet" }),
  ),

  GEAR_NAME: cellByCell(
    {
      summary: "An item's name as it now stands: its plus less its wear.",
      parameters: [item, wear],
      example: { given: ["+1 Shield", 1], gives: "shield +0" },
    },
    (_, itemText, worn) => itemsOf(itemText, worn).map(presentName).join("; "),
  ),

  NEGLECT_PENALTY: cellByCell(
    {
      summary: "The penalty that rust puts on saves: 0 or less, ready to pass as a modifier.",
      parameters: [
        required("days_since_care", wholeNumber(0), "Days since the item was last cleaned or mended."),
        optional("harsh_days", wholeNumber(0), "How many of them were in marsh or tropics."),
      ],
      rules: true,
      example: { given: [100, 14], gives: -3 },
    },
    (settings, days, harshDays = 0) => totalBonus(rustPenalties(days, harshDays, settings)),
  ),

  WEAR_FORECAST: perCharacter(
    {
      summary:
        "A table of the exact odds of further wear after so many attack rolls against worn armor, or made with one edged weapon.",
      parameters: [
        gear,
        required("attacks", TRIALS, "How many attack rolls, up to 10,000."),
        wear,
        modifier,
        { ...dexterity, afterRules: true },
        { ...wielderThac0, afterRules: true },
      ],
      rules: true,
      wearAt: 2,
      read: gearIn,
      example: {
        given: ["shield", 1],
        gives: [
          ["Further dents", "Chance", "AC", "Gold to put right"],
          [0, 0.9875, 9, 0],
          [1, 0.0125, 10, 25],
        ],
      },
    },
    (settings, items, [, attacks, , bonus = 0, score, thac0]) => {
      const [blade, ...more] = items;
      if (!blade || items.some((each) => isArmor(each) || isProtectiveMagic(each)))
        return tabulate(armorForecast(items, attacks, () => bonus, wearerIn(items, score), settings));
      if (more.length || blade.kind !== "edged")
        refuse(
          "bad input",
          `gear is ${more.length ? "several weapons" : quote(blade.name)}. Use armor, or one edged weapon.`,
        );
      return tabulate(bladeForecast(blade, attacks, bonus, thac0, settings));
    },
  ),
});
