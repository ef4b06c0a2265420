import { AMOUNT, type CellType, oneOf, TEXT, wholeNumber } from "../basics/cell-types";
import { type Cell, normalize } from "../basics/cells";
import { memoize } from "../basics/collections";
import { joinList } from "../basics/words";
import { PLACES, type Place, placeIn } from "../names/places";

export interface Field<T> {
  header: string;
  cellType: CellType<T>;
  /** Seldom needed, so set-up hides its column. */
  hidden?: boolean;
}

export interface Column<T = unknown> extends Field<T> {
  width: number;
  note: string;
}

export function column<T>(header: string, cellType: CellType<T>, width: number, note: string): Column<T> {
  return { header, cellType, width, note };
}

export const hidden = <T>(plain: Column<T>): Column<T> => ({ ...plain, hidden: true });

export { IN_USE_WORDS, PLACES, type Place } from "../names/places";

const PLACE_TYPE: CellType<Place> = {
  expected: joinList(PLACES, "or"),
  choices: PLACES,
  parse: memoize((cell: Cell) => placeIn(normalize(cell))),
};

export const NAME = column("Name", TEXT, 150, "One row a character. Type over a name, and their gear follows.");
export const GOLD = column(
  "Gold",
  { ...AMOUNT, expected: "a number of gold pieces, 0 or more" },
  64,
  "Gold pieces. Leave it blank and gold is not tracked.",
);

const SIDES = ["party", "foe", "away", "absent foe"] as const;
export type Side = (typeof SIDES)[number];

export const SIDE = column(
  "Side",
  oneOf(SIDES, { enemy: "foe", dead: "away", retired: "away", stash: "away" }),
  84,
  "Blank means party. Away is for the dead, the retired, a mule or a stash: it keeps gear and gold, but is left out of fights, repairs and passing days. An absent foe is kept for another day.",
);

export const OWNER = column("Owner", TEXT, 140, "A name from the Party tab.");
export const ITEM = column(
  "Item",
  TEXT,
  156,
  "One item a row, as it was when new. One that is not in the tables needs a row on the Catalog tab.",
);
export const PLACE = column("Place", PLACE_TYPE, 76, "In use is worn or in hand. Blank means in use.");
export const WEAR = column("Wear", wholeNumber(0), 50, "The wear that it has taken. Type over it at will.");
export const ID = hidden(
  column(
    "Id",
    TEXT,
    96,
    "How the Log finds this row, and which item the hidden cells are about. Whetstone fills it in.",
  ),
);

export const ITEM_NAME = column(
  "Item name",
  TEXT,
  200,
  "An item of your own, or one from the tables whose figures differ at your table. It holds for any plus or wear.",
);
export const COUNTS_AS = column("Counts as", TEXT, 150, "The item in the tables that it is most like, or its kind.");
export const PRICE = column("Price", AMOUNT, 64, "Gold for a new one. Blank keeps the tables' figure.");

export const SETTING = column("Setting", TEXT, 220, "Whetstone finds each setting by this name.");
export const VALUE = column("Value", TEXT, 90, "Blank means the default.");
