import * as v from "valibot";
import { parseOrRefuse, wholeNumber } from "../basics/cell-types";
import { isBlank } from "../basics/cells";
import { refuse, unlessRefused } from "../basics/refusal";
import { countSchema, flagSchema, textSchema } from "../basics/schemas";
import { joinCounted, pluralize } from "../basics/words";
import type { Row } from "../campaign/campaign";
import { ITEM, OWNER } from "../campaign/columns";
import type { CommandContext, Summary, Tone } from "../campaign/command";
import { defineCommand } from "../campaign/command";
import type { CampaignEditor } from "../campaign/editor";
import { nameOf } from "../campaign/editor";
import { charactersOn, isOnSide, joinNames } from "../campaign/sides";
import { expectClock } from "../commands/clock";
import { displayName } from "../commands/describe";
import { careDue, itemsAtSmith, nameInParty } from "./care";
import { resetRounds, tendWeapons } from "./changes";
import { BACK_ON, HARSH_DAYS, LAST_CARE, TERRAIN } from "./columns";
import { isFoeGear } from "./gear";
import { DAY, NEEDS_ARMORER } from "./settings";

export const DAYS = wholeNumber(1, 36_500);

/** How one character spends the days that pass. */
interface Routine {
  harsh?: boolean;
  /** The last of those days on which their gear is cleaned, if there is one. */
  cleanedOn?: number;
  /** Whether that cleaning counts as a service too. */
  isService?: boolean;
}

/**
 * Dragon #73, "The ravages of rust and time": cleaning clears rust, and marsh or tropics hasten it.
 * Ruling: an item gathers no harsh days while it is stored or at the smith's, and no days at all while its owner is away.
 */
function ageItem(
  editor: CampaignEditor,
  row: Row,
  { from, to }: { from: number; to: number },
  { harsh, cleanedOn, isService, isAway }: Routine & { isAway: boolean },
): void {
  const withOwnerFrom = Math.max(from, editor.read(row, BACK_ON) ?? from);
  // A blank means "today", so it is pinned down before today moves on.
  let lastCare = editor.read(row, LAST_CARE) ?? from;
  // Its last care moves on with the calendar, and so stays as many days ago.
  if (isAway) lastCare += Math.max(0, to - withOwnerFrom);
  let harshDays = editor.read(row, HARSH_DAYS) ?? 0;
  let exposedFrom = withOwnerFrom;
  if (cleanedOn !== undefined && cleanedOn > withOwnerFrom) {
    if (isService) lastCare = cleanedOn;
    harshDays = 0;
    exposedFrom = cleanedOn;
  }
  if (harsh && !isAway && editor.placeOf(row) !== "stored") harshDays += Math.max(0, to - exposedFrom);
  editor.write(row, LAST_CARE, lastCare);
  editor.write(row, HARSH_DAYS, harshDays || "");
  if (withOwnerFrom <= to) editor.write(row, BACK_ON, "");
}

function reportCare(context: CommandContext): Tone {
  const { editor } = context;
  const { due, problems } = careDue(editor, charactersOn(editor, "party"));
  if (due) context.say(`Due for care: ${due}.`);
  if (problems.length) context.say(`Some rust could not be counted. ${problems[0]}`);
  else if (!due) context.say("Nobody is due for care.");
  return due ? "bad" : "plain";
}

/** Moves the calendar on to day `to`. Foes are left as they are. */
function advanceTo(
  context: CommandContext,
  to: number,
  routineOf: (character: Row) => Routine,
): Pick<Summary, "headline" | "tone"> {
  const { editor } = context;
  const from = editor.settings.get(DAY);
  const returning = itemsAtSmith(editor).filter(({ day }) => day <= to);
  for (const row of editor.rows("gear")) {
    if (isBlank(row.cells[ITEM.header]) || isFoeGear(editor, row)) continue;
    const owner = editor.findCharacter(row.cells[OWNER.header] ?? "");
    const isAway = owner !== undefined && isOnSide(editor, owner, "away");
    context.skipIfUnreadable(() => ageItem(editor, row, { from, to }, { ...(owner && routineOf(owner)), isAway }));
  }
  editor.writeSetting(DAY, to);
  resetRounds(editor);
  if (returning.length)
    context.say(`Back from the smith: ${joinCounted(returning.map(({ row }) => displayName(editor, row)))}.`);
  // Ruling: a day is time enough to pick up a weapon, and to dry or replace a string.
  tendWeapons(context, charactersOn(editor, "party"), ["dropped", "unstrung", "wet"]);
  return { headline: `It is day ${to}`, tone: reportCare(context) };
}

export const isInHarshCountry = (editor: CampaignEditor, character: Row) =>
  unlessRefused(() => editor.read(character, TERRAIN)) === "harsh";

/** Puts those who are named in marsh or tropics, and the rest of the party out of it. */
function setTerrain(context: CommandContext, names: string[]): void {
  const { editor } = context;
  const harsh = new Set(names.map((name) => editor.character(name)));
  for (const character of charactersOn(editor, "party")) {
    if (harsh.has(character) !== isInHarshCountry(editor, character))
      editor.write(character, TERRAIN, harsh.has(character) ? "harsh" : "");
  }
  if (harsh.size) context.say(`In harsh country: ${nameInParty(editor, [...harsh])}.`);
}

/** Ruling: the owner's own cleaning is a service, unless `Service needs an armorer`. */
const countsAsService = (editor: CampaignEditor, byArmorer = false) => byArmorer || !editor.settings.get(NEEDS_ARMORER);

/**
 * The last cleaning day up to `day`. Cleaning keeps to the calendar, every so many days from day 1,
 * so that the same days give the same result however they are split.
 */
export const lastCleaningDay = (day: number, every: number) => day - ((day - DAY.defaultValue) % every);

function describeCleaning(context: CommandContext, day: number, isService: boolean): void {
  context.say(`Last cleaned on day ${day}${isService ? "" : ", which without an armorer clears only harsh days"}.`);
}

export const passDays = defineCommand(
  {
    /** The day that the referee saw. */
    day: countSchema,
    days: countSchema,
    /** Who spends them in marsh or tropics. */
    harsh: v.array(textSchema),
    cleanEvery: v.optional(countSchema),
    armorer: flagSchema,
  },
  (context, { day, days, harsh, cleanEvery, armorer }) => {
    const { editor } = context;
    expectClock(editor, DAY, day);
    const to = day + parseOrRefuse(DAYS, days, "Days");
    const lastCleaning = cleanEvery ? lastCleaningDay(to, cleanEvery) : day;
    const cleanedOn = lastCleaning > day ? lastCleaning : undefined;
    const isService = cleanedOn !== undefined && countsAsService(editor, armorer);

    setTerrain(context, harsh);
    if (cleanedOn !== undefined) describeCleaning(context, cleanedOn, isService);
    context.tell("", harsh.length ? "Travelled in harsh country for" : "Time passed:", { amount: days, unit: "days" });
    const result = advanceTo(context, to, (character) =>
      isOnSide(editor, character, "party") ? { harsh: isInHarshCountry(editor, character), cleanedOn, isService } : {},
    );
    return { who: "", what: `Pass ${pluralize(days, "day")}`, ...result };
  },
);

/** Dragon #73, "The ravages of rust and time": going over all of one's gear takes a day. It is the same day for all who clean. */
export const cleanGear = defineCommand(
  {
    day: countSchema,
    /** Whose gear is cleaned, which may be a mule's. Without this, it is the whole party's. */
    cleaners: v.optional(v.pipe(v.array(textSchema), v.minLength(1, "Tick whose gear is cleaned."))),
    /** Who spends the day in marsh or tropics. Without this, everybody stays where they are. */
    harsh: v.optional(v.array(textSchema)),
    armorer: flagSchema,
  },
  (context, { day, harsh, armorer, ...input }) => {
    const { editor } = context;
    expectClock(editor, DAY, day);
    const cleaners = new Set(input.cleaners?.map((name) => editor.character(name)) ?? charactersOn(editor, "party"));
    const isService = countsAsService(editor, armorer);
    const to = day + 1;
    if (harsh) setTerrain(context, harsh);
    describeCleaning(context, to, isService);
    context.tell("", "Cleaned gear for", { amount: 1, unit: "days" });
    const result = advanceTo(context, to, (character) => ({
      harsh: isInHarshCountry(editor, character),
      cleanedOn: cleaners.has(character) ? to : undefined,
      isService,
    }));
    return { who: joinNames([...cleaners].map(nameOf)), what: "Clean for a day", ...result };
  },
);

/** Passes the days until the smiths have finished. They are spent in town, so nothing gathers harsh days. */
export const waitForSmith = defineCommand({ day: countSchema }, (context, { day }) => {
  const { editor } = context;
  expectClock(editor, DAY, day);
  const last = itemsAtSmith(editor).pop() ?? refuse("out of date", "Nothing is at the smith's.");
  context.tell("", "Waited in town for", { amount: last.day - day, unit: "days" });
  return {
    who: "",
    what: `Wait ${pluralize(last.day - day, "day")} in town`,
    ...advanceTo(context, last.day, () => ({})),
  };
});
