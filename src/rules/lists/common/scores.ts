// Patterns for what a sheet says about a character, apart from gear. The game's vocabulary supplies the words.

import { anyOf } from "../../names/text";
import type { Vocabulary } from "../../names/vocabulary";
import { maskBrackets } from "./brackets";
import { ATTACK_LABELS } from "./headings";
import { GOLD_STATISTIC } from "./statistics";

/** What may follow a score's label: "16", "18/50", "1d8+1", "1½", or "5 [14]". */
const VALUE = String.raw`[+-]?[\d½](?:[\dd/+'"”′½%–-]|[.,](?=\d))*(?: ?\[[+-]?\d+\])?`;
const ORDINAL = String.raw`(?:\d+(?:st|nd|rd|th)|first|second|third|fourth|fifth)`;
const LEVEL = String.raw`${ORDINAL}[- ]l(?:eve|v)l|l(?:eve|v)l\.? ?\d+`;

/** The sources of patterns for the figures of an attack. */
const ATTACK_FIGURES = [
  // Dice or a range, with any bonus and any second roll: "1d8+1/1d12+1", "2-7".
  String.raw`(?<![\w/])(?:\d*d\d+|\d+[-–]\d+)(?: ?[+-] ?\d+(?![\dd]| [a-z]+s\b))?(?:/[\dd+–-]+)*`,
  // The roll needed. A small one could be a plus written backwards, unless dice follow.
  String.raw`(?<= )(?:(?:[6-9]|\d\d)\+(?! ?\d+\b)|\d\+(?=\W{1,3}\d*d\d))`,
  // Ranges and rates: "10/20/30", "2/round".
  String.raw`\b\d+(?:/\d+){2,}|\b\d ?/ ?\d? ?(?:rounds?|rn?d)\b`,
];
/** The source of a pattern for a sum of gold. */
export const COINS = String.raw`\d[\d., ]*? ?(?:gp|g\.p|gold(?: pieces| coins)?)\.?(?: left| remaining)?\.?`;

/** The source of a pattern that matches only all that stands between two commas, or before a "with". */
const wholePart = (source: string) => String.raw`(?<=^|(?<!\d),|, )(?:${source})(?= ?(?:,(?!\d{3})|$|with ))`;

/** So many different scores make a stat block. */
export const SCORES_IN_A_BLOCK = 2;

export interface ScorePatterns {
  /** The run of scores and descriptions that a text opens with: "Str 16", "level 3 dwarf", "F1s". */
  opening: RegExp;
  /** A text that opens by saying what somebody is, in at most a few words: "Human Fighter 1", "an old dwarf". */
  description: RegExp;
  /** Each word for a score that has a number after it, or else before it, but not "a bonus from Dex 16". Either group is the word. */
  scores: RegExp;
  /** Each statistic that Whetstone keeps. The groups are its word and its value, as written. */
  statistics: RegExp;
  /** The label that opens the account of an armor class or an attack. */
  opensWithAcOrAttack: RegExp;
  /** Such a label anywhere in a run of figures. */
  acOrAttack: RegExp;
  /** The gap before a score or a level, which ends any name in front of it. */
  afterName: RegExp;
  /** Each score, label of an attack, roll of dice, sum of gold or description. None of these is a part of an item's name. */
  figures: RegExp;
}

export function scorePatterns(vocabulary: Vocabulary): ScorePatterns {
  const { scores, classes, classInitials, descriptions, ratingLabels, protectionLabels } = vocabulary;
  const kept = [GOLD_STATISTIC, ...vocabulary.statistics].filter(({ kind }) => kind !== "trait");
  const keptWords = anyOf(kept.flatMap(({ words }) => words));
  const score = anyOf([...scores, ...ratingLabels, ...kept.flatMap(({ words, kind }) => (kind ? [] : words))]);
  const calling = String.raw`${anyOf(classes)}s?\b|${LEVEL}|${anyOf(classInitials)} ?\d+s?\b`;
  const scored = String.raw`(?:${score}|${keptWords}|#? ?[a-z]{1,2})\.?[ :=]*${VALUE}(?: each| ?gp)?|\d+ ?${score}\b`;
  const described = String.raw`(?:${calling}|${anyOf(descriptions)}\b)(?: \d+)?`;
  const acOrAttack = `(?:${anyOf(ratingLabels)}|${ATTACK_LABELS})(?![a-z']|-[a-z])`;
  return {
    opening: RegExp(`^(?:(?:${scored}|${described})[ /.]*)+`, "i"),
    description: RegExp(`^(?:[a-z()-]{1,12},?[ /-]){0,5}?[(]?(?:${calling})(?! (?:scroll|spell|only|slay))`, "i"),
    scores: RegExp(
      String.raw`\b(?<!\b(?:from|for|of|to|grants|gives) )(${score})\.?[ :=|]*-?[\d½]|\d ?(${anyOf(scores)})(?= ?(?:[,;]|$)| ${score})`,
      "gi",
    ),
    // A word in front may make it some other figure: "starting gold", "melee THAC0".
    statistics: RegExp(
      String.raw`(?<!(?:melee|missile|ranged|starting|min|max|adjusted|rear) )\b(${keptWords}|${anyOf(protectionLabels)})\b\.?[ :=]*(-?\d(?:[^\s;(),.[]|[,.](?=\d))*)`,
      "gi",
    ),
    opensWithAcOrAttack: RegExp(`^${acOrAttack}[ .:=]*`, "i"),
    acOrAttack: RegExp(`(?<![a-z])${acOrAttack}`, "i"),
    afterName: RegExp(
      String.raw`\.? (?=${LEVEL}|(?:(?:${described} )+${anyOf(classes)} \d+\b|${anyOf(classes)} \d+ )(?![^:]{0,3}[:(,])|${score}\b:? ?-?\d)`,
      "i",
    ),
    figures: RegExp(
      [
        // "Str 16", but not the end of "bow of strength +1".
        String.raw`\b(?<!of |starting )(?:${score}|${keptWords})\.?[ :=]*${VALUE}(?: each| ?gp)?`,
        // "5 hp", but not the start of "+1 strength bow".
        String.raw`(?<![\w/+-])(?:\d+ ?${score}\b|[+-]\d+ ?(?:${anyOf(ratingLabels)}\b|${score}\b(?! [a-z]{3})))(?!\.?[ :=]*\d)`,

        // A label such as "Att", with any number of attacks.
        String.raw`(?<=^|[,\d)\]'"′] ?| (?=#? ?att? \d))${acOrAttack}[ .:=]*(?:x? ?\d(?:/\d)?(?![\dd+–-]| [a-z]+s\b)(?: ?[x×](?= ))?)?`,
        ...ATTACK_FIGURES,
        wholePart(`${COINS}|(?:${described}[ /.]*)+`),
      ].join("|"),
      "gi",
    ),
  };
}

/** The scores that a text gives, outside any brackets. A level does not count, since spells have levels too. */
export function scoresIn(text: string, patterns: ScorePatterns): string[] {
  if (!/[\d½]/.test(text)) return [];
  const words = Array.from(maskBrackets(text).matchAll(patterns.scores), ([, word, unit = ""]) =>
    (word ?? unit).toLowerCase(),
  );
  return words.filter((word) => !/^l(?:eve|v)l$/.test(word)).map(keyOfScore);
}

/** One key for a score's long and short names: "hp" for "Hit Points", and "str" for "Strength". */
export function keyOfScore(name: string): string {
  const words = name.toLowerCase().split(/[ .]+/).filter(Boolean);
  return words.length > 1 ? words.map(([initial]) => initial).join("") : (words[0] ?? "").slice(0, 3);
}

/** The scores that a text gives, in brackets or not. */
export const allScoresIn = (text: string, patterns: ScorePatterns) => scoresIn(text.replace(/[()]/g, " "), patterns);

/** Whether a text says what somebody is, and no more: "11th level dwarven fighter". */
export const isOnlyDescription = ({ patterns }: { patterns: ScorePatterns }, text: string) =>
  patterns.opening.exec(text)?.[0] === text && !scoresIn(text, patterns).length;
