import type { CellType } from "../basics/cell-types";
import type { Cell } from "../basics/cells";

import type { Cells, Row } from "./campaign";
import type { CatalogRules, KnownItem } from "./catalog";
import type { Coins } from "./coins";
import type { Column } from "./columns";
import type { AnyCommand, CommandContext, CommandTable } from "./command";
import type { CampaignEditor } from "./editor";
import type { Outlook } from "./forecast";
import type { EditionName, Setting, Settings } from "./settings";
import type { Smith } from "./smith";

/** How near an item is to being lost. It picks the item's colour. */
export type Grade = "sound" | "worn" | "failing" | "gone";

export interface ItemStatus {
  /** Its name as wear has left it. */
  name: string;
  /** What to call it in a sentence, where `name` alone could be taken for another item. */
  label?: string;
  /** Items of one kind can stand in for each other, as any shield can for another. */
  kind?: string;
  /** What a new one costs. Magic has no list price. */
  listPrice?: number;
  /** Its wear counts uses that are spent, as a kit's does. */
  hasUses?: boolean;
  /** The wear that it can still take, and could take when new. Both are 0 for an item that never wears. */
  wearLeft: number;
  capacity: number;
  grade: Grade;
  /** Its condition in words, so that colour never stands alone. */
  condition: string;
  /** Whether it counts toward its owner's protection just now. */
  protects: boolean;
  /** False for what its owner cannot equip or put away: rope, or a mace that lies on the floor. */
  canBeEquipped?: boolean;
  /** Why it adds nothing to that protection, although it is in use and would seem to. */
  whyIdle?: string;
  /** Its cell under the game's `itemColumn`. This and the price are functions, so that a bad setting hides only them. */
  columnValue(): Cell;
  /** The gold that mending it costs, or words for why it cannot be mended. */
  repairPrice(): number | string;
}

export const labelOf = ({ name, label }: ItemStatus) => label ?? name;

/** A number that the sidebar shows beside a character's name. */
export interface Vital {
  label: string;
  value: number;
}

/** Something about a character that stays in view until it is dealt with. */
export interface Reminder<Command = AnyCommand> {
  text: string;
  /** The id of the item that it is about, if any. */
  item?: string;
  /** Each deals with it in one press. */
  remedies?: { label: string; command: Command }[];
  /** For a reminder that many characters may have at once. */
  shared?: SharedReminder<Command>;
}

/** What the sidebar shows once, in the place of all the reminders on one topic. Its remedies deal with them all. */
export interface SharedReminder<Command = AnyCommand> extends Pick<Reminder<Command>, "text" | "remedies"> {
  topic: string;
  /** The text that is shown is that of the most severe. */
  severity?: number;
}

/** One entry of a character's list on the Play tab. */
export interface PlayAction<Command = AnyCommand> {
  label: string;
  /** `inputs` are the cells that the player has filled in, by header. */
  command(inputs: Cells): Command;
}

/** What the Odds view asks for, and how it gets its answer. */
export interface Forecaster {
  inputs: { label: string; cellType: CellType<number>; usual: number }[];
  /** Explains the inputs. */
  help: string;
  /** The game's words for a piece that is lost, such as "ruined". */
  lostWords: string;
  /** Takes a value for each of `inputs`.  */
  run(editor: CampaignEditor, character: Row, values: number[]): Outlook;
}

/** A party to try things on. */
export interface Sample {
  party: Cells[];
  gear: Cells[];
  /** Calls of the game's formulas for the sample's character tab, each with the names and values of its arguments. */
  formulas?: { question: string; name: string; given: Cells }[];
}

/** A column that Whetstone works out. */
export interface StatusHeading {
  header: string;
  note: string;
}

/**
 * Everything that the shared code knows of a game, in one of its editions. `defineGame` has defaults for most of it.
 * `Command` is the union of the commands that it plays. A function here refuses if it needs a cell that cannot be read.
 */
export interface Game<Command extends AnyCommand = AnyCommand> extends CatalogRules {
  name: string;
  /** The name in letters only, for use in function names such as whetstoneSampleAdnd. */
  key: string;
  /** Other names that people may type for it. */
  aliases: string[];
  /** The first is the default. A game that has only one has none here. */
  editions: EditionName[];
  /** The settings that choose among them, Edition first. They are among `settings` too. */
  editionSettings: Setting<string>[];
  /** The edition that this is: its title, and the value of each of `editionSettings` by name. */
  edition: { title: string; values: Record<string, string> };
  /** The same game in the edition that these settings choose. Refuses if they name none. */
  inEdition(settings: Settings): Game<Command>;
  coins: Coins;
  partyColumns: Column[];
  gearColumns: Column[];
  /** The Play tab's columns for what a player must type besides their dice. */
  playInputs: Column[];
  /** The Party columns that the Play tab shows beside a character's protection. */
  playVitals: Column[];
  /** The counters on the Rules tab that commands move on. The sidebar shows them at its top. */
  clock: Setting<number>[];
  /** The one of those that counts game days, by which Log entries are dated. */
  dayCounter?: Setting<number>;
  /** The one that counts a fight's rounds, if ending a fight sets it back. */
  roundCounter?: Setting<number>;
  /** The house rules. */
  settings: Setting[];
  commands: CommandTable;
  smith: Smith;
  /** Without one, the sidebar has no Odds view. */
  forecaster?: Forecaster;
  /** The Party column for what `protection` gives, and the Gear column for `ItemStatus.columnValue`. */
  protectionColumn: StatusHeading;
  itemColumn: StatusHeading;
  /** The one number that says how well a character's gear protects them. */
  protection(editor: CampaignEditor, character: Row): number;
  /** A figure that a list states for it, as this group counts. */
  statedProtection(stated: number): number;
  /** The Party cells that would give a new character the protection that a list states. Refuses if none can. */
  cellsForProtection(editor: CampaignEditor, character: Row, stated: number): Cells;
  /** The one or two numbers that a referee needs at a glance, the most needed first. */
  vitals(editor: CampaignEditor, character: Row): Vital[];
  itemStatus(editor: CampaignEditor, item: Row): ItemStatus;
  reminders(editor: CampaignEditor, character: Row): Reminder<Command>[];
  /**
   * The events that a player can pick on a phone, the commonest first. Remedies, moving gear and undo are added.
   * A game whose list grows with the party may stop once it has `wanted` different ones.
   */
  playActions(editor: CampaignEditor, character: Row, wanted: number): PlayAction<Command>[];
  /** The cells that a new Gear row gets from the words that describe its item, such as its wear. */
  initialCells(parsed: KnownItem): Cells;
  /** The cells that any new Gear row gets from today's date. */
  cellsForToday(editor: CampaignEditor): Cells;
  /** The items that must come off before this one can go on. */
  conflictingGear(editor: CampaignEditor, item: Row): Row[];
  /** The items in use that need a hand that this one needs. Unlike `conflictingGear`, having both in use is no error. */
  gearInSameHands(editor: CampaignEditor, item: Row): Row[];
  /** Gives an item one more wear or one less, at the referee's word. */
  declareWear(editor: CampaignEditor, item: Row, wear: number): void;
  destroy(editor: CampaignEditor, item: Row): void;
  /** Called before an item changes hands, to clear whatever was true of it only with its present owner. */
  releaseItem(editor: CampaignEditor, item: Row): void;
  /** Called once an item has a new owner. It may refuse with a question for them. */
  receiveItem(editor: CampaignEditor, item: Row): void;
  /** Called when a fight ends, once the dismissed foes are gone. */
  afterFight(context: CommandContext): void;
  /** A sentence for each cell of a Party or Gear row that no play could have led to. Undo never leaves one. */
  impossibleCells(editor: CampaignEditor, row: Row): string[];
  /** The names from the tables that Buy suggests. */
  itemsForSale(): string[];
  /** What an item of the group's own may count as. */
  countsAsChoices(): string[];
  /** The few of those that an unknown name most likely means, each with a pattern for such names. */
  likeItems: [names: RegExp, like: string][];
  /** These items as a table, with a header row. */
  itemTable(items: KnownItem[]): Cell[][];
  sample(): Sample;
}
