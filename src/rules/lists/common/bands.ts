import { LIMITS } from "../../basics/limits";
import { NUMBER_WORDS, singular } from "../../names/english";
import { anyOf } from "../../names/text";
import { numberIn } from "../../names/tokens";

/** "6 guards" or "6 x guard". A number in words needs a plural after it, since "One Eye" is a name. */
const COUNT_THEN_NAME = RegExp(String.raw`^(\d{1,9}|${anyOf(NUMBER_WORDS)}(?= .*(?:s|men)\b)) ?[x×]? (\D+)$`, "i");
/** "Guard x6" or "Guard (x6)". */
const NAME_THEN_TIMES = /^(.+?) \(?[x×] ?(\d{1,9})\)?$/i;
/** "Guards (6)" or "Guards (6 at the gate)". It needs a plural, since the number in "Odo (6)" may be his level. */
const PLURAL_THEN_COUNT = /^(.*(?:s|men)) ?\((\d{1,9})(?: [a-z ]+)?\)$/i;

/** "6 men-at-arms" and "Guards (6)" are several people. Each member is a "man-at-arms" or a "Guard". */
export function groupIn(owner: string): { member: string; count: number } | undefined {
  const leading = COUNT_THEN_NAME.exec(owner);
  const trailing = NAME_THEN_TIMES.exec(owner) ?? PLURAL_THEN_COUNT.exec(owner);
  const plural = leading?.[2] ?? trailing?.[1];
  const count = numberIn((leading?.[1] ?? trailing?.[2] ?? "").toLowerCase());
  return plural && count > 1 ? { member: memberOf(plural), count } : undefined;
}

/** The noun is the last word, or the one before "at" or "of": men-at-arms, knights of the watch. */
function memberOf(plural: string): string {
  const end = plural.search(/[- ](?:at|of)[- ]|$/i);
  return singular(plural.slice(0, end)) + plural.slice(end);
}

/** The characters that a name stands for. A band is cut off one past the limit, which is enough for it to be refused. */
export function membersOf(name: string): string[] {
  const band = groupIn(name);
  if (!band) return [name];
  return Array.from(
    { length: Math.min(band.count, LIMITS.characters + 1) },
    (_, index) => `${band.member} ${index + 1}`,
  );
}

/** "Hp 5, 4, 3". The group is the list of figures. */
const HIT_POINTS_OF_EACH = /\bhp:? ?(\d+(?:, ?\d+)+) ?(?:[;)]|$)/i;

/** A plural with no count is as many people as its stat block has totals of hit points. A count of one is dropped. */
export function withBandSize(name: string, statBlock: string): string {
  const size = HIT_POINTS_OF_EACH.exec(statBlock)?.[1]?.split(",").length;
  const isUncounted = size && memberOf(name) !== name && !groupIn(name);
  return isUncounted ? `${size} ${name}` : name.replace(/ \(1\)$/, "");
}
