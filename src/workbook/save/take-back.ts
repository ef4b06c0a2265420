// A save that meets an obstacle is taken back. What Google will not let it take back is named for a person.
import { type Answer, entriesOf } from "../../protocol";
import { PLEASE_CHECK } from "../../rules/campaign/log";
import { newPlan, type Patch, type Plan } from "../tabs/plan";
import type { Tabs } from "../tabs/tabs";
import { describerFor } from "./describe";
import { openEdits, reversed, rowsToRemove } from "./steps";

/** The plan that takes back another. It answers no command, so each is played afresh when it is next sent. */
export function reversalOf({ patches, answers, notes }: Plan): Plan {
  return newPlan({ patches: patches.map(reversed), notes, takesBack: entriesOf(answers).map(({ id }) => id) });
}

function leftUndone(tabs: Tabs, patch: Patch): string[] {
  const header = patch.rows.find(({ row }) => row === patch.headerRow)?.cells ?? [];
  const { cell, row: nameRow, value } = describerFor(tabs.title(patch.tab), header, patch.roles.names);
  const unwritten = patch.rows.flatMap((row) =>
    openEdits(row).map(
      ({ column, to }) => `${cell(row, column)} should be ${value(to, row)}, but Google would not change it.`,
    ),
  );
  return [
    ...unwritten,
    ...rowsToRemove(patch).map((row) => `${nameRow(row)} should be deleted, but Google would not delete it.`),
  ];
}

/** A save that can be neither finished nor taken back must not stop the table. Its cells are named for a person. */
export function abandon(tabs: Tabs, plan: Plan): Plan {
  const refusal = `Google would take only a part of it. The Log's “${PLEASE_CHECK}” entry says what to put back.`;
  const unanswered = (plan.takesBack ?? []).filter((id) => !plan.answers.some((answer) => answer.id === id));
  return {
    ...plan,
    answers: [...plan.answers, ...unanswered.map((id): Answer => ({ id, refusal }))],
    notes: [...plan.notes, ...plan.patches.flatMap((patch) => leftUndone(tabs, patch))],
  };
}
