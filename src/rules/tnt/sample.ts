import type { Sample } from "../campaign/game";
import type { Edition } from "./tables";

export function sample({ sampleItems = {} }: Edition): Sample {
  const gear = (Owner: string, item: string, Wear: number | "" = "", Place = "in use") => ({
    Owner,
    Item: sampleItems[item] ?? item,
    Place,
    Wear,
  });
  return {
    party: [
      { Name: "Vanger", Gold: 180, CN: 18, "Full CN": 18, "Repair skill": 14 },
      { Name: "Saki", Gold: 60, CN: 14, "Full CN": 14 },
      { Name: "Grimma", Gold: 420, Warrior: "yes", CN: 21, "Full CN": 26 },
      { Name: "Ilse", Gold: 35, CN: 10, "Full CN": 10, POW: 32, "Full POW": 32, "Spells known": "both" },
    ],
    gear: [
      gear("Vanger", "scale"),
      gear("Vanger", "target shield"),
      gear("Vanger", "armor care package", "", "carried"),
      gear("Saki", "lamellar"),
      gear("Grimma", "mail", 3),
      gear("Grimma", "full helm"),
      gear("Grimma", "buckler", 2),
      gear("Ilse", "leather", 2),
    ],
    formulas: [
      { question: "Does it hold?", name: "TNT_ARMOR_SAVE", given: { Armor: "scale and target shield", Roll: 9 } },
      { question: "Gold to mend it", name: "TNT_REPAIR_COST", given: { Item: "scale", "Hits lost": 3 } },
    ],
  };
}
