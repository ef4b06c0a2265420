// The rules count protection: how many points better than unarmored somebody is. Only this file knows how that is written.
import type { Edition } from "./edition";

const UNARMORED_ASCENDING = 10;

/** The AC that so much protection gives, counted in the group's direction. */
export const toArmorClass = ({ unarmoredAc, isAscending }: Edition, protection: number) =>
  isAscending ? UNARMORED_ASCENDING + protection : unarmoredAc - protection;

/** Ruling: an AC that somebody types is ascending if it is above the unarmored one, whichever way the group counts. */
export const toProtection = ({ unarmoredAc }: Edition, typed: number) =>
  typed > unarmoredAc ? typed - UNARMORED_ASCENDING : unarmoredAc - typed;

/** The AC counted in the group's direction, and then in the other. */
export const bothWays = (edition: Edition, protection: number) =>
  [edition, { ...edition, isAscending: !edition.isAscending }].map((each) => toArmorClass(each, protection));
