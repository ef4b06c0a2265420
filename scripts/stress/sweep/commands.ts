import type { SaveRequest } from "../../../src/protocol";
import { columnLetter } from "../../../src/rules/basics/cells";
import type { Command } from "../../../src/rules/games";
import type { Rig, RowValues } from "../../rig";

/** Cells that somebody types on one character's row. The last is the edit that onEdit is told of. */
export interface TypedCells {
  tab: string;
  who: string;
  cells: RowValues;
}

/** What is saved: a sidebar's requests, or what was typed. */
export type Saved = SaveRequest[] | TypedCells;

export interface SweptCommand {
  name: string;
  /** As `Rig.start` takes it. The default is "Adnd". */
  game?: string;
  /** Starts from tabs with no rows, in place of the sample party. */
  isEmpty?: boolean;
  /** Starts from this fixture, so that the save upgrades it. */
  oldSpreadsheet?: string;
  /** A kind of disturbance that it is spared. */
  leavesOut?: string;
  /** Its commands cancel out on this tab, so it is also right for the tab to be left as it was. */
  cancelsOutOn?: string;
  /** Does whatever must come first, and returns what is then saved under every disturbance. */
  prepare(rig: Rig): Saved;
}

const send = (rig: Rig, command: Command, typed?: number[]) => [rig.request(command, { typed })];

/** Saves the command, and returns the request that undoes it. */
function undoOf(rig: Rig, requests: SaveRequest[]): SaveRequest[] {
  rig.save(requests);
  return requests.flatMap(({ id }) => send(rig, { type: "undo", entry: id }));
}

const addClub = (rig: Rig) => send(rig, { type: "addItem", who: "Odo", text: "club" });

const sell = (rig: Rig) => send(rig, { type: "sell", who: "Odo", item: rig.idOf("Odo", "plate mail"), price: 80 });

const rename = (rig: Rig) => send(rig, { type: "rename", who: "Wat", to: "Walter" });

const retire = (rig: Rig) =>
  send(rig, {
    type: "retire",
    who: "Odo",
    gear: [{ item: rig.idOf("Odo", "plate mail"), to: "Wat" }],
    gold: [{ to: "Wat", amount: 40 }],
  });

const BLOW = "Hit by a natural 20";

const picking = (who: string, cells: RowValues) => ({ tab: "Play", who, cells });

const importTwo = (rig: Rig) =>
  send(rig, {
    type: "importList",
    characters: [
      { name: "Ansa", stats: { Gold: 7 } },
      { name: "Zoë", stats: {} },
    ],
    items: [
      { owner: "Zoë", text: "spear", wear: 1 },
      { owner: "Ansa", text: "banded mail" },
      { owner: "Ansa", text: "scimitar" },
    ],
  });

const faceOrcs = (rig: Rig) =>
  send(rig, {
    type: "addFoes",
    foes: [
      { name: "Orc 1", stats: {}, gear: [{ text: "scimitar" }] },
      { name: "Orc 2", stats: {}, gear: [{ text: "scimitar" }, { text: "flail" }] },
    ],
  });

/** Imports, then scatters the new rows and gives one a note, so that their removal is no simple block. */
function undoScatteredImport(rig: Rig): SaveRequest[] {
  const undo = undoOf(rig, importTwo(rig));
  const gear = rig.spreadsheet.tab("Gear");
  gear.moveRows(rig.rowNumber("Gear", { Item: "spear" }), 4);
  if ("Notes" in rig.row("Gear", { Item: "spear" })) {
    rig.type("Gear", { Item: "spear" }, "Notes", "from the barrow");
    const wear = rig.address("Gear", { Item: "spear" }, "Wear");
    gear.typeFormula(rig.address("Gear", { Item: "spear" }, "Twice"), `=${wear}*2`, [[2]], { onEdit: false });
  }
  return undo;
}

/** Calls of Whetstone's functions as a group might write them, with text beside them that only looks like one. */
export function typeOwnFormulas(rig: Rig): void {
  const quietly = { onEdit: false };
  const own = [
    ['=REPAIR_COST("field plate",1)', '=repair_cost("plate mail",2)'],
    ['="REPAIR_COST( says "&REPAIR_COST("helm",1)&ARMOR_SAVE("helm",7)', "'=REPAIR_COST(item, dents)"],
  ];
  rig.spreadsheet.tab("Sheet1").paste("C1", own, quietly);
  const gear = rig.spreadsheet.tab("Gear");
  gear.insertColumns(3);
  gear.type("C1", "Saves", quietly);
  const row = rig.rowNumber("Gear", { Item: "plate mail" });
  gear.type(`C${row}`, `=ARMOR_SAVE(B${row},7)`, quietly);
}

/** Two items change places and leave their hidden cells behind, so the save must put those right too. */
function dentAfterPartialSort(rig: Rig): SaveRequest[] {
  rig.save(send(rig, { type: "passDays", day: 1, days: 30, harsh: ["Odo"] }));
  const rows = ["plate mail", "halberd"].map((Item) => ({
    number: rig.rowNumber("Gear", { Item }),
    cells: rig.row("Gear", { Item }),
  }));
  for (const header of ["Owner", "Item", "Place", "Wear"]) {
    const letter = columnLetter(rig.columnNumber("Gear", header) - 1);
    for (const [n, { number }] of rows.entries())
      rig.spreadsheet.tab("Gear").type(letter + number, rows[1 - n]?.cells[header] ?? "", { onEdit: false });
  }
  return send(rig, { type: "blow", who: "Odo", item: rig.idOf("Odo", "plate mail") }, [1]);
}

const houseRule = (rig: Rig) => send(rig, { type: "setSettings", values: { "Gold per dent": 40 } });

/** To sweep a new command, add a line. What it should do is found by saving it with nothing in its way. */
export const COMMANDS: SweptCommand[] = [
  {
    name: "a dent",
    prepare: (rig) => send(rig, { type: "blow", who: "Odo", item: rig.idOf("Odo", "plate mail") }, [1]),
  },
  { name: "a roll that changes nothing", prepare: (rig) => send(rig, { type: "blow", who: "Odo" }, [20]) },
  {
    name: "a notch on the last row",
    prepare: (rig) => send(rig, { type: "fumble", who: "Wat", item: rig.idOf("Wat", "halberd") }),
  },
  {
    name: "a notch on one of two namesakes",
    prepare(rig) {
      const daggers = [1, 2].map((Wear) => ({ Owner: "Wat", Item: "dagger", Wear }));
      rig.add("Gear", daggers);
      return send(rig, { type: "fumble", who: "Wat", item: rig.idOf("Wat", "dagger") });
    },
  },
  {
    name: "a hand-over",
    prepare: (rig) => send(rig, { type: "give", who: "Odo", item: rig.idOf("Odo", "plate mail"), to: "Wat" }),
  },
  {
    name: "a town bill",
    prepare(rig) {
      const jobs = [{ item: rig.idOf("Odo", "plate mail"), wear: 4, mend: 2 }];
      return send(rig, { type: "town", jobs, agreed: [["Odo", 50]] });
    },
  },
  { name: "a dent after only the visible columns were sorted", prepare: dentAfterPartialSort },
  { name: "the next round", prepare: (rig) => send(rig, { type: "nextRound", day: 1, round: 1 }) },
  { name: "passing days", prepare: (rig) => send(rig, { type: "passDays", day: 1, days: 30, harsh: ["Odo"] }) },
  { name: "a new character", prepare: (rig) => send(rig, { type: "addCharacter", name: "Ansa", stats: { Gold: 5 } }) },
  { name: "a new item", prepare: addClub },
  { name: "an import", prepare: importTwo },
  { name: "an import into empty tabs", isEmpty: true, prepare: importTwo },
  { name: "facing foes", prepare: faceOrcs },
  {
    name: "dismissing foes",
    prepare(rig) {
      rig.save(faceOrcs(rig));
      const loot = [{ item: rig.idOf("Orc 2", "flail"), to: "Wat" }];
      return send(rig, { type: "endFight", loot, dismiss: ["Orc 1", "Orc 2"] });
    },
  },
  { name: "a sale", prepare: sell },
  {
    name: "an area attack",
    prepare: (rig) => send(rig, { type: "areaAttack", victims: ["Odo", "Wat"], attack: "acid" }, [1, 20, 1, 1, 20]),
  },
  { name: "a house rule", prepare: houseRule },
  {
    name: "a house rule that reruns the group's formulas",
    prepare(rig) {
      typeOwnFormulas(rig);
      return houseRule(rig);
    },
  },
  { name: "undoing a dent", prepare: (rig) => undoOf(rig, send(rig, { type: "blow", who: "Wat" }, [1])) },
  { name: "undoing a new item", prepare: (rig) => undoOf(rig, addClub(rig)) },
  { name: "undoing an import", prepare: undoScatteredImport },
  { name: "bringing removed rows back", prepare: (rig) => undoOf(rig, undoScatteredImport(rig)) },
  {
    name: "a dent, a new item and a removal in one save",
    prepare: (rig) => [
      ...undoOf(rig, addClub(rig)),
      ...send(rig, { type: "blow", who: "Wat" }, [1]),
      ...send(rig, { type: "addItem", who: "Sable", text: "sling" }),
    ],
  },
  {
    name: "a sale and its undo in one save",
    cancelsOutOn: "Gear",
    prepare(rig) {
      const sale = sell(rig);
      return [...sale, ...sale.flatMap(({ id }) => send(rig, { type: "undo", entry: id }))];
    },
  },
  {
    name: "a Catalog row",
    prepare: (rig) => send(rig, { type: "addToCatalog", name: "katana", figures: { "Counts as": "bastard sword" } }),
  },
  { name: "a rename", prepare: rename },
  { name: "undoing a rename", prepare: (rig) => undoOf(rig, rename(rig)) },
  {
    name: "a rename and a payment among like characters",
    // If one of the two is deleted just as the name is written, nothing can tell which, and the Log says so.
    leavesOut: "delete a row",
    prepare(rig) {
      for (const name of ["Twin 1", "Twin 2"]) rig.save(send(rig, { type: "addCharacter", name, stats: { Gold: 1 } }));
      return [
        ...send(rig, { type: "rename", who: "Twin 1", to: "Ansa" }),
        ...send(rig, { type: "setStats", who: "Twin 2", stats: { Gold: 9 } }),
      ];
    },
  },
  { name: "a typed rename", prepare: () => ({ tab: "Party", who: "Wat", cells: { Name: "Walter" } }) },
  {
    name: "claiming stray gear",
    prepare(rig) {
      rig.add("Gear", [{ Owner: "Watt", Item: "spear" }]);
      return send(rig, { type: "claimGear", items: [rig.idOf("Watt", "spear")], to: "Wat" });
    },
  },
  { name: "retiring a character", prepare: retire },
  { name: "undoing a retirement", prepare: (rig) => undoOf(rig, retire(rig)) },
  {
    name: "a phone's roll",
    prepare: () => picking("Wat", { Dice: 1, Action: BLOW }),
  },
  {
    name: "two phones' rolls in one save",
    prepare(rig) {
      for (const [header, cell] of Object.entries({ Dice: 20, Action: BLOW }))
        rig.type("Play", { Name: "Brunhild" }, header, cell);
      return picking("Wat", { Dice: 1, Action: BLOW });
    },
  },
  {
    name: "a phone's undo",
    prepare(rig) {
      rig.type("Play", { Name: "Wat" }, "Action", "Natural 1: halberd", {});
      return picking("Wat", { Action: "Undo my last action" });
    },
  },
  {
    name: "a phone's blow in T&T",
    game: "Tnt",
    prepare: () => picking("Saki", { Dmg: 16, Dice: "1 2", Action: "Struck" }),
  },
  { name: "the upgrade of an AD&D spreadsheet", oldSpreadsheet: "version-1-lived-in-adnd", prepare: () => [] },
  { name: "the upgrade of a T&T spreadsheet", oldSpreadsheet: "version-1-lived-in-tnt", prepare: () => [] },
  {
    name: "the upgrade of a half-saved spreadsheet",
    oldSpreadsheet: "version-1-half-saved",
    // A row can be typed between the old save's end and the upgrade, and no calm run stops there to compare it with.
    leavesOut: "type a new row",
    prepare: () => [],
  },
  { name: "the upgrade of AD&D's layout 2", oldSpreadsheet: "version-2-lived-in-adnd", prepare: () => [] },
  { name: "the upgrade of T&T's layout 2", oldSpreadsheet: "version-2-lived-in-tnt", prepare: () => [] },
  {
    name: "a melee round",
    game: "Tnt",
    prepare(rig) {
      const fighters = ["Vanger", "Saki", "Ilse"].map((who) => ({ who }));
      return send(rig, { type: "meleeRound", ourTotal: 10, theirTotal: 55, fighters });
    },
  },
  {
    name: "a blow that costs CN and a Hit",
    game: "Tnt",
    prepare: (rig) => send(rig, { type: "strike", who: "Saki", damage: 16 }, [3]),
  },
];
