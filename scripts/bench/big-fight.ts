// A big fight: six characters, five hirelings and a mule, against 16 foes of three kinds.
import { Rig, type RowValues } from "../rig";

type Band = [name: string, count: number, stats: RowValues, gear: string[]];

const FOE = { Side: "foe" };

const ADND: Band[] = [
  ["Brunhild", 1, { Gold: 220, Dexterity: 15 }, ["chain mail +2", "shield", "helm", "long sword +1"]],
  ["Odo", 1, { Gold: 40, Dexterity: 11 }, ["plate mail", "shield +1", "mace", "scroll"]],
  ["Sable", 1, { Gold: 310, Dexterity: 17 }, ["leather armor", "short bow", "rope"]],
  ["Wat", 1, { Gold: 12, Dexterity: 10 }, ["ring mail", "halberd"]],
  ["Mother Ysolde", 1, { Gold: 75, Dexterity: 9 }, ["banded mail", "large shield", "hammer"]],
  ["Theobald", 1, { Gold: 18, Dexterity: 14 }, ["robe", "quarterstaff", "spell book", "potion of healing"]],
  ["man-at-arms", 5, {}, ["ring mail", "shield", "spear"]],
  ["Mule", 1, { Side: "away" }, []],
  ["orc", 12, FOE, ["studded leather", "shield", "scimitar"]],
  ["ogre", 3, FOE, ["club"]],
  ["Grishnak", 1, FOE, ["helm", "battle axe", "chain mail +1", "potion of speed"]],
];

const TNT: Band[] = [
  ["Vanger", 1, { Gold: 40, CN: 18 }, ["scale", "target shield"]],
  ["Saki", 1, { Gold: 90, CN: 14 }, ["lamellar", "steel cap"]],
  ["Ilse", 1, { Gold: 60, CN: 7 }, ["quilted silk"]],
  ["Grimma", 1, { Gold: 10, CN: 21, Warrior: "yes" }, ["mail", "buckler"]],
  ["Mother Ysolde", 1, { Gold: 75, CN: 12 }, ["leather", "buckler"]],
  ["Theobald", 1, { Gold: 18, CN: 11 }, []],
  ["guard", 5, { CN: 10 }, ["leather"]],
  ["Mule", 1, { Side: "away" }, []],
  ["goblin", 12, { ...FOE, CN: 12 }, ["leather", "buckler"]],
  ["troll", 3, { ...FOE, CN: 120 }, []],
  ["Black Knight", 1, { ...FOE, CN: 30 }, ["plate", "knight's shield"]],
];

export function bigFight(game: "Adnd" | "Tnt"): Rig {
  const characters = (game === "Adnd" ? ADND : TNT).flatMap(([name, count, stats, gear]) =>
    Array.from({ length: count }, (_, index) => ({ Name: count > 1 ? `${name} ${index + 1}` : name, stats, gear })),
  );
  return Rig.start({
    game,
    party: characters.map(({ Name, stats }) => ({ Name, ...stats })),
    gear: characters.flatMap(({ Name, gear }) => gear.map((Item) => ({ Owner: Name, Item }))),
  });
}
