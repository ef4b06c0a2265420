import { isBlank, toCell } from "../rules/basics/cells";
import { catchRefusal, refuse } from "../rules/basics/refusal";
import type { Settings } from "../rules/campaign/settings";
import type { Argument, Definition, GameFormula, Parameter, Values } from "./formula";
import { defineFormula } from "./formula";
import { type ItemText, onlyInUse } from "./items";
import type { Given } from "./ranges";
import { parseArgument, refuseAt } from "./ranges";

interface GearDefinition<P extends readonly Parameter[], Item> extends Definition<P> {
  /** The index of the parameter that gives wear, cell by cell with the gear. */
  wearAt?: number;
  /** The items in one cell of the gear, which has none that are carried or stored. */
  read(gear: ItemText, wear: number | undefined): Item[];
}

const cellAt = ({ rawAt }: Given, row = 0, column = 0) => toCell(rawAt(row, column));
const valueAt = (given: Given, row = 0, column = 0) => parseArgument(given.parameter, cellAt(given, row, column));

/**
 * A formula that gives one answer for all that a character wears. The first parameter lists the gear.
 * Only it and the wear may be ranges. `rule` gets the items, and the value of each argument that is not a range.
 */
export function perCharacter<const P extends readonly Parameter[], Item>(
  definition: GearDefinition<P, Item>,
  rule: (settings: Settings, items: Item[], values: Values<P>) => Argument,
): GameFormula {
  const { wearAt = -1, read } = definition;
  return defineFormula(definition, (settings, given) => {
    const gear = given[0] as Given;
    const wear = given[wearAt];
    const { range } = gear;
    const stray = given.find((each) => each.range && each !== gear && !(each === wear && range));
    if (stray) refuse("bad input", `${stray.parameter.name} is a range. Give one value, as this is for one character.`);
    if (given.some((each) => each.parameter.blank === "skips" && !each.range && isBlank(cellAt(each)))) return "";

    const values = given.map((each) => (each.range ? undefined : valueAt(each)));
    if (range && wear && values[wearAt]) {
      refuse(
        "bad input",
        `${wear.parameter.name} is the one figure ${values[wearAt]}, but ${gear.parameter.name} is a range. Give a range of the same shape, to say which piece has it.`,
      );
    }
    function itemsAt(row: number, column: number): Item[] {
      if (isBlank(cellAt(gear, row, column))) return [];
      // A lone 0 beside a range says nothing of any one piece.
      const wearHere = wear && Boolean(wear.range) === Boolean(range) ? valueAt(wear, row, column) : undefined;
      const inUse = onlyInUse(valueAt(gear, row, column) as ItemText);
      return inUse ? read(inUse, wearHere as number | undefined) : [];
    }
    const items = range
      ? range.flatMap((cells, row) =>
          cells.flatMap((_, column) =>
            catchRefusal(
              () => itemsAt(row, column),
              (refusal) => refuseAt(refusal, range, row, column),
            ),
          ),
        )
      : itemsAt(0, 0);
    return rule(settings, items, values as unknown as Values<P>);
  });
}
