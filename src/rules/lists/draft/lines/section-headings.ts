// Which lines are the headings of the parts of a character sheet.
import { type Dictionary, namesGear, opensWithItem, roleOf } from "../../common/dictionary";
import { hasRole, holdsGear, type Role } from "../../common/headings";
import { DICE } from "./gear-words";

export interface SectionHeading {
  text: string;
  role?: Role;
  /** It heads a table whose columns have run together, so each item has a place or a figure after it. */
  hasLostColumns?: boolean;
}

/** A heading over other people, on one character's sheet. */
const FOLLOWERS = /^(?:hench[a-z]+|hirelings?|retainers?|followers?)(?: (?:&|and) \w+)?$/i;
/** So many words of a line must be headings for it to be a table's header. */
const HEADINGS_IN_A_HEADER = 3;

export function sectionHeadingIn(
  dictionary: Dictionary,
  line: string,
  isMarked: boolean,
  followsGap: boolean,
): SectionHeading | undefined {
  const text = line.replace(/ ?[:|]$/, "");
  if (text.includes(":")) return undefined;
  if (FOLLOWERS.test(text)) return { text, role: "owner" };
  // "Staff, Dagger, Spell Book" has a heading's word in it.
  const isGear = DICE.test(text) || (text.includes(",") && opensWithItem(dictionary, text));
  const role = isGear ? undefined : roleOf(dictionary, text);
  // "Shield" and "Backpack" are items unless they are marked as headings. So is "Spell book", amid other gear.
  const mayBeItem = !isMarked && !line.endsWith(":") && !(role === "skills" && (followsGap || /^\w+s$/.test(text)));
  if (mayBeItem && (namesGear(dictionary, text) || /\b\d/.test(text))) return undefined;

  // "Qty Item Location" is a header with only spaces between its columns.
  const roles = text.split(/[ |]+/).map((word) => roleOf(dictionary, word));
  const isHeader = roles.every(Boolean) || roles.filter(Boolean).length >= HEADINGS_IN_A_HEADER;
  const gear =
    isHeader && (holdsGear(roles[0]) || roles[0] === "count") && !text.includes(",")
      ? roles.slice(0, 2).find(holdsGear)
      : undefined;
  if (gear && hasRole(roles[roles.indexOf(gear) + 1], "place", "unused", "price"))
    return { text, role: gear, hasLostColumns: true };
  if (holdsGear(role) || hasRole(role, "skills", "lore", "notes")) return { text, role };
  if (hasRole(role, "attack", "possibleWear")) return { text, role: "attack" };
  return gear && { text, role: gear };
}
