import type { Snapshot } from "../../src/protocol";
import { unlessRefused } from "../../src/rules/basics/refusal";
import type { Cells, Row } from "../../src/rules/campaign/campaign";
import { nameOf } from "../../src/rules/campaign/editor";
import { charactersOn } from "../../src/rules/campaign/sides";
import { playList } from "../../src/rules/commands/play-list";
import { type Command, openEditor } from "../../src/rules/games";
import type { Chance, Weighted } from "./chance";
import { type GameKey, NAMES, OWN_ITEMS, PARTIES } from "./parties";

/** Nobody adds gear once the tab has this many rows. */
export const MOST_GEAR = 22;

const MOST_HENCHMEN = 4;

/** What a player might press, going by a snapshot that may be long out of date. */
export function chooser(game: GameKey, { campaign, recent }: Snapshot, chance: Chance): () => Command {
  const editor = openEditor(campaign);
  const { figures, finds, suit } = PARTIES[game];
  const gear = editor.rows("gear");
  const everybody = editor.characters().map(nameOf);
  const [party, foes] = [charactersOn(editor, "party"), charactersOn(editor, "foe")];
  const henchmen = charactersOn(editor, "party", "away").filter((row) => !NAMES.includes(nameOf(row)));

  const somebody = () => chance.pick(chance.percent(80) ? NAMES : everybody) as string;
  const find = () => chance.pick(finds) as string;
  const newName = () => `Hand${chance.id().slice(0, 6)}`;
  const setting = (name: string) =>
    Number(campaign.rules.rows.find(({ cells }) => cells.Setting === name)?.cells.Value);
  const ifRoom = (command: () => Command) => () => (gear.length < MOST_GEAR ? command() : undefined);
  const onOneOf = (rows: Row[], command: (row: Row) => Command | undefined) => () => {
    const row = chance.pick(rows);
    return row && command(row);
  };
  const owned = ({ id, cells }: Row) => ({ who: String(cells.Owner), item: id });

  /** A roll, a remedy or a change of gear. The first entry of a list is the game's commonest roll. */
  function listedAction(character: Row): Command | undefined {
    const list = playList(editor, character);
    const [roll] = unlessRefused(() => editor.game.playActions(editor, character, 1)) ?? [];
    return (chance.percent(40) ? roll : chance.pick(list))?.command({ Dmg: chance.between(5, 45) }) as Command;
  }

  function town(): Command | undefined {
    const jobs = party
      .flatMap((character) => editor.gearOf(character))
      .flatMap((row) => {
        const need = unlessRefused(() => editor.game.smith.need(editor, row));
        return need && chance.percent(50) ? { item: row.id, wear: need.wear, mend: need.mendable } : [];
      })
      .slice(0, 3);
    return jobs.length ? { type: "town", jobs, agreed: everybody.map((name) => [name, 1000]) } : undefined;
  }

  function hire(): Command | undefined {
    if (henchmen.length >= MOST_HENCHMEN) return undefined;
    return { type: "addCharacter", name: newName(), stats: figures(0) as Cells };
  }

  function addFoes(): Command | undefined {
    if (foes.length || gear.length >= MOST_GEAR) return undefined;
    const group = `Orc${chance.id().slice(0, 6)}`;
    const foe = (n: number) => ({ name: `${group} ${n}`, stats: figures(0) as Cells, gear: [{ text: find() }] });
    return { type: "addFoes", foes: [foe(1), foe(2)] };
  }

  function endFight(): Command | undefined {
    if (!foes.length) return undefined;
    const taken = foes.flatMap((foe) => editor.gearOf(foe)).filter(() => chance.percent(25));
    const loot = taken.map(({ id }) => ({ item: id, to: chance.pick(NAMES) as string }));
    return { type: "endFight", loot, coins: { amount: chance.between(1, 99), to: NAMES }, dismiss: foes.map(nameOf) };
  }

  function undoAddedRow(): Command | undefined {
    const entry = recent.find(({ what }) => /New gear|Undo/.test(what));
    return entry && { type: "undo", entry: entry.id };
  }

  const listItem = (): Command => ({
    type: "addToCatalog",
    name: chance.pick(OWN_ITEMS) as string,
    figures: { "Counts as": suit, Price: chance.between(10, 900) },
  });

  type Choices = Weighted<() => Command | undefined>;
  const common: Choices = [
    [55, onOneOf([...party, ...foes], listedAction)],
    [10, town],
    [2, hire],
    [3, onOneOf(henchmen, (row) => ({ type: "rename", who: nameOf(row), to: newName() }))],
    [2, onOneOf(henchmen, (row) => ({ type: "retire", who: nameOf(row), gear: [], gold: [] }))],
    [2, addFoes],
    [3, endFight],
    [1, listItem],
    [4, onOneOf(gear, (row) => ({ type: "give", ...owned(row), to: somebody() }))],
    [1, onOneOf(gear.length < MOST_GEAR - 2 ? [] : gear, (row) => ({ type: "discard", ...owned(row) }))],
    [3, ifRoom(() => ({ type: "addItem", who: somebody(), text: find(), place: "carried" }))],
    [6, () => ({ type: "undo", entry: chance.pick(recent.slice(-5))?.id ?? "none" })],
    [3, undoAddedRow],
  ];
  const harsh = () => NAMES.filter(() => chance.percent(15));
  const kit = { text: "armor care package", place: "carried", bought: { price: 100 } } as const;
  const own: Record<GameKey, Choices> = {
    Adnd: [
      [8, () => ({ type: "nextRound", day: setting("Day"), round: setting("Round") })],
      [4, () => ({ type: "passDays", day: setting("Day"), days: chance.between(1, 20), harsh: harsh() })],
    ],
    Tnt: [
      [2, ifRoom(() => ({ type: "addItem", who: somebody(), ...kit }))],
      [6, () => ({ type: "restore", who: somebody(), attribute: "CN" })],
    ],
  };
  const choices = [...common, ...own[game]];
  const choose = (): Command => chance.weighted(choices)() ?? choose();
  return choose;
}
