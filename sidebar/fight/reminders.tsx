import { groupBy, unique } from "../../src/rules/basics/collections";
import { nameOf } from "../../src/rules/campaign/editor";
import type { Reminder } from "../../src/rules/campaign/game";
import { joinNames } from "../../src/rules/campaign/sides";
import type { CharacterStatus } from "../../src/rules/campaign/status";
import { Paged, Section } from "../parts/blocks";
import { Button } from "../parts/fields";
import { useController } from "../session/controller";

interface ShownReminder extends Reminder {
  who: string;
}

const MOST_NAMED = 3;

/** Reminders of one topic become one, and so do those that have the same words and nothing to press. */
function joinAlike(reminders: ShownReminder[]): ShownReminder[] {
  const groups = groupBy(reminders, ({ shared, text, remedies }, index) => shared?.topic ?? (remedies ? index : text));
  return [...groups.values()].map((alike) => {
    const worst = alike.sort((a, b) => (b.shared?.severity ?? 0) - (a.shared?.severity ?? 0))[0] as ShownReminder;
    if (alike.length === 1) return { remedies: worst.shared?.remedies, ...worst };
    const names = unique(alike.map(({ who }) => who));
    const who = names.length > MOST_NAMED ? `${names.length} characters` : joinNames(names);
    return { who, text: worst.shared?.text ?? worst.text, remedies: worst.shared?.remedies };
  });
}

export function Reminders({ statuses }: { statuses: CharacterStatus[] }) {
  const controller = useController();
  const all = statuses.flatMap(({ character, reminders }) =>
    reminders.map((reminder) => ({ who: nameOf(character), ...reminder })),
  );
  if (!all.length) return null;
  return (
    <Section title="Reminders">
      <Paged items={joinAlike(all)} size={12}>
        {({ who, item, text, remedies = [] }) => (
          <div key={`${who} ${item} ${text}`} class={`note warning reminder ${remedies.length > 1 ? "asking" : ""}`}>
            <p>
              <b>{who}</b> · {text}
            </p>
            {remedies.map((remedy) => (
              <Button
                key={remedy.label}
                name={`${remedy.label}: ${who}, ${text}`}
                onPress={() => controller.applyRemedy(remedy)}
              >
                {remedy.label}
              </Button>
            ))}
          </div>
        )}
      </Paged>
    </Section>
  );
}
