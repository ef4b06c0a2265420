// The ways in which people write the names that every edition has. `Vocabulary` explains the notation.
import type { Idiom } from "../names/vocabulary";
import { KIT } from "./tables";

/** The words that may go with the name of any suit. */
export const SUIT = "?complete/full ?armor";

export const ALIASES: Record<string, string> = {
  plate: `plate ?mail ${SUIT}`,
  mail: `mail ?chain ${SUIT}|chain ${SUIT}`,
  lamellar: `lamellar ${SUIT}`,
  scale: `scale ?mail ${SUIT}`,
  "ring-joined plate": `ring joined ?plate ${SUIT}`,
  gauntlets: "gauntlet",
  greaves: "greave",
  "knight's shield": "knight shield",
  "target shield": "target",
  buckler: "shield, buckler",
  [KIT.name]: "?armor care package/pack/kit|?armor repair kit|armor kit",
};

export const AMBIGUOUS: Record<string, string[]> = {
  shield: ["target shield", "knight's shield", "tower shield"],
  "ring mail/armor": ["ring-joined plate"],
};

/** Each of these is one item, although its words are joined as two would be. */
export const IDIOMS: Idiom[] = [
  { pattern: /(?:back ?(?:and|&|\+|\/|-and-) ?breast|breast ?(?:and|&|\+|\/) ?back)(?:plate)?/, readAs: "back breast" },
  { pattern: /silk ?(?:\/|or|and|&) ?cotton/, readAs: "silk cotton" },
];
