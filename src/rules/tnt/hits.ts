import { type CellType, parseOrRefuse } from "../basics/cell-types";
import { type Cell, isBlank, normalize } from "../basics/cells";
import { sum } from "../basics/numbers";
import { DAMAGE } from "./columns";

/** A side's total is each fighter's roll added up, so it may be typed as a sum. Personal adds may be negative. */
export const HITS_DEALT: CellType<number> = {
  expected: `${DAMAGE.cellType.expected}, or a sum such as 22+31+14`,
  parse(cell) {
    const text = normalize(cell).replace(/ ?([+-]) ?/g, "$1");
    const terms = /^\d+([+-]\d+)+$/.test(text) && text.split(/(?=[+-])/).map(Number);
    return DAMAGE.cellType.parse(terms ? sum(terms) : cell);
  },
};

/** Hits or spite as they were typed. A blank is none. */
export const parseHits = (cell: Cell | undefined, label: string) =>
  isBlank(cell) ? 0 : parseOrRefuse(HITS_DEALT, cell, label);
