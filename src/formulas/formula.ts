import type { CellType } from "../rules/basics/cell-types";
import type { Cell } from "../rules/basics/cells";
import { refuse } from "../rules/basics/refusal";
import type { Game } from "../rules/campaign/game";
import type { Settings } from "../rules/campaign/settings";
import type { OwnTabs } from "../rules/campaign/tabs";
import { contextFor, type FormulaContext, holdsSettings } from "./context";
import { type Given, pairArguments } from "./ranges";

/** What Sheets hands over, and takes back. */
export type Argument = Cell | Cell[][];

export interface Parameter<T = unknown> {
  name: string;
  help: string;
  /** It is a function where the reading depends on the edition or the Catalog. */
  cellType: CellType<NonNullable<T>> | ((context: FormulaContext) => CellType<NonNullable<T>>);
  /** What a blank does: leaves the row's result blank, is an error, or reaches the formula as undefined. */
  blank: "skips" | "fails" | "passes";
  /** Whether a value such as "none" is to be treated as a blank. */
  isNothing?(value: T): boolean;
  /** Required parameters come first, and the manual brackets the others. */
  optional?: boolean;
  /** It comes after `rules`, because it was added when people already wrote `rules` as the last argument. */
  afterRules?: boolean;
}

export const required = <T>(
  name: string,
  cellType: Parameter<T>["cellType"],
  help: string,
  blank: "skips" | "fails" = "skips",
): Parameter<T> => ({ name, cellType, help, blank });

export const optional = <T>(
  name: string,
  cellType: Parameter<T>["cellType"],
  help: string,
): Parameter<T | undefined> => ({
  name,
  cellType,
  help,
  blank: "passes",
  optional: true,
});

/** One custom function. Its declaration, its help in Sheets and its page in the manual all come from this. */
export interface Formula {
  summary: string;
  parameters: Pick<Parameter, "name" | "help" | "optional">[];
  /** Absent for those that only the layout calls. */
  example?: { given: Argument[]; gives: Argument };
  call(args: unknown[], tabs: OwnTabs): Argument;
}

/** A formula that has yet to be told which game it is for. */
export type GameFormula = (game: Game) => Formula;

/** A parameter as one call reads it. */
export type ReadyParameter = Omit<Parameter, "cellType"> & { cellType: CellType<unknown> };

/** The parsed value of each parameter. */
export type Values<P> = { [N in keyof P]: P[N] extends Parameter<infer T> ? T : never };

export interface Definition<P> extends Omit<Formula, "parameters" | "call"> {
  parameters: P;
  /** Whether it takes the Rules tab as an argument. That comes last, but for any parameter marked `afterRules`. */
  rules?: boolean;
}

const RULES = {
  name: "rules",
  help: "Two columns of setting names and values, to use in place of the Rules tab.",
  optional: true,
};

function refuseMisplacedRules(parameters: Formula["parameters"], args: unknown[]): void {
  const rulesAt = parameters.indexOf(RULES);
  const index = args.findIndex((argument, n) => n !== rulesAt && holdsSettings(argument));
  if (index < 0) return;
  const place = parameters[index] ? `in the place of ${parameters[index]?.name}` : "one argument too many";
  const cure =
    rulesAt < 0
      ? "this function always follows the Rules tab"
      : `the Rules tab is used anyway. Other rules go in argument ${rulesAt + 1}`;
  refuse("bad input", `The range of settings is ${place}. Leave it out, since ${cure}.`);
}

/** Adds the `rules` argument to a formula that takes one. `call` gets the settings, and the other arguments. */
export function defineFormula<P extends readonly Parameter[]>(
  { rules, parameters, summary, example }: Definition<P>,
  call: (settings: Settings, given: Given[]) => Argument,
): GameFormula {
  const rulesAt = rules ? parameters.filter(({ afterRules }) => !afterRules).length : Infinity;
  const all = [...parameters.slice(0, rulesAt), ...(rules ? [RULES] : []), ...parameters.slice(rulesAt)];
  return (game) => ({
    summary,
    example,
    parameters: all,
    call(args, tabs) {
      refuseMisplacedRules(all, args);
      const context = contextFor(game, tabs, args[rulesAt]);
      const here = parameters.map(({ cellType, ...rest }) => ({
        ...rest,
        cellType: typeof cellType === "function" ? cellType(context) : cellType,
      }));
      const others = args.filter((_, index) => index !== rulesAt);
      return call(context.settings, pairArguments(here, others));
    },
  });
}

export const formulasOf = (game: Game, formulas: Record<string, GameFormula>): Record<string, Formula> =>
  Object.fromEntries(Object.entries(formulas).map(([name, formula]) => [name, formula(game)]));
