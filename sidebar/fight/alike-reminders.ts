import { groupBy, unique } from "../../src/rules/basics/collections";
import { nameOf } from "../../src/rules/campaign/editor";
import type { Reminder } from "../../src/rules/campaign/game";
import { joinNames } from "../../src/rules/campaign/sides";
import type { CharacterStatus } from "../../src/rules/campaign/status";

export interface ShownReminder extends Reminder {
  who: string;
  /** It stands for several reminders. */
  isJoined?: boolean;
}

const MOST_NAMED = 3;

function join(alike: ShownReminder[]): ShownReminder {
  const worst = alike.sort((a, b) => (b.shared?.severity ?? 0) - (a.shared?.severity ?? 0))[0] as ShownReminder;
  const { text, remedies } = worst.shared ?? worst;
  if (alike.length === 1) return { remedies, ...worst };
  const names = unique(alike.map(({ who }) => who));
  const who = names.length > MOST_NAMED ? `${names.length} characters` : joinNames(names);
  return { who, text, remedies, isJoined: true };
}

/** These characters' reminders. Those of one topic become one, as do those with the same words and nothing to press. */
export function remindersOf(statuses: CharacterStatus[]): ShownReminder[] {
  const all = statuses.flatMap(({ character, reminders }) =>
    reminders.map((reminder) => ({ who: nameOf(character), ...reminder })),
  );
  const groups = groupBy(all, ({ shared, text, remedies }, index) => shared?.topic ?? (remedies ? index : text));
  return [...groups.values()].map(join);
}
