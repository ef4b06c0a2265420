import type { Cell } from "../rules/basics/cells";
import { isBlank, toCell } from "../rules/basics/cells";
import { cached } from "../rules/basics/collections";
import { attempt, catchRefusal, Refusal } from "../rules/basics/refusal";
import type { Settings } from "../rules/campaign/settings";
import { warning } from "../rules/campaign/status-columns";
import type { Definition, GameFormula, Parameter, Values } from "./formula";
import { defineFormula } from "./formula";
import type { Given } from "./ranges";
import { parseArgument, refuseAt } from "./ranges";

/** Stands for an argument that is blank, and without which its cell's answer is blank too. */
const SKIP = Symbol("skip");

/** Gives an argument's value at each cell, or SKIP, or a Refusal. A long range repeats itself, so each value is parsed once. */
function readerFor({ parameter, rawAt }: Given, totalled: boolean): (row: number, column: number) => unknown {
  const parsed = new Map<unknown, unknown>();
  const parse = (raw: unknown) =>
    attempt(() => {
      const cell = toCell(raw);
      if (parameter.blank === "skips" && isBlank(cell)) return SKIP;
      const value = parseArgument(parameter, cell);
      return !totalled && parameter.isNothing?.(value) ? SKIP : value;
    });
  return (row, column) => cached(parsed, rawAt(row, column), parse);
}

const isRefusal = (value: unknown) => value instanceof Refusal;

/**
 * A formula that gives one answer for each cell of its ranges. A bad cell gets a warning as its answer,
 * unless the formula is `totalled`: SUM would pass over a warning in silence, so then the whole formula fails.
 */
export function cellByCell<const P extends readonly Parameter[]>(
  definition: Definition<P> & { totalled?: boolean },
  rule: (settings: Settings, ...values: Values<P>) => Cell,
): GameFormula {
  const { totalled = false } = definition;
  return defineFormula(definition, (settings, given) => {
    const readers = given.map((each) => readerFor(each, totalled));

    function answer(row: number, column: number): Cell {
      const values = readers.map((read) => read(row, column));
      if (values.includes(SKIP)) return "";
      const refusal = values.find(isRefusal);
      if (refusal) throw refusal;
      return rule(settings, ...(values as unknown as Values<P>));
    }

    const range = given.find((each) => each.range)?.range;
    if (!range) return answer(0, 0);
    const answers = range.map((cells, row) =>
      cells.map((_, column) =>
        catchRefusal(
          () => answer(row, column),
          (refusal) => (totalled ? refuseAt(refusal, range, row, column) : warning(refusal.message)),
        ),
      ),
    );
    // Blank answers at the foot of a whole column would spill into cells that the user needs.
    while (answers.length > 1 && answers[answers.length - 1]?.every((cell) => cell === "")) answers.pop();
    return answers;
  });
}
