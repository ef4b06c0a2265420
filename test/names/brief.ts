import { GAMES } from "../../src/rules/games";
import { formatItem } from "../../src/rules/names/format";
import { parseItems } from "../../src/rules/names/read";

export const [ADND, TNT] = GAMES.map(({ vocabulary }) => vocabulary);

/** A reading in a few words: "2 x dagger +1 [1]", "other", "unknown" or "doubt". */
export function briefly(reading) {
  const { other, doubt, count, wear, condition } = reading;
  if (other) return "other";
  if (doubt) return doubt.unknown ? "unknown" : "doubt";
  const state = [wear, condition].filter(Boolean).join(" ");
  return `${count > 1 ? `${count} x ` : ""}${formatItem(reading)}${state && ` [${state}]`}`;
}

export function brief(text, vocabulary = ADND) {
  return parseItems(text, vocabulary).map(briefly).join("; ");
}
