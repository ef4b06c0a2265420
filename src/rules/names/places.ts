// Where an item is kept, as a Place cell says it and as words beside the item's name say it.

export const PLACES = ["in use", "carried", "stored"] as const;
export type Place = (typeof PLACES)[number];

const IN_USE = "in use|worn|wearing|wielded|equipped|in hand|held|ready|active";
const PUT_AWAY = "carried|spare|stowed|sheathed|slung|packed|unworn|unequipped";
const LEFT_BEHIND = "stored|stashed";
const ON_THE_PERSON = "backpack|pack|belt|back|sack|bag";
const SOMEWHERE_ELSE = "storage|home|town|inn|vault|camp";
/** The "kept at the" of "kept at the inn". */
const LEAD_IN = `(?:(?:kept|left|${PUT_AWAY}|${LEFT_BEHIND}) )?(?:in|on|at) (?:(?:the|his|her|their|my|an?) )?`;

const PHRASES: Record<Place, string> = {
  "in use": IN_USE,
  carried: `${LEAD_IN}(?:${ON_THE_PERSON})|(?:${PUT_AWAY})|not (?:being )?(?:${IN_USE}|used)`,
  stored: `${LEAD_IN}(?:${SOMEWHERE_ELSE}|mule|horse|cart)|(?:${LEFT_BEHIND})|left behind|not carried`,
};
/** These name a place only where they stand alone, since a backpack is an item too. */
const BARE_NOUNS: Record<Place, string> = { "in use": "(?!)", carried: ON_THE_PERSON, stored: SOMEWHERE_ELSE };

/** Without their spaces. */
export const IN_USE_WORDS = IN_USE.replace(/ /g, "");

/** The source of a pattern for a place that ends a clause, or that has a bracket to itself. */
export const PLACE_AFTER_NAME = String.raw`(?:${Object.values(PHRASES).join("|")})(?= ?(?:[,;&)\]\n]|\.?$|and ))|(?<=\()(?:${ON_THE_PERSON}|${SOMEWHERE_ELSE})(?=\))`;

const WITHOUT_SPACES = PLACES.map((place) => ({
  place,
  pattern: RegExp(`^(?:${PHRASES[place]}|(?:the)?(?:${BARE_NOUNS[place]}))$`.replace(/ /g, "")),
}));

/** The place that a whole text names, whatever its case, spacing and punctuation. */
export function placeIn(text: string): Place | undefined {
  const key = text.toLowerCase().replace(/[\s:,.'’_-]/g, "");
  return WITHOUT_SPACES.find(({ pattern }) => pattern.test(key))?.place;
}

const ADJECTIVE = RegExp(`^(?:${PUT_AWAY}|${LEFT_BEHIND})$`);

/** The place that a word before a name gives: "spare shield". */
export const placeAmong = (words: string[]) => placeIn(words.find((word) => ADJECTIVE.test(word)) ?? "");
