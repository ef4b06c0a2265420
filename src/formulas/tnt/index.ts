import { parseNumber, parseOrRefuse, wholeNumber, YES_NO } from "../../rules/basics/cell-types";
import type { Cell } from "../../rules/basics/cells";
import { refuse, withLocation } from "../../rules/basics/refusal";
import { quote } from "../../rules/basics/words";
import { TRIALS } from "../../rules/campaign/forecast";
import { requireCertain } from "../../rules/campaign/item-names";
import type { Settings } from "../../rules/campaign/settings";
import { TNT } from "../../rules/tnt";
import { DAMAGE } from "../../rules/tnt/columns";
import { armorForecast } from "../../rules/tnt/forecast";
import { rollFactorFor } from "../../rules/tnt/gear";
import {
  type Item,
  identify,
  isArmor,
  ratingOf,
  requireWearable,
  withWear,
  withWrittenWear,
} from "../../rules/tnt/item";
import {
  BEYOND_REPAIR,
  mendable,
  mendableBySpell,
  patchLevel,
  shopCost,
  shopHours,
  spellCost,
} from "../../rules/tnt/repair";
import { armorLevel, chanceToReach, rollTarget, TOTAL } from "../../rules/tnt/saving-roll";
import { editionIn } from "../../rules/tnt/settings";
import { cellByCell } from "../cell-by-cell";
import { tabulate } from "../forecast";
import { type Formula, formulasOf, type GameFormula, optional, required } from "../formula";
import { cachedByWear, type ItemText, isUnworn, itemIn, itemsIn, onlyInUse, requireOne, wearIn } from "../items";
import { perCharacter } from "../per-character";

/** A bare rating, or several pieces taken as one. */
const asOnePiece = (name: string, hits: number): Item => ({ name, kind: "piece", hits, wear: 0 });

const itemsOf = cachedByWear(({ text, parsedItems, settings }, wear): Item[] => {
  const items = parsedItems.map((parsed) =>
    withWrittenWear(
      identify(requireCertain(parsed), editionIn(settings)),
      parsed,
      parsedItems.length === 1 ? wear : undefined,
    ),
  );
  if (items.length === 1 || !wear) return items;
  if (items.some((item) => isArmor(item) && item.wear))
    refuse("bad input", `Wear is given in its words and again as ${wear}. Give it in one place only.`);
  // Which piece lost a Hit makes no difference to the rating, so the loss is listed beside them.
  const loss = withWear(asOnePiece(text, ratingOf(items)), wear);
  return [...items, { ...loss, hits: 0 }];
});

const RATING = { ...wholeNumber(0, 1000), wants: "a rating from 0 to 1000, or the names of what is worn" };

function wornIn(itemText: ItemText): Item[] {
  if (parseNumber(itemText.text) === undefined) return itemsOf(itemText);
  return [asOnePiece("armor", parseOrRefuse(RATING, itemText.text, itemText.argument))];
}

/** Undefined where nobody rolls. */
function targetOf(itemText: ItemText, hitsThrough: number, settings: Settings): number | undefined {
  const inUse = onlyInUse(itemText);
  const worn = inUse ? requireWearable(wornIn(inUse)) : [];
  if (worn.length && !worn.some(isArmor))
    refuse("bad input", `armor: ${quote(itemText.text)} is not armor. Name what is worn, or give its rating.`);
  const rating = ratingOf(worn);
  return rating && hitsThrough ? rollTarget(armorLevel(hitsThrough, settings), rating, settings) : undefined;
}

function pieceOf(itemText: ItemText, wear: number | undefined): Item {
  requireOne(itemText.parsedItems, itemText);
  const piece = requireOne(itemsOf(itemText, wear), itemText);
  return isArmor(piece) ? piece : refuse("bad input", `item: ${quote(itemText.text)} is not armor. Name one piece.`);
}

const armor = itemsIn("armor", 'A rating, or what is worn, such as "scale and target shield".');
const item = itemIn(
  "item",
  'One piece of armor. Figures typed with it win over the table\'s: "mail (12 hits, 360 gp)".',
);
const hitsThrough = optional("hits_through", DAMAGE.cellType, "The hits that got past the armor, or 1.");
const wear = wearIn("wear", "The Hits that it has lost.");

function mending(
  summary: string,
  example: Formula["example"],
  most: typeof mendableBySpell,
  price: (piece: Item, hits: number, settings: Settings) => Cell,
): GameFormula {
  return cellByCell(
    { summary, parameters: [item, { ...wear, optional: false }], rules: true, totalled: true, example },
    (settings, itemText, worn) => {
      if (isUnworn(itemText, worn)) return 0;
      const piece = pieceOf(itemText, worn);
      const hits = most(piece, settings);
      return hits === BEYOND_REPAIR ? hits : withLocation(itemText.argument, () => price(piece, hits, settings));
    },
  );
}

export const TNT_FORMULAS = formulasOf(TNT, {
  TNT_ARMOR_SAVE: cellByCell(
    {
      summary: "TRUE if the armor holds after hits get through, FALSE if a piece loses a Hit.",
      parameters: [armor, required("roll", TOTAL, "The total of the dice, doubles included."), hitsThrough],
      rules: true,
      example: { given: ["scale and target shield", 9, 3], gives: true },
    },
    (settings, itemText, roll, hits = 1) => roll >= (targetOf(itemText, hits, settings) ?? 0),
  ),

  TNT_SAVE_TARGET: cellByCell(
    {
      summary: 'The total that the armor roll needs, or "no roll".',
      parameters: [armor, hitsThrough],
      rules: true,
      example: { given: ["lamellar"], gives: 10 },
    },
    (settings, itemText, hits = 1) => targetOf(itemText, hits, settings) ?? "no roll",
  ),

  TNT_SAVE_CHANCE: cellByCell(
    {
      summary: "The exact chance, from 0 to 1, that the armor holds.",
      parameters: [armor, hitsThrough],
      rules: true,
      example: { given: [12], gives: 0.4922 },
    },
    (settings, itemText, hits = 1) => chanceToReach(targetOf(itemText, hits, settings) ?? 0),
  ),

  TNT_RATING: perCharacter(
    {
      summary: "The combined present Hits of all that one character wears.",
      parameters: [
        itemsIn("gear", 'A range, or text such as "scale and target shield".'),
        { ...wear, help: "Hits lost, cell by cell with gear." },
      ],
      wearAt: 1,
      read: itemsOf,
      example: { given: ["scale and target shield", 1], gives: 11 },
    },
    (_, items) => ratingOf(requireWearable(items)),
  ),

  TNT_REPAIR_COST: mending(
    'Gold for all that a shop can mend, or "beyond repair".',
    { given: ["scale", 3], gives: 20 },
    mendable,
    shopCost,
  ),

  TNT_REPAIR_HOURS: mending(
    'Hours for all that a shop can mend, or "beyond repair".',
    { given: ["scale", 3], gives: 1 },
    mendable,
    (_, hits, settings) => shopHours(hits, settings),
  ),

  TNT_SPELL_COST: mending(
    'POW for all that the spell for its material can mend, or "beyond repair".',
    { given: ["plate", 4], gives: 30 },
    mendableBySpell,
    spellCost,
  ),

  TNT_PATCH_LEVEL: cellByCell(
    {
      summary: 'The level of the next field patch by Whetstone\'s own table, "beyond repair" or "nothing to mend".',
      parameters: [item, { ...wear, optional: false }],
      rules: true,
      example: { given: ["lamellar", 3], gives: 2 },
    },
    (settings, itemText, worn) => patchLevel(pieceOf(itemText, worn), settings),
  ),

  TNT_WEAR_FORECAST: perCharacter(
    {
      summary: "A table of the exact odds of further wear after so many blows get through.",
      parameters: [
        armor,
        required("breaches", TRIALS, "How many blows get through, up to 10,000."),
        hitsThrough,
        {
          ...optional("warrior", YES_NO, "TRUE for a warrior. It matters only if Warriors roll on doubled armor."),
          afterRules: true,
        },
      ],
      rules: true,
      read: wornIn,
      example: {
        given: ["buckler", 1],
        gives: [
          ["Further Hits lost", "Chance", "Rating", "Gold to put right"],
          [0, 0.0646, 3, 0],
          [1, 0.9354, 2, 0],
        ],
      },
    },
    (settings, items, [, breaches, hits = 1, isWarrior]) => {
      parseOrRefuse(RATING, ratingOf(items), "The rating of armor");
      return tabulate(
        armorForecast(
          requireWearable(items.filter(isArmor)),
          { breaches, hitsThrough: hits, factor: rollFactorFor(isWarrior, settings) },
          settings,
        ),
      );
    },
  ),
});
