import type { TabView } from "../../playground/google/tab-view";
import { Refusal } from "../../src/rules/basics/refusal";
import type { AnyCommand } from "../../src/rules/campaign/command";
import type { Game } from "../../src/rules/campaign/game";
import { PLEASE_CHECK } from "../../src/rules/campaign/log";
import type { Command } from "../../src/rules/games";
import { SECOND_NAME_SUFFIX } from "../../src/workbook/character-tabs/rerun";
import type { Rig, RowValues } from "../rig";
import { Answers } from "./answers";
import { OWN_FORMULA } from "./campaign";
import { KEYS, same, TAG, TabCells, TITLES, type Title } from "./cells";
import { compare, type Difference, isNamed, nameOf } from "./compare";
import { type LogRow, LogRows } from "./log-rows";
import { commandOf, Phones } from "./phones";
import { Replay } from "./replay";
import type { Report } from "./report";
import { type TypedEdit, Typing } from "./typing";

/** A sidebar's command, with the tag of each row as the player saw it, by id. */
export interface SentCommand {
  command: Command;
  tags: ReadonlyMap<string, string>;
}

const PUT_RIGHT = /(\w+)!\w+ \((\w+)\) of “([^”]+)” was put right from (?:“(\d+)”|blank) to (?:“([\d.]+)”|blank)/g;

/** Replays all that is done to one spreadsheet, and compares the cells with that whenever no save is unfinished. */
export class Audit {
  readonly replay: Replay;
  readonly sent = new Map<string, SentCommand>();
  readonly tabs: Record<Title, TabCells>;
  readonly log: LogRows;
  readonly typing: Typing;
  readonly phones: Phones;
  readonly answers: Answers;
  isFollowing = true;
  private readonly ownTab: TabView;

  constructor(
    { spreadsheet }: Rig,
    game: Game,
    private readonly report: Report,
  ) {
    this.replay = new Replay(game);
    const cells = (title: string) => new TabCells(spreadsheet.tab(title));
    this.tabs = {
      Party: cells("Party"),
      Gear: cells("Gear"),
      Rules: cells("Rules"),
      Play: cells("Play"),
      Catalog: cells("Catalog"),
    };
    this.ownTab = spreadsheet.tab("Sheet1");
    this.log = new LogRows(cells("Log"), report);
    this.typing = new Typing(this.tabs, report);
    this.phones = new Phones(this.tabs.Play, report);
    this.answers = new Answers(report);
    for (const title of TITLES)
      for (const { line } of this.tabs[title].rows()) this.replay.rows[title].set(String(line[KEYS[title]]), line);
  }

  check(now: number): void {
    const { edits, reads } = this.typing.take(now);
    const fresh = this.log.look();
    this.answers.checkWords(this.log.all);
    if (!this.isFollowing) return;
    const checks = fresh.filter(({ what }) => what === PLEASE_CHECK);
    const notes = checks.map(({ result }) => result);
    const commands = fresh.filter(({ what }) => what !== PLEASE_CHECK);
    const { played, refused } = this.phones.answered(commands.filter(({ id }) => !this.sent.has(id)));
    const answer = (key: string, cells: RowValues) =>
      Object.assign(this.replay.rows.Play.get(key) ?? {}, { Action: "" }, cells);

    const formerNames = new Map([...this.replay.rows.Gear].map(([key, line]) => [key, nameOf("Gear", line)]));
    const steps = [
      ...edits.map((edit) => ({ when: edit.seen ?? now, take: () => this.enter(edit) })),
      ...reads.map(({ when, title, lines }) => ({ when, take: () => this.replay.followRead(title, lines) })),
      ...checks.map(({ when, result }) => ({ when, take: () => this.followPutRight(result, edits) })),
      ...refused.map(({ edit, result }) => ({ when: now + 1, take: () => answer(edit.key, { Result: result }) })),
      ...commands.map((row) => ({
        when: row.when,
        take: () => {
          const pick = played.get(row.id);
          const sent = this.sent.get(row.id);
          this.playAgain(row, pick ? commandOf(pick, this.replay) : sent?.command, sent?.tags);
          // Damage that was typed stays for the pick that needs it.
          if (pick) answer(pick.edit.key, { Result: pick.result, ...("Dmg" in pick.edit.line && { Dmg: "" }) });
        },
      })),
    ];
    for (const { take } of steps.sort((a, b) => a.when - b.when)) take();
    this.replay.followParty();
    this.tagNewRows();
    // A death may leave the function under its second name, until the next refresh.
    this.checkOwnFormula(`${this.ownTab.formulas()}`.replace(SECOND_NAME_SUFFIX, ""));

    if (notes.length) this.report.count("Named by Whetstone", `“${PLEASE_CHECK}” entries`, notes.length);
    const differences = TITLES.flatMap((title) => compare(this.replay, title, this.tabs[title]));
    const unnamed = differences.filter((difference) => !isNamed(difference, notes, formerNames.get(difference.key)));
    for (const { text } of unnamed) this.report.fault("cells", `${text} ${notes.join(" ")}`);
    if (!unnamed.length) this.correctNamedCells(differences);
  }

  /** Retypes each wrong cell that a note names, as a person would. If a whole row is wrong, the audit has to stop. */
  private correctNamedCells(named: Difference[]): void {
    if (named.some(({ header = "Item" }) => /Item|Owner/.test(header))) {
      this.report.count("Named by Whetstone", "times that it left whole rows wrong, which ends that spreadsheet");
      this.isFollowing = false;
      return;
    }
    for (const { title, key, row, header = "" } of named) {
      this.tabs[title].type(row, { [header]: this.replay.rows[title].get(key)?.[header] ?? "" });
      this.report.count("Named by Whetstone", "cells that it left wrong");
    }
  }

  /** A note may say that a typed value was taken for a stray write and replaced. The replay then does the same. */
  private followPutRight(note: string, edits: TypedEdit[]): void {
    for (const [, title, header = "", name, from, to = ""] of note.matchAll(PUT_RIGHT)) {
      const edit = edits.find(
        (each) =>
          each.title === title &&
          same(each.line[header], from) &&
          header in each.line &&
          nameOf(each.title, each.was ?? {}) === name,
      );
      const line = edit && this.replay.rows[edit.title].get(edit.key);
      if (!line || !same(line[header], from) || same(from, to)) continue;
      line[header] = to && Number(to);
      this.report.count("Named by Whetstone", "cells that it left wrong");
    }
  }

  /** The last checks. Call it once every call has come back. */
  close(): void {
    this.checkOwnFormula(`${this.ownTab.formulas()}`);
    this.answers.close(this.sent.keys(), this.log.all);
    for (const { key } of this.isFollowing ? this.phones.waiting : [])
      this.report.fault("cells", `The pick on ${key} was never played.`);
  }

  private checkOwnFormula(formula: string): void {
    if (formula !== OWN_FORMULA) this.report.fault("cells", `${OWN_FORMULA} has become ${formula}.`);
  }

  private enter({ title, key, line, was }: TypedEdit): void {
    // Undo may have removed the row first.
    if (was) Object.assign(this.replay.rows[title].get(key) ?? {}, line);
    else this.replay.rows[title].set(key, { ...line });
  }

  /** Plays a saved command again. It must do what the Log says, and to the rows that its player was looking at. */
  private playAgain({ id, number, dice, result }: LogRow, command?: AnyCommand, tags?: SentCommand["tags"]): void {
    const { replay, report } = this;
    if (!command) return void report.fault("log", `Nobody asked for No. ${number}: ${result}`);
    const text = JSON.stringify(command);
    const fault = (why: string) => report.fault("cells", `No. ${number}, ${text}, “${dice} ${result}”: ${why}`);
    for (const [item, tag] of tags ?? [])
      if (tag && text.includes(item) && replay.idOf(tag) !== item) fault(`${item} is no longer the id of ${tag}.`);

    const entry = replay.play({ id, command }, number);
    if (entry instanceof Refusal) return void fault(`Played in its turn, it is refused. ${entry.message}`);
    // An undo quotes what it takes back, unless that has been trimmed from the Log.
    const isAsLogged = entry.dice === dice && (entry.result === result || entry.undoes);
    if (!isAsLogged) fault(`Played in its turn, it gives “${entry.dice} ${entry.result}”.`);
    report.count("Saved, by kind", command.type);
  }

  /** A row that a command added is tagged with its id. */
  private tagNewRows(): void {
    const { Gear } = this.tabs;
    const known = this.replay.rows.Gear;
    for (const { row, line } of Gear.rows()) {
      const [id = ""] = String(line.Id).split(" ");
      if (!known.has(String(line[TAG])) && known.has(id)) Gear.type(row, { [TAG]: `'${id}` });
    }
  }
}
