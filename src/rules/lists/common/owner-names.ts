// Reads a text that the list's shape shows to be an owner's: a cell under "Owner", or the start of a line of gear.
import type { Dictionary } from "./dictionary";
import { isOnlyDescription } from "./scores";

/** The groups are a name, and what follows it in brackets or after a comma. */
const NAME_AND_REMARK = /^([^(,]+?)(?: \((.*)\)|, (.*))$/;
const BETWEEN_NAMES = /,? (?:and|&) |, ?/i;
/** One or two words that could be somebody. "The Bold" and "Jr." only go on with a name. */
const SHORT_NAME = /^(?!(?:the|of|jr|sr|iii?)\b)\p{L}[\p{L}\p{M}'’-]+(?: [\p{L}\p{M}\d'’-]+)?$/iu;

/** "Odo (Fighter 3)" and "Odo, thief" are Odo. Any other remark is a part of the name. */
export function splitDescription(dictionary: Dictionary, text: string): { name: string; description: string } {
  const [, name = text, inBrackets = "", afterComma = ""] = NAME_AND_REMARK.exec(text) ?? [];
  const { description, opening } = dictionary.patterns;
  if (description.test(inBrackets) || opening.test(inBrackets) || /^\w+\/\w+$/.test(inBrackets))
    return { name, description: inBrackets };
  return afterComma && isOnlyDescription(dictionary, afterComma.replace(/ \(.*/, ""))
    ? { name, description: afterComma }
    : { name: text, description: "" };
}

/** Each of the people in "Odo, Wat and Ida". Any other text is one name. */
export function namesIn(text: string): string[] {
  const names = text.split(BETWEEN_NAMES);
  return names.every((name) => SHORT_NAME.test(name)) ? names : [text];
}
