import type { RowValues } from "../rig";
import { addRow, COMMON, type Effects, factsOf, isArmor, isSound, pay, wear } from "./effects";
import { inconsistent, numberIn, type Tally } from "./tally";

/** Each save in a Dice cell: what it was for, and whether the die fell short. */
const savesIn = (dice: string) =>
  [...dice.matchAll(/(?:^|; )([^:;]+): d20 (\d+)(?: \(typed\))?, needs (-?\d+) \(/g)].map(([, label, die, needs]) => ({
    label,
    failed: Number(die) < Number(needs),
  }));

const isInUse = (tally: Tally, line: RowValues) =>
  line.Place === "in use" && !line.State && numberIn(line, "Back on") <= tally.setting("Day");

/** The worn pieces that must come off for this one, since only one of each kind is worn. */
function conflictingWith(tally: Tally, line: RowValues): RowValues[] {
  if (!isArmor(line) || !isSound(line)) return [];
  const alike = tally
    .gearOf(line.Owner)
    .filter((other) => other !== line && factsOf(other).kind === factsOf(line).kind);
  return alike.filter((other) => other.Place === "in use" && isSound(other));
}

/** Takes off whatever an item replaces. Every haft in these parties takes both hands. */
function equip(tally: Tally, line: RowValues): void {
  const kindOf = (each: RowValues) => (isSound(each) ? factsOf(each).kind : "");
  const sameHands = tally
    .gearOf(line.Owner)
    .filter((other) => other.Place === "in use" && [kindOf(line), kindOf(other)].sort().join() === "haft,shield");
  for (const other of [...conflictingWith(tally, line), ...sameHands]) tally.set(other, "Place", "carried");
  tally.set(line, "Place", "in use");
}

const SLIP = "Off balance in round";

function forgetSlip(tally: Tally, character: RowValues): void {
  tally.set(character, SLIP, "");
  tally.set(character, "Segments lost", "");
  tally.set(character, "Segments owed", "");
}

function moveClock(tally: Tally, counter: string, from: number, to: number): void {
  if (tally.setting(counter) !== from)
    inconsistent(`${counter} ${from} was ended on ${counter} ${tally.setting(counter)}.`);
  tally.set(tally.row("Rules", counter), "Value", to);
}

export const ADND: Effects = {
  ...COMMON,
  addItem: (tally, { who, text }, acknowledged) =>
    addRow(tally, acknowledged, { Owner: who, Item: text, "Last care": tally.setting("Day") }),

  place(tally, { item, place }, acknowledged) {
    const line = acknowledged.item(item);
    if (place === "in use") equip(tally, line);
    else tally.set(line, "Place", place);
  },

  blow(tally, { who, item }, acknowledged) {
    const worn = tally.gearOf(who).filter((line) => isInUse(tally, line) && isSound(line));
    const [first] = ["shield", "suit", "helm"].flatMap((kind) => worn.filter((line) => factsOf(line).kind === kind));
    const piece = item ? acknowledged.item(item) : first;
    const [save] = savesIn(acknowledged.dice);
    if (piece ? !worn.includes(piece) || !save?.label?.startsWith(String(piece.Item)) : save)
      inconsistent(`The blow was to fall on ${piece?.Item ?? "no armor"}.`);
    if (piece && save?.failed) wear(tally, piece, 1);
  },

  fumble(tally, { who, item }, acknowledged) {
    const wielder = tally.row("Party", who);
    const [, lost] = /segments lost: d4 (\d)/.exec(acknowledged.dice) ?? [];
    if (lost) {
      const roundsSince = wielder[SLIP] === "" ? undefined : tally.setting("Round") - numberIn(wielder, SLIP);
      if (roundsSince !== 0)
        tally.set(wielder, "Segments owed", (roundsSince === 1 && numberIn(wielder, "Segments lost")) || "");
      tally.set(
        wielder,
        "Segments lost",
        Number(lost) + (wielder[SLIP] === tally.setting("Round") ? numberIn(wielder, "Segments lost") : 0),
      );
      tally.set(wielder, SLIP, tally.setting("Round"));
    }
    if (!item) return;
    const weapon = acknowledged.item(item);
    const { kind } = factsOf(weapon);
    if (weapon.Place !== "in use") equip(tally, weapon);
    if (kind === "haft") tally.set(weapon, "Wear", 1);
    if (kind === "blunt") tally.set(weapon, "State", "dropped");
    if (acknowledged.result.startsWith("Notched")) wear(tally, weapon, 1);
  },

  pickUp: (tally, { item }, acknowledged) => tally.set(acknowledged.item(item), "State", ""),

  nextRound(tally, { round }, { dice }) {
    moveClock(tally, "Round", round, round + 1);
    for (const line of tally.rows.Gear.values()) {
      if (factsOf(line).kind !== "haft" || line.Wear !== 1 || !isInUse(tally, line)) continue;
      if (tally.row("Party", String(line.Owner)).Side === "away") continue;
      const save = savesIn(dice).find(({ label }) => label === `${line.Owner}'s ${line.Item}`);
      if ((save ?? inconsistent(`The cracked ${line.Item} did not save.`)).failed) tally.set(line, "Wear", 2);
    }
    if (savesIn(dice).some(({ failed }) => failed)) return;
    for (const character of tally.rows.Party.values()) if (character[SLIP] !== round) forgetSlip(tally, character);
  },

  passDays(tally, { day, days, harsh }) {
    const to = day + days;
    moveClock(tally, "Day", day, to);
    tally.set(tally.row("Rules", "Round"), "Value", 1);
    for (const line of tally.rows.Gear.values()) {
      const back = Math.max(day, numberIn(line, "Back on"));
      const exposed = harsh.includes(String(line.Owner)) ? Math.max(0, to - back) : 0;
      const isAway = tally.row("Party", String(line.Owner)).Side === "away";
      tally.set(line, "Last care", Number(line["Last care"] ?? day) + (isAway ? Math.max(0, to - back) : 0));
      tally.set(line, "Harsh days", numberIn(line, "Harsh days") + exposed || "");
      if (back <= to) tally.set(line, "Back on", "");
      if (line.State === "dropped" && !isAway) tally.set(line, "State", "");
    }
    for (const [name, character] of tally.rows.Party) {
      tally.set(character, "Terrain", harsh.includes(name) ? "harsh" : "");
      forgetSlip(tally, character);
    }
  },

  town(tally, { jobs }, acknowledged) {
    pay(tally, acknowledged);
    const bills = [...acknowledged.result.matchAll(/, \d+ [gsc]p[^,.]*(?:, ready on day (\d+))?\./g)];
    for (const [n, { item, mend }] of jobs.entries()) {
      const line = acknowledged.item(item);
      const ready = Number(bills[n]?.[1] ?? 0);
      wear(tally, line, -mend);
      if (line.Place === "in use" && conflictingWith(tally, line).length) tally.set(line, "Place", "carried");
      tally.set(line, "Last care", ready || tally.setting("Day"));
      tally.set(line, "Harsh days", "");
      tally.set(line, "Back on", ready || "");
    }
  },
};
