// Finds a name that a line gives outright, as "Name: Odo" and "Odo's gear" do.
import { LIMITS } from "../../../basics/limits";
import { type Dictionary, opensWithItem, roleOf } from "../../common/dictionary";
import { hasRole } from "../../common/headings";
import { isNothing } from "../../common/values";
import { isPlainlyGear } from "../lines/gear-words";
import type { TextLine } from "../lines/lines";

/** Of the words that head a column of owners, only these say whose sheet it is. "Henchmen: Wat" does not. */
const NAMES_THE_BEARER = /name|^(?:char|pc|npc|owner|delver|hero)/i;
/** The groups are a name, and whatever follows it after a separator or in brackets. A band's size is part of its name. */
const NAME_AND_REMARK = /^(.+?)(?: ?[|;,] ?| - | \((?!x?\d+\)))(.*?)\)?$/;
/** "Odo's gear". The group is the name. */
const POSSESSIVE_TITLE = /^(.{1,60})['’]s? (?:gear|equipment|inventory|items|kit|stuff|sheet):?$/i;

/** The name and the rest of its line. In a list of gear, "Name:" may be an item's. */
export function labelledName(dictionary: Dictionary, line: TextLine, isInSheet: boolean, isAmongGear: boolean) {
  const possessor = POSSESSIVE_TITLE.exec(line.text)?.[1];
  if (possessor && !roleOf(dictionary, possessor)) return { name: possessor, rest: "" };
  const field = line.fields.find(({ label }) => hasRole(roleOf(dictionary, label), "name", "owner"));
  if (!field || (isInSheet && !NAMES_THE_BEARER.test(field.label))) return undefined;
  const text = field.value.replace(/^"(.*)"$/, "$1").replace(/(?<=\p{L}{3})\.$/u, "");
  const mayBeGear = isAmongGear || roleOf(dictionary, field.label) === "owner";
  const listsGear = opensWithItem(dictionary, text) && (isPlainlyGear(dictionary, text) || text.includes(","));
  if (isNothing(text) || /^[\d?_ ]+$/.test(text) || (mayBeGear && listsGear)) return undefined;
  if (isAmongGear && isPlainlyGear(dictionary, text)) return undefined;
  // The names of a band's members make nobody the owner of what follows.
  if (/names$/i.test(field.label) && text.includes(",")) return undefined;
  const [, name = text, remark = ""] = NAME_AND_REMARK.exec(text) ?? [];
  const others = line.fields
    .filter((each) => each !== field)
    .map(({ label, value }) => (label ? `${label}: ${value}` : value));
  return { name: name.slice(0, LIMITS.letters), rest: [remark, ...others].join("; ") };
}
