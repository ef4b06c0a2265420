import { wordList } from "../../names/text";
import { SUIT } from "../aliases";
import type { ArmorRow, Edition } from "../tables";

const ARMOR: ArmorRow[] = [
  // Name, kind, Hits, price, weight, metal
  ["plate", "suit", 14, 500, 1000, true],
  ["mail", "suit", 11, 300, 1200, true],
  ["lamellar", "suit", 10, 400, 900, true],
  ["scale", "suit", 8, 80, 750, true],
  ["ring-joined plate", "suit", 7, 100, 300, true],
  ["leather", "suit", 6, 50, 200, false],
  ["quilted", "suit", 3, 40, 100, false],
  ["back and breast", "piece", 5, 250, 200, true],
  ["arming doublet", "piece", 3, 40, 75, false],
  ["leather jerkin", "piece", 1, 15, 15, false],
  ["gauntlets", "piece", 2, 10, 25, true],
  ["greaves", "piece", 2, 25, 40, true],
  ["full helm", "piece", 3, 20, 50, true],
  ["greek helm", "piece", 2, 15, 35, true],
  ["steel cap", "piece", 1, 10, 25, true],
  ["face mask", "piece", 1, 10, 25, true],
  ["tower shield", "shield", 6, 100, 550, true],
  ["knight's shield", "shield", 5, 65, 450, true],
  ["target shield", "shield", 4, 35, 300, true],
  ["buckler", "shield", 3, 10, 75, true],
  ["viking spike shield", "shield", 4, 90, 450, true],
  ["madu", "shield", 1, 15, 20, true],
];

const ALIASES: Record<string, string> = {
  leather: `leather ${SUIT}`,
  quilted: `quilted ?silk ?cotton/cloth ${SUIT}`,
  "back and breast": "back breast ?plate ?armor",
  "arming doublet": "doublet",
  "leather jerkin": "jerkin",
  "full helm": "great/closed helm",
  "greek helm": "?greek open ?face/faced helm",
  "steel cap": "iron/metal cap|steel skull cap",
  "viking spike shield": "?viking spike/spiked shield",
  madu: "madu ?horn shield",
};

const AMBIGUOUS: Record<string, string[]> = {
  armor: ["leather", "mail", "plate"],
  "viking shield": ["viking spike shield", "target shield"],
  helm: ["full helm", "greek helm", "steel cap"],
  "mail/chain shirt/coat/vest|chain mail shirt/coat/vest": ["mail"],
  "breast plate|breastplate|cuirass": ["back and breast"],
  "banded/splint ?mail ?armor": ["mail", "lamellar"],
  "studded/soft/hard/hardened/boiled leather ?armor": ["leather"],
  "leather cap/helm": ["steel cap"],
  "leather vest/jacket": ["leather jerkin"],
  "padded ?armor": ["quilted"],
};

export const FIFTH: Edition = {
  name: "5th",
  title: "T&T 5th",
  synonyms: ["5", "5.5", "5e", "fifth", "5th edition"],
  lowestRoll: 5,
  armor: ARMOR,
  aliases: ALIASES,
  ambiguous: AMBIGUOUS,
  genericNouns: wordList("mail leather quilted gauntlet greave doublet jerkin"),
  likeItems: [
    [/hauberk|haubergeon|byrnie/, "mail"],
    [/brigandine|banded|splint/, "lamellar"],
    [/cuirass|breastplate|corselet/, "back and breast"],
    [/gambeson|aketon/, "arming doublet"],
    [/pavise|scutum/, "tower shield"],
    [/aspis|shield/, "target shield"],
    [/coif|bas.?inet|sallet|helm/, "steel cap"],
  ],
};
