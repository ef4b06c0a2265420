// The English that any game's gear is written in. Nouns are singular.
import { isOneOf, wordList } from "./text";

/** The weapons that most games list. */
export const COMMON_WEAPONS = wordList(`
  sword dagger axe bow crossbow mace flail hammer spear club staff sling dart javelin lance pike halberd scimitar
  trident quarterstaff polearm voulge partisan ranseur guisarme fauchard glaive bardiche morningstar hatchet cudgel
  fist dirk poniard
`);

export const RARE_WEAPONS = wordList(`
  knife stiletto kris kukri sax bich'wa jambiya katar misericorde gauche rapier sabre saber baselard cutlass falchion
  khopesh katana wakizashi tanto naginata gladius tulwar shamshir flamberge claymore epee foil estoc blade machete
  sickle scythe maul mattock poleaxe billhook pilum assegai harpoon francisca tomahawk whip scourge lasso bola blowgun
  blowpipe boomerang chakram shuriken nunchaku sai sap blackjack garrote bludgeon baton arbalest dokyu prodd arquebus
  musket pistol gunne pitchfork knuckle slingshot
`);

/** Words for armor that few games list, and words such as "half" that make a listed item another. */
export const ARMOR_NOUNS = wordList(`
  brigandine lamellar hauberk haubergeon byrnie cuirass breastplate corselet gambeson aketon coif bascinet basinet
  sallet pavise aspis scutum vambrace hide half partial practice training barding gorget pauldron sabaton bevor
`);

/** Clothes. Whether one is harmless depends on its other words. */
export const isGarment = isOneOf(`
  cloak cape robe boot shoe sandal glove gauntlet bracer hat cap hood tunic shirt vest tabard surcoat clothes clothing
  outfit apron trousers breeches cowl vestment
`);

/** Everyday things that adventurers carry, and that wear out in no game. */
const isEverydayThing = isOneOf(`
  arrow bolt quarrel bullet stone shot ammo ammunition quiver case sheath scabbard baldric belt strap string hilt
  pommel head shaft oil whetstone rope torch lantern lamp candle tinderbox flint ration food water wine ale waterskin
  wineskin skin flask vial bottle jug mug cup bowl pot pan backpack pack sack bag pouch purse box chest bedroll
  blanket tent pole spike piton nail hook grapnel crowbar shovel spade mallet stake ladder net lock key lockpick tool
  kit mirror chalk ink quill parchment paper map book spellbook symbol cross holy rod ring amulet necklace medallion
  pendant brooch bracelet earring jewelry jewel gem pearl ruby diamond coin gp treasure girdle horse
  warhorse pony mule donkey dog saddle saddlebag bridle harness cart wagon horn whistle flute lute harp drum bell
  garlic wolfsbane belladonna mistletoe herb bandage soap poison acid dust component caltrop manacle compass twine
  canteen wax needle pipe carpet banner cask keg barrel sundry manual tome token package provision penny pennies
  wolvesbane pebble bonus phylactery quart crown boat bunch sprig bud
`);

export const isSundry = (word: string | undefined) => isEverydayThing(word) || isGarment(word);

/** Wherever one of these stands, the thing is no weapon or armor: "scroll, shield", "toy sword". */
export const isNeverArms = isOneOf(`
  spell scroll potion wand toy miniature statue statuette figurine tattoo proficiency
`);

/** Words that never change which item is meant. */
export const isDescription = isOneOf(`
  fine good poor old new ancient antique plain simple normal regular ordinary standard common basic mundane spare
  extra second backup trusty sturdy stout sharp keen dull rusty dirty bloody shiny bright dark worn crude cheap fancy
  ornate quality masterwork master exceptional superior well made make very black white red blue green grey gray brown
  gold golden steel iron bronze brass metal cold mithril mithral adamantite adamantine elven dwarven drow orc gnome
  halfling goblin human elf dwarf size sized type hard soft boiled round holy vorpal family heirloom custom primary
  secondary melee ranged equipped carried stored held wielded thrown decorated exquisite recurve military trail silk
  hemp high low dry preserved day week militia battered polished blackened gilded rusted tarnished shining gleaming
  arming painted engraved slung sheathed stowed stashed packed unworn unequipped shod bound matching radius each total worth value cost takes absorbs
`);

/** Words that pick one item out of a family, and are mere description beside a full name. */
export const isSize = isOneOf(`
  small medium large light heavy long short great big huge war battle throwing hunting full broad
`);

/** Those of them that make another item of it, unless its name has them: a great scimitar is no scimitar. */
export const changesSize = isOneOf("light heavy great huge giant");

export const isDescriptionOrSize = (word: string) => isDescription(word) || isSize(word);

/** The broad kinds of material. Each game has finer ones of its own. */
export const MATERIAL_KINDS = ["metal", "wood", "leather", "cloth", "other"] as const;
export type MaterialKind = (typeof MATERIAL_KINDS)[number];

const IS_OF_MATERIAL: Record<MaterialKind, (word: string) => boolean> = {
  metal: isOneOf("steel iron bronze brass metal mithril mithral adamantite adamantine"),
  wood: isOneOf("wooden bamboo wicker ebony"),
  leather: isOneOf("leather hide rawhide"),
  cloth: isOneOf("cloth linen silk"),
  // Gold and copper are too soft to count as the metal of arms and armor.
  other: isOneOf("bone stone flint obsidian crystal glass ivory granite jade chitin gold copper"),
};

export const materialKindOf = (word: string) =>
  MATERIAL_KINDS.find((materialKind) => IS_OF_MATERIAL[materialKind](word));

/** Each standard word, with its abbreviations, other spellings and near synonyms. */
const VARIANTS: Record<string, string[]> = {
  armor: ["armour", "armors"],
  axe: ["ax"],
  bardiche: ["berdiche"],
  cap: ["skullcap"],
  composite: ["comp", "compound"],
  crossbow: ["xbow"],
  dagger: ["dag", "dagr"],
  elven: ["elfin", "elvish"],
  footman: ["footmen"],
  halberd: ["halbard", "halbert"],
  heavy: ["hvy", "hv"],
  helm: ["helmet"],
  horseman: ["horsemen"],
  jewelry: ["jewellery"],
  knife: ["knives"],
  large: ["lg", "lrg", "lge"],
  leather: ["lthr", "leath"],
  light: ["lt", "lgt"],
  long: ["lng"],
  lucern: ["lucerne"],
  mail: ["maille"],
  medium: ["med"],
  partisan: ["partizan"],
  quarter: ["qtr"],
  quarterstaff: ["qstaff"],
  scale: ["scaled"],
  shield: ["shld", "sh"],
  short: ["sht", "shrt"],
  small: ["sm", "sml"],
  splint: ["splinted"],
  staff: ["staves", "stave"],
  sword: ["swd", "swrd"],
  throwing: ["throw"],
  wooden: ["wood", "wooded", "oak", "oaken", "ash", "yew"],
};

const STANDARD_SPELLINGS = new Map(
  Object.entries(VARIANTS).flatMap(([standard, variants]) => variants.map((variant) => [variant, standard] as const)),
);

/** The short forms after which a full stop ends no sentence. */
export const ABBREVIATIONS = [...STANDARD_SPELLINGS.keys(), "pro", "prot", "def", "adj"].filter(
  (word) => word.length <= 4,
);

export const standardSpelling = (word: string) => STANDARD_SPELLINGS.get(word) ?? word;

/** The numbers from 1 to 20, in order. */
export const NUMBER_WORDS = wordList(`
  one two three four five six seven eight nine ten
  eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty
`);

/** Each is applied in turn. */
const PLURAL_ENDINGS: { plural: RegExp; singular: string }[] = [
  { plural: /(m)en$/i, singular: "$1an" },
  { plural: /(sta)ves$/i, singular: "$1ff" },
  { plural: /(kni)ves$/i, singular: "$1fe" },
  // Dwarves, elves and thieves.
  { plural: /(ar|l|ie)ves$/i, singular: "$1f" },
  { plural: /(?<!zomb)ies$/i, singular: "y" },
  // Torches and cutlasses lose "es", and most others "s". "Cutlass", "cestus" and "Odo's" lose nothing.
  { plural: /(?:(?<=[^i][cs]h|ss)e)?(?<![su'’])s$/i, singular: "" },
];

/** Whether a table's name is for one thing although it is a plural: "gauntlets", "bracers of defense". */
export const isPluralName = (name: string) => /[^']s(?: of |$)/.test(name);

export function singular(noun: string): string {
  if (!/(?:s|men)$/i.test(noun)) return noun;
  return PLURAL_ENDINGS.reduce((word, ending) => word.replace(ending.plural, ending.singular), noun);
}
