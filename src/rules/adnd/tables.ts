/** The attack forms of the Dungeon Masters Guide's table of item saving throws. */
export const ATTACKS = [
  "acid",
  "crushing blow",
  "normal blow",
  "disintegrate",
  "fall",
  "fireball",
  "magical fire",
  "normal fire",
  "frost",
  "lightning",
  "electricity",
] as const;
export type Attack = (typeof ATTACKS)[number];

/** The d20 that each material needs against each attack form. The columns are in the order of ATTACKS. */
// biome-ignore format: the columns line up under their labels
export const ITEM_SAVES = {
  //                    crushing normal disinte-        fire- magical  normal          light-  elec-
  //              acid    blow    blow   grate    fall    ball    fire    fire   frost    ning  tricity
  bone:         [   11,     16,     10,     20,      6,     17,      9,      3,      2,      8,      1],
  ceramic:      [    4,     18,     12,     19,     11,      5,      3,      2,      4,      2,      1],
  cloth:        [   12,      6,      3,     20,      2,     20,     16,     13,      1,     18,      1],
  crystal:      [    6,     19,     14,     20,     13,     10,      6,      3,      7,     15,      5],
  glass:        [    5,     20,     15,     20,     14,     11,      7,      4,      6,     17,      1],
  leather:      [   10,      4,      2,     20,      1,     13,      6,      4,      3,     13,      1],
  liquid:       [   15,      0,      0,     20,      0,     15,     14,     13,     12,     18,     15],
  "hard metal": [    7,      6,      2,     17,      2,      6,      2,      1,      1,     11,      1],
  "soft metal": [   13,     14,      9,     19,      4,     18,     13,      5,      1,     16,      1],
  mirror:       [   12,     20,     15,     20,     13,     14,      9,      5,      6,     18,      1],
  paper:        [   16,     11,      6,     20,      0,     25,     21,     18,      2,     20,      1],
  stone:        [    3,     17,      7,     18,      4,      7,      3,      2,      1,     14,      2],
  "thin wood":  [    9,     13,      6,     20,      2,     15,     11,      9,      1,     10,      1],
  "thick wood": [    8,     10,      3,     19,      1,     11,      7,      5,      1,     12,      1],
} as const;
export type Material = keyof typeof ITEM_SAVES;
export const MATERIALS = Object.keys(ITEM_SAVES) as Material[];

export const ARMOR_KINDS = ["shield", "suit", "helm"] as const;
export const WEAPON_KINDS = ["edged", "blunt", "pole arm", "staff", "strung", "hurled", "unarmed"] as const;
export type ArmorKind = (typeof ARMOR_KINDS)[number];
export type WeaponKind = (typeof WEAPON_KINDS)[number];

/** From the Players Handbook and Unearthed Arcana. A price is in gold, or null where none is listed. Ruling: every material. */
export type ArmorRow = [name: string, kind: ArmorKind, factors: number, price: number | null, material: Material];
export const ARMOR: ArmorRow[] = [
  // Name, kind, AC factors, price, material
  ["padded armor", "suit", 2, 4, "cloth"],
  ["leather armor", "suit", 2, 5, "leather"],
  ["studded leather", "suit", 3, 15, "leather"],
  ["ring mail", "suit", 3, 30, "hard metal"],
  ["scale mail", "suit", 4, 45, "hard metal"],
  ["chain mail", "suit", 5, 75, "hard metal"],
  ["elfin chain", "suit", 5, null, "hard metal"],
  ["splint mail", "suit", 6, 80, "hard metal"],
  ["banded mail", "suit", 6, 90, "hard metal"],
  ["bronze plate mail", "suit", 6, 100, "hard metal"],
  ["plate mail", "suit", 7, 400, "hard metal"],
  ["field plate", "suit", 8, 2000, "hard metal"],
  ["full plate", "suit", 9, 4000, "hard metal"],
  ["shield", "shield", 1, 10, "hard metal"],
  ["small shield", "shield", 1, 10, "hard metal"],
  ["medium shield", "shield", 1, 12, "hard metal"],
  ["large shield", "shield", 1, 15, "hard metal"],
  ["wooden shield", "shield", 1, 1, "thick wood"],
  ["buckler", "shield", 1, 5, "hard metal"],
  ["helm", "helm", 1, 10, "hard metal"],
  ["great helm", "helm", 1, 15, "hard metal"],
];

/** From the Players Handbook, and the knife from Unearthed Arcana. Damage is the most that it deals to a man-sized foe. Ruling: every kind and material. */
export type WeaponRow = [
  name: string,
  kind: WeaponKind,
  damage: number,
  price: number | null,
  material: Material | null,
  ...traits: ("thrown" | "two-handed")[],
];
export const WEAPONS: WeaponRow[] = [
  // Name, kind, highest damage, price, material, and whether it can be thrown or takes both hands
  ["awl pike", "pole arm", 6, 3, "thick wood", "two-handed"],
  ["bardiche", "pole arm", 8, 7, "thick wood", "two-handed"],
  ["bastard sword", "edged", 8, 25, "hard metal"],
  ["battle axe", "edged", 8, 5, "hard metal"],
  ["bec de corbin", "pole arm", 8, 6, "thick wood", "two-handed"],
  ["bill-guisarme", "pole arm", 8, 6, "thick wood", "two-handed"],
  ["bo stick", "staff", 6, null, "thick wood", "two-handed"],
  ["broad sword", "edged", 8, 10, "hard metal"],
  ["club", "blunt", 6, null, "thick wood", "thrown"],
  ["composite long bow", "strung", 6, 100, "thin wood", "two-handed"],
  ["composite short bow", "strung", 6, 75, "thin wood", "two-handed"],
  ["dagger", "edged", 4, 2, "hard metal", "thrown"],
  ["dart", "hurled", 3, 0.25, "thin wood", "thrown"],
  ["fauchard", "pole arm", 6, 3, "thick wood", "two-handed"],
  ["fauchard-fork", "pole arm", 8, 8, "thick wood", "two-handed"],
  ["fist", "unarmed", 0, null, null],
  ["footman's flail", "blunt", 7, 3, "hard metal"],
  ["footman's mace", "blunt", 7, 8, "hard metal"],
  ["footman's pick", "edged", 7, 8, "hard metal"],
  ["glaive", "pole arm", 6, 6, "thick wood", "two-handed"],
  ["glaive-guisarme", "pole arm", 8, 10, "thick wood", "two-handed"],
  ["guisarme", "pole arm", 8, 5, "thick wood", "two-handed"],
  ["guisarme-voulge", "pole arm", 8, 7, "thick wood", "two-handed"],
  ["halberd", "pole arm", 10, 9, "thick wood", "two-handed"],
  ["hammer", "blunt", 5, 1, "hard metal", "thrown"],
  ["hand axe", "edged", 6, 1, "hard metal", "thrown"],
  ["heavy crossbow", "strung", 5, 20, "thick wood", "two-handed"],
  ["heavy lance", "pole arm", 9, 6, "thick wood"],
  ["horseman's flail", "blunt", 5, 8, "hard metal"],
  ["horseman's mace", "blunt", 6, 4, "hard metal"],
  ["horseman's pick", "edged", 5, 5, "hard metal"],
  ["javelin", "hurled", 6, 0.5, "thin wood", "thrown"],
  ["jo stick", "staff", 6, null, "thick wood"],
  ["knife", "edged", 3, 1, "hard metal", "thrown"],
  ["light crossbow", "strung", 4, 12, "thick wood", "two-handed"],
  ["light lance", "pole arm", 6, 6, "thick wood"],
  ["long bow", "strung", 6, 60, "thin wood", "two-handed"],
  ["long sword", "edged", 8, 15, "hard metal"],
  ["lucern hammer", "pole arm", 8, 7, "thick wood", "two-handed"],
  ["medium lance", "pole arm", 7, 6, "thick wood"],
  ["military fork", "pole arm", 8, 4, "thick wood", "two-handed"],
  ["morning star", "blunt", 8, 5, "hard metal"],
  ["partisan", "pole arm", 6, 10, "thick wood", "two-handed"],
  ["pole arm", "pole arm", 6, 6, "thick wood", "two-handed"],
  ["quarterstaff", "staff", 6, null, "thick wood", "two-handed"],
  ["ranseur", "pole arm", 8, 4, "thick wood", "two-handed"],
  ["scimitar", "edged", 8, 15, "hard metal"],
  ["short bow", "strung", 6, 15, "thin wood", "two-handed"],
  ["short sword", "edged", 6, 8, "hard metal"],
  ["sling", "strung", 5, 0.75, "leather"],
  ["spear", "pole arm", 6, 1, "thick wood", "thrown"],
  ["spetum", "pole arm", 7, 3, "thick wood", "two-handed"],
  ["trident", "pole arm", 7, 4, "thick wood", "two-handed"],
  ["two-handed sword", "edged", 10, 30, "hard metal", "two-handed"],
  ["voulge", "pole arm", 8, 2, "thick wood", "two-handed"],
];

export const PROTECTIVE_KINDS = ["bracers", "ring", "cloak"] as const;
export type ProtectiveKind = (typeof PROTECTIVE_KINDS)[number];

export const BRACERS = "bracers of defense";

/** From the Dungeon Masters Guide. With no AC factors, an item gives its plus or, for bracers, the AC in its name. Ruling: every material. */
export type ProtectiveRow = [name: string, kind: ProtectiveKind, material: Material, factors?: number];
export const PROTECTIVE_MAGIC: ProtectiveRow[] = [
  [BRACERS, "bracers", "hard metal"],
  ["ring of protection", "ring", "soft metal"],
  ["cloak of protection", "cloak", "cloth"],
  ["cloak of displacement", "cloak", "cloth", 2],
];

/** Ruling: what everyday things save as, by the noun that names them. */
export const SUNDRY_MATERIALS: Record<string, Material> = {
  scroll: "paper",
  map: "paper",
  book: "paper",
  spellbook: "paper",
  tome: "paper",
  potion: "liquid",
  elixir: "liquid",
  philter: "liquid",
  oil: "liquid",
  "holy water": "liquid",
  wand: "thin wood",
  robe: "cloth",
  cloak: "cloth",
  rope: "cloth",
  ring: "soft metal",
};

export const UNARMORED_AC = 10;

function finderIn<Row extends [name: string, ...unknown[]]>(table: Row[]): (name?: string) => Row | undefined {
  const byName = new Map<string | undefined, Row>(table.map((row) => [row[0], row]));
  return (name) => byName.get(name);
}

export const protectiveRow = finderIn(PROTECTIVE_MAGIC);
export const armorRow = finderIn(ARMOR);
export const weaponRow = finderIn(WEAPONS);

export const DEXTERITY = { least: 3, most: 19 };

/** Players Handbook, Dexterity Table I: AC is a point worse for each point under 7, and a point better for each over 14, up to 4. */
export function dexterityBonus(dexterity: number): number {
  if (dexterity < 7) return dexterity - 7;
  return Math.min(4, Math.max(0, dexterity - 14));
}

export const D20_SIDES = 20;
