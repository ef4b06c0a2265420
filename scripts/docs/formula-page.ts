import { FORMULAS } from "../../src/formulas";
import type { Argument, Formula } from "../../src/formulas/formula";
import { LIMITS } from "../../src/rules/basics/limits";
import { exampleCall } from "../declarations";
import { markdownTable } from "../markdown";

const PREFACE = `# Formulas

<!-- Made by \`npm run docs\` from src/formulas. A test runs every example. -->

A formula never rolls: you give it the die. Sheets recalculates when it likes, and a save that you made last week must not change.
To show a character's present figures, see [Character tabs](character-tabs.md).

- **Items** are text as people write it: see [Writing gear](names.md). Name the item as it was when new, and give its wear as a separate argument.
  If the text names several pieces, such as \`plate & shield\`, the wear falls on them in the order that blows would.
- **Ranges.** Any argument but \`rules\` may be a range of up to ${LIMITS.cells.toLocaleString("en")} cells, and the result has its shape.
  One formula over a range is far quicker on Google than one in each row. A blank item or roll gives a blank, and so does the header row of a
  whole column such as \`Gear!B:B\`.
  Where a function is about all that one character wears, a range is that character's gear instead.
- **House rules.** A formula follows your Rules tab, with its [edition](editions.md), and knows the items in your Catalog. In a spreadsheet that is not set up, it uses the defaults.
  To try other rules, give \`rules\` two columns of setting names and values. Your edition is kept unless they name another. A misspelt setting is an error.
- **Errors** name the argument, the value and the cure. Over a range, a bad row gives text that starts with ⚠ and the others still answer.
  Costs, times and sums fail whole instead, naming the row, since \`SUM\` would pass over the text.

Arguments in [brackets] may be left out or blank.`;

function describeResult(result: Argument): string {
  if (!Array.isArray(result)) return ` \`${typeof result === "boolean" ? String(result).toUpperCase() : result}\`.`;
  const [headers = [], ...rows] = result.map((row) => row.map(String));
  return `:\n\n${markdownTable(headers, rows)}`;
}

function formulaSection(name: string, { summary, parameters, example }: Formula): string {
  const signature = parameters.map((each) => (each.optional ? `[${each.name}]` : each.name)).join(", ");
  const help = parameters.filter((each) => each.name !== "rules").map((each) => `- \`${each.name}\`: ${each.help}`);
  const exampleText = example ? [`\`${exampleCall(name, example)}\` gives${describeResult(example.gives)}`] : [];
  return [`## ${name}`, `\`${name}(${signature})\`: ${summary}`, help.join("\n"), ...exampleText].join("\n\n");
}

export const formulaPage = () =>
  `${[PREFACE, ...Object.entries(FORMULAS).map(([name, formula]) => formulaSection(name, formula))].join("\n\n")}\n`;
