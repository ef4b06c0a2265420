import { sum } from "../basics/numbers";
import { pluralize } from "../basics/words";
import type { Row } from "../campaign/campaign";
import { COUNTS_AS, GOLD, ID, ITEM, NAME, OWNER, PLACE, SIDE, WEAR } from "../campaign/columns";
import type { CommandTable } from "../campaign/command";
import type { CampaignEditor } from "../campaign/editor";
import type { Game } from "../campaign/game";
import { plainName, setWear } from "../campaign/item-names";
import { SMITHS } from "../campaign/settings";
import type { Smith } from "../campaign/smith";
import { carryIfInTheWay } from "./add-gear";
import type { GameCommand } from "./common";
import { COMMON_COMMANDS } from "./common";

type WithDefaults<T, Required extends keyof T> = Pick<T, Required> & Partial<T>;

type GameDefinition<Key extends string, Commands> = Omit<
  WithDefaults<Game<GameCommand<NoInfer<Commands>>>, "name" | "vocabulary" | "itemStatus" | "sample">,
  "key" | "commands" | "smith"
> & {
  key: Key;
  /** The game's own commands. The common ones are added. */
  commands: Commands;
  smith: WithDefaults<Smith, "need" | "estimate">;
};

/** A destroyed item may have been replaced meanwhile, and must not come back as a second one in use. */
function changeWear(editor: CampaignEditor, item: Row, wear: number): void {
  setWear(editor, item, wear);
  carryIfInTheWay(editor, item);
}

/** A smith who only changes the Wear cell, and keeps nothing overnight. */
function withSmithDefaults(smith: WithDefaults<Smith, "need" | "estimate">): Smith {
  const { timeUnit = "day" } = smith;
  return {
    rates: [SMITHS],
    timeUnit,
    mend: (editor, item, job) => changeWear(editor, item, (smith.need(editor, item)?.wear ?? 0) - job.mend),
    replace: (editor, item) => changeWear(editor, item, 0),
    queue: () => [],
    holdUntil() {},
    describeWhen: (_, time) => `in ${pluralize(time, timeUnit)}`,
    ...smith,
  };
}

/** Fills in all that a game leaves out, so that a small game is small. */
export function defineGame<const Key extends string, Commands extends CommandTable>(
  game: GameDefinition<Key, Commands>,
): Game<GameCommand<Commands>> & { key: Key } {
  const { vocabulary, itemStatus } = game;
  const defined: Game<GameCommand<Commands>> & { key: Key } = {
    aliases: [],
    editions: [],
    editionSettings: [],
    edition: { title: game.name, values: {} },
    inEdition: () => defined,
    coins: [
      { name: "gp", perGold: 1 },
      { name: "sp", perGold: 10 },
      { name: "cp", perGold: 100 },
    ],
    partyColumns: [NAME, GOLD, SIDE],
    gearColumns: [OWNER, ITEM, PLACE, WEAR, ID],
    catalogColumns: [COUNTS_AS],
    definingColumns: [COUNTS_AS],
    playInputs: [],
    playVitals: [],
    playActions: () => [],
    clock: [],
    settings: [SMITHS],
    protectionColumn: { header: "Gear", note: "The wear that this character's gear in use can still take." },
    itemColumn: { header: "Left", note: "The wear that it can still take." },
    protection(editor, character) {
      const statuses = editor.gearOf(character).map((item) => itemStatus(editor, item));
      return sum(statuses.filter(({ protects }) => protects).map(({ wearLeft }) => wearLeft));
    },
    vitals: (editor, character) => [
      { label: defined.protectionColumn.header, value: defined.protection(editor, character) },
    ],
    statedProtection: (stated) => stated,
    cellsForProtection: () => ({}),
    reminders: () => [],
    declareWear: changeWear,
    destroy: (editor, item) => setWear(editor, item, itemStatus(editor, item).capacity),
    releaseItem() {},
    receiveItem() {},
    afterFight() {},
    impossibleCells: () => [],
    initialCells: ({ wear }) => ({ [WEAR.header]: wear || "" }),
    cellsForToday: () => ({}),
    conflictingGear: () => [],
    gearInSameHands: () => [],
    itemsForSale: () => vocabulary.names,
    countsAsChoices: () => [...vocabulary.names, "other"],
    likeItems: [],
    itemTable: (items) => [["Item"], ...items.map((item) => [plainName(item)])],
    ...game,
    commands: { ...COMMON_COMMANDS, ...game.commands },
    smith: withSmithDefaults(game.smith),
  };
  return defined;
}
