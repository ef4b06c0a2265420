// Reads the short values in a list's cells. Yes and no are read just as the Gear tab reads them.
import { YES_NO } from "../../basics/cell-types";

/** A blank, a dash, "n/a" or the like. */
export const isNothing = (text: string) => /^(?:|[-–—]+|n\/?a|none|nil|null)$/i.test(text);

export const isYes = (text: string) => YES_NO.parse(text) === true;
export const isNoOrNothing = (text: string) => YES_NO.parse(text) === false || isNothing(text);

/** How a spreadsheet shows a large number in a narrow column: "1.2E+05". */
const SCIENTIFIC = /^\d(?:\.\d+)?e\+0?\d$/i;
/** An apostrophe or a plus sign in front, or a word for gold behind. */
const DECORATION = /^['+]| ?(?:gps?|g\.p\.|gold(?: pieces)?|g)$/gi;
/** The groups are the whole part, any separator of thousands within it, and up to two decimals. */
const DECIMAL = /^(\d{1,9}|[1-9]\d{0,2}([,. '’])\d{3}(?:\2\d{3}){0,2})(?:[.,](\d\d?))?$/;
/** "1.234" is a thousand and more in one country, and little more than one in the next. */
const AMBIGUOUS = /^\d+\.\d{3}$/;

/** A number of 0 or more. A list may be pasted from anywhere, so a comma or a point may mark its decimals. */
export function amountIn(text: string): number | undefined {
  if (SCIENTIFIC.test(text)) return Number(text);
  const digits = text.replace(DECORATION, "");
  const [, whole, , decimals = "0"] = DECIMAL.exec(digits) ?? [];
  if (!whole || AMBIGUOUS.test(digits)) return undefined;
  return Number(`${whole.replace(/\D/g, "")}.${decimals}`);
}

export function wholeNumberIn(text: string): number | undefined {
  const value = amountIn(text);
  return Number.isInteger(value) ? value : undefined;
}

/** A score may be below 0, and may have what it gives after it: "-2", "16 (+2)", "5 [14]". */
export function scoreIn(text: string): number | undefined {
  const figure = text.replace(/(?<=\d) ?[([].*|(?<=\d) [+-]\d.*/, "");
  return /^[-−–]\d+$/.test(figure) ? 0 - Number(figure.slice(1)) : wholeNumberIn(figure);
}
