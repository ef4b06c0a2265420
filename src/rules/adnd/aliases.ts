// The ways in which people write the names in the tables. `Vocabulary` explains the notation.
import type { Idiom } from "../names/vocabulary";

/** Either word, or both, may follow the kind of a suit. */
const SUIT = "?mail ?armor";

/** Ruling: a generic noun means the usual item of its kind, so that "sword" is a long sword. */
export const ALIASES: Record<string, string> = {
  "padded armor": "padded/quilted ?armor",
  "leather armor": "leather",
  "studded leather": "studded ?armor|leather, studded ?armor",
  "ring mail": "ring armor ?mail",
  "scale mail": `scale ${SUIT}`,
  "chain mail": `chain ${SUIT}|chain mail hauberk`,
  "elfin chain": `elven/elf chain ${SUIT}|elven mail`,
  "splint mail": `splint ${SUIT}`,
  "banded mail": `banded ${SUIT}|band mail`,
  "bronze plate mail": `bronze plate ${SUIT}`,
  "plate mail": `plate ${SUIT}`,
  "field plate": `field plate ${SUIT}`,
  "full plate": `full plate ${SUIT}`,

  shield: "heater ?shield|target/heavy/light shield",
  "large shield": "tower/body/great shield",
  "wooden shield": "wooden shield ?small/medium/large/tower/body/heavy/light",
  buckler: "shield, buckler",
  helm: "basinet/bascinet ?helm|steel/iron/metal cap",
  "great helm": "full helm",
  "awl pike": "pike",
  "bastard sword": "bastard ?twohanded sword",
  "battle axe": "axe|battle axe twohanded|war axe",
  "bo stick": "bo staff",
  club: "cudgel",
  "composite long bow": "composite bow",
  dagger: "dirk/poniard",
  fist: "unarmed/punch|bare hand/fist",
  "footman's flail": "?heavy/foot flail",
  "footman's mace": "?heavy/foot mace",
  "footman's pick": "?heavy/foot/footman ?military pick|war pick",
  hammer: "war/throwing/light hammer",
  "hand axe": "hatchet|throwing ?hand axe",
  "horseman's flail": "light/horse flail",
  "horseman's mace": "light/horse mace",
  "horseman's pick": "light/horse/horseman ?military pick",
  "heavy lance": "heavy horse lance",
  "light crossbow": "crossbow",
  "light lance": "light horse lance",
  "jo stick": "jo staff",
  knife: "throwing/hunting/belt/boot knife",
  "long bow": "bow",
  "long sword": "sword",
  "medium lance": "lance|medium horse lance",
  "morning star": "morningstar",
  "pole arm": "polearm",
  quarterstaff: "?quarter staff|twohanded ?quarter staff",
  scimitar: "scimitar sword",
  sling: "sling leather",
  spear: "spear twohanded",
  "two-handed sword": "great sword|twohanded great sword|zweihander",
};

export const AMBIGUOUS: Record<string, string[]> = {
  armor: ["leather armor", "chain mail", "plate mail"],
  "mail ?armor": ["chain mail", "plate mail"],
  ring: ["ring mail", "ring of protection"],
  "mail/chain/mithril/mithral shirt/coat/vest/hauberk|chain mail shirt/coat/vest|hauberk": ["chain mail"],
  "leather jerkin/jack/vest/coat|padded leather ?armor": ["leather armor", "padded armor"],
  "leather cap|mail/chain coif": ["helm"],
  // These are people's names too.
  bo: ["bo stick"],
  jo: ["jo stick"],
  stiletto: ["dagger", "knife"],
  "sabre|saber|cutlass": ["scimitar"],
  "pick axe": ["footman's pick"],
  "sledge hammer|sledgehammer": ["hammer"],
  "hand crossbow": ["light crossbow"],
};

export const IDIOMS: Idiom[] = [
  { pattern: /(?:hand|1)[- ](?:and|&)[- ]a[- ]half/, readAs: "bastard" },
  // Price lists write "Polearm, halberd" and "Full armor, chain mail", where the first part adds nothing.
  { pattern: /pole[- ]?arm, (?=bard|fauch|glai|guis|halb|hook|part|rans|spet|voul)/, readAs: "plain" },
  { pattern: /full armor, (?=[a-z])/, readAs: "plain" },
  {
    pattern: /(?<=(?:bard|fauch|glai|guis|halb|part|rans|spet|voul|pike|fork|spear)[a-z ]*\()pole[- ]?arm(?=\))/,
    readAs: "plain",
  },
  // In such a list, a minus at the end is what the armor takes off the armor class.
  { pattern: /(?<=full armor, [a-z +\d]{1,30})-\d+$|adj\. -\d$/, readAs: "plain" },
  { pattern: /pole[- ]arms?/, readAs: "polearm" },
  // Initials: "l. sword", "sbow", "h. x-bow".
  { pattern: /l(?=\.? ?(?:sword|bow))/, readAs: "long" },
  { pattern: /s(?=\.? ?(?:sword|bow))|sh(?=\.? (?:sword|bow))/, readAs: "short" },
  { pattern: /l(?=\.? (?:cross|x)-?bow)/, readAs: "light" },
  { pattern: /h(?=\.? (?:cross|x)-?bow)/, readAs: "heavy" },
  // A merchant's scales, a prisoner's chains and tableware are not armor.
  {
    pattern: /(?:scales|chains|plates|(?:gold|golden|silver|brass|copper) plate(?![ -]?(?:mail|arm|\+)))\b/,
    readAs: "sundry",
  },
  { pattern: /ball (?:and|&) chain/, readAs: "ball chain" },
  // Beside a shield, a ring is armor.
  { pattern: /ring(?= ?(?:and|&|\+|\/) ?shield)/, readAs: "ring mail" },
  // A ring of protection from fire gives no AC.
  { pattern: /ring of protection(?= (?:from|against|vs|versus)\b)/, readAs: "sundry ring" },
  { pattern: /cloak of protection(?= (?:from|against|vs|versus)\b)/, readAs: "sundry cloak" },
  // "Rings of prot.", "cloak, protection" and "cloak +2".
  { pattern: /(?<=\b(?:ring|cloak)s?,? (?:\+\d )?)(?:of )?pro(?:t\w*|\b)\.?(?! from)/, readAs: "protection" },
  { pattern: /cloak(?=,? ?\(?\+\d(?! of))|(?<=\+\d )cloak\b(?! of)/, readAs: "cloak protection" },
  { pattern: /displace\w* cloak|cloaks?(?: of|,) displac\w*/, readAs: "cloak displacement" },
  // "Bracers of armor", "bracers of AC 6" and "AC 6 bracers".
  {
    pattern: /bracers?(?: of|,) (?:def|defen[cs]e|armou?r(?! class)|protection(?! from))\b/,
    readAs: "bracers defense",
  },
  {
    pattern: /bracers?(?: of(?: protection)?)?(?=[ ,:([]*(?:ac|armou?r class)[ :]*\d)|(?<=\bac ?\d )bracers/,
    readAs: "bracers defense",
  },
];
