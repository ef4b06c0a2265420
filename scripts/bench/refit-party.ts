// A party of twelve that comes back to town with 15 damaged items and 8 that are lost. Tests use it too.
import { Rig, type RowValues } from "../rig";

const DESTROYED = "destroyed";

type Gear = [item: string, wear?: number | typeof DESTROYED, place?: string];
type Member = [name: string, gold: number, ...gear: Gear[]];

// biome-ignore format: one character a line
const PARTIES: Record<string, Member[]> = {
  Adnd: [
    ["Brunhild", 420, ["chain mail +2", 2], ["large shield", 1], ["helm"], ["long sword +1", 1], ["hand axe", DESTROYED, "carried"]],
    ["Odo", 240, ["plate mail", 3], ["shield +1", 1], ["footman's mace"]],
    ["Sable", 310, ["leather armor", DESTROYED, "carried"], ["short bow", DESTROYED, "carried"], ["short sword", 2]],
    ["Mother Ysolde", 180, ["banded mail", 1], ["wooden shield", 1], ["hammer"], ["potion of healing", DESTROYED, "carried"]],
    ["Thrain", 260, ["splint mail", 2], ["Grudge (battle axe)", 3]],
    ["Wat", 60, ["ring mail", 2], ["halberd", 1]],
    ["Fenwick", 90, ["quarterstaff"], ["dagger", DESTROYED, "carried"], ["scroll", DESTROYED, "carried"]],
    ["man-at-arms 1", 20, ["studded leather", 1], ["spear"]],
    ["man-at-arms 2", 20, ["studded leather"], ["spear", 2]],
    ["man-at-arms 3", 20, ["studded leather", DESTROYED, "carried"], ["spear"]],
    ["man-at-arms 4", 20, ["studded leather"], ["wooden shield", DESTROYED, "carried"], ["spear"]],
    ["Hob", 15, ["padded armor"], ["short sword", 1]],
  ],
  Tnt: [
    ["Vanger", 280, ["scale", 3], ["target shield", 4], ["full helm"], ["armor care package", 5, "carried"]],
    ["Saki", 460, ["lamellar", 5], ["knight's shield", 2]],
    ["Grimma", 420, ["mail", 3], ["full helm", 3], ["buckler", 2]],
    ["Ilse", 35, ["leather", 2]],
    ["Mother Ysolde", 300, ["plate", 4], ["tower shield", 2]],
    ["Thrain", 260, ["ring-joined plate", 3], ["back and breast", 2], ["gauntlets", 2]],
    ["Fenwick", 90, ["leather", 2], ["steel cap", 1]],
    ["spearman 1", 60, ["scale", 2], ["buckler", 3]],
    ["spearman 2", 60, ["scale", 3], ["buckler"]],
    ["spearman 3", 60, ["leather", 2], ["madu", 1]],
    ["spearman 4", 60, ["scale", 2], ["knight's shield", 2]],
    ["Hob", 45, ["leather", 2]],
  ],
};

export function batteredParty(game: string, rules?: RowValues): Rig {
  const members = PARTIES[game] ?? [];
  const gear = members.flatMap(([Owner, , ...items]) =>
    items.map(([Item, wear = "", Place = "in use"]) => ({
      Owner,
      Item,
      Place,
      ...(wear === DESTROYED ? { State: wear } : { Wear: wear }),
    })),
  );
  return Rig.start({ game, party: members.map(([Name, Gold]) => ({ Name, Gold })), gear, rules });
}
