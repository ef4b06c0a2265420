import { type CellType, oneOf, toKey, wholeNumber, YES_NO } from "../basics/cell-types";
import {
  COUNTS_AS,
  type Column,
  column,
  GOLD,
  ID,
  ITEM,
  NAME,
  OWNER,
  PLACE,
  PRICE,
  SIDE,
  WEAR,
} from "../campaign/columns";
import { SPELLS, type Spell } from "./tables";

const KNOWN: CellType<Spell[]> = {
  expected: `${SPELLS.map(({ name }) => name).join(", ")}, or both`,
  choices: [...SPELLS.map(({ name }) => name), "both"],
  parse(cell) {
    if (/^(none|no|)$/.test(toKey(cell))) return [];
    const known = SPELLS.filter(({ name }) => toKey(cell) === "both" || toKey(cell).includes(toKey(name)));
    return known.length ? known : undefined;
  },
};

const MOST = 1_000_000;

export const WARRIOR = column("Warrior", YES_NO, 66, "A warrior's armor stops twice its Hits.");
export const CN = column("CN", wholeNumber(-MOST, MOST), 50, "Constitution now. Leave it blank and it is not tracked.");
export const FULL_CN = column("Full CN", wholeNumber(1, MOST), 50, "What resting restores CN to.");
export const POW = column(
  "POW",
  wholeNumber(0, MOST),
  50,
  "Power for spells now. Leave it blank and it is not tracked.",
);
export const FULL_POW = column("Full POW", wholeNumber(1, MOST), 50, "What resting restores POW to.");
export const SKILL = column(
  "Repair skill",
  wholeNumber(0, MOST),
  60,
  "The rating that field patches are rolled on. Blank means no such skill.",
);
export const SPELLS_KNOWN = column("Spells known", KNOWN, 140, "Which of the two mending spells this character knows.");
export const NATURAL_ARMOR = column(
  "Natural armor",
  wholeNumber(0, MOST),
  60,
  "The hits that hide or scales stop. It never wears, is never doubled, and is no part of the rating.",
);

export const TAKES_WEAR = column("Takes wear", YES_NO, 56, "The piece that its owner has chosen to lose the next Hit.");
export const DAMAGE = column(
  "Dmg",
  wholeNumber(0, 100_000),
  36,
  "The damage dealt, before armor. Type it, then pick Struck.",
);
export const HITS = column(
  "Hits",
  wholeNumber(1, 1000),
  56,
  "The Hits that it takes when new. Blank keeps the table's figure.",
);
export const MATERIAL = column(
  "Material",
  oneOf(["metal", "non-metal"], {
    leather: "non-metal",
    cloth: "non-metal",
    wood: "non-metal",
    steel: "metal",
    iron: "metal",
  }),
  110,
  "It decides which spell mends the piece. Blank keeps the table's material.",
);

export const CATALOG: Column[] = [COUNTS_AS, HITS, PRICE, MATERIAL];
export const PARTY: Column[] = [
  NAME,
  GOLD,
  WARRIOR,
  CN,
  FULL_CN,
  POW,
  FULL_POW,
  SKILL,
  SPELLS_KNOWN,
  SIDE,
  NATURAL_ARMOR,
];
export const GEAR: Column[] = [
  OWNER,
  ITEM,
  PLACE,
  { ...WEAR, note: "Hits lost, or a kit's uses spent. Type over it at will." },
  TAKES_WEAR,
  ID,
];
