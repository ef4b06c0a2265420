// What a list may say about a character, besides their gear.
import { memoize } from "../../basics/collections";
import { GOLD } from "../../campaign/columns";
import type { Statistic, Vocabulary } from "../../names/vocabulary";
import { figureFinding } from "./findings";

/** Stands among the headers of a character's figures for the AC or rating that a list states. No column holds it. */
export const STATED_PROTECTION = "Stated protection";

export const GOLD_STATISTIC: Statistic = {
  column: GOLD.header,
  label: "gold",
  words: ["gold"],
  headings: ["gold pieces", "gp", "g p", "money", "purse", "cash", "coin", "coins", "wealth", "funds"],
  kind: "amount",
};

export const protectionOf = memoize(
  ({ protectionLabels }: Vocabulary): Statistic => ({
    column: STATED_PROTECTION,
    label: protectionLabels[0] ?? "",
    words: protectionLabels,
  }),
);

export const statisticsOf = (vocabulary: Vocabulary) => [
  GOLD_STATISTIC,
  ...vocabulary.statistics,
  ...(vocabulary.protectionLabels.length ? [protectionOf(vocabulary)] : []),
];

export const statisticCalled = (word: string, vocabulary: Vocabulary) =>
  statisticsOf(vocabulary).find(({ words }) => words.some((each) => each.toLowerCase() === word.toLowerCase()));

/** Each trait that a description of somebody shows, such as being a warrior. */
export const traitsIn = (description: string, { statistics }: Vocabulary) =>
  statistics.flatMap((each) =>
    each.kind === "trait" && each.pattern?.test(description) ? figureFinding(each, "yes") : [],
  );
