import type { Sample } from "../campaign/game";
import type { Tables } from "./tables";

export function sample({ sampleItems, called }: Tables): Sample {
  const ownNames = { ...called, ...sampleItems };
  const inOwnWords = (item: string) => item.replace(/^[^+]*\w/, (name) => ownNames[name] ?? name);
  const gear = (Owner: string, item: string, Place = "in use", Wear: number | "" = "") => ({
    Owner,
    Item: inOwnWords(item),
    Place,
    Wear,
  });
  return {
    party: [
      { Name: "Brunhild", Gold: 220, Dexterity: 15, THAC0: 16 },
      { Name: "Odo", Gold: 140, Dexterity: 11, THAC0: 18 },
      { Name: "Sable", Gold: 310, Dexterity: 17, THAC0: 19 },
      { Name: "Wat", Gold: 12, Dexterity: 10 },
    ],
    gear: [
      gear("Brunhild", "chain mail +2", "in use", 1),
      gear("Brunhild", "shield"),
      gear("Brunhild", "helm"),
      gear("Brunhild", "long sword +1"),
      gear("Brunhild", "hand axe", "carried"),
      gear("Odo", "plate mail", "in use", 4),
      gear("Odo", "shield +1"),
      gear("Odo", "footman's mace"),
      gear("Sable", "leather armor"),
      gear("Sable", "short bow"),
      gear("Sable", "short sword", "carried", 2),
      gear("Sable", "dagger", "carried"),
      gear("Wat", "ring mail"),
      gear("Wat", "halberd"),
    ],
    formulas: [
      {
        question: "Does it hold against a natural 20?",
        name: "ARMOR_SAVE",
        given: { Armor: "chain mail +2", d20: 7, Dents: 1 },
      },
      { question: "Gold to mend it", name: "REPAIR_COST", given: { Item: "chain mail +2", Dents: 3 } },
      {
        question: "Notches after a natural 1",
        name: "NOTCH_WEAPON",
        given: { Weapon: inOwnWords("long sword +1"), Notches: 0, d20: 4 },
      },
    ],
  };
}
