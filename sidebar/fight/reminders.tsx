import type { CharacterStatus } from "../../src/rules/campaign/status";
import { Paged, Section } from "../parts/blocks";
import { Button } from "../parts/fields";
import { useController } from "../session/controller";
import { remindersOf } from "./alike-reminders";

export function Reminders({ statuses }: { statuses: CharacterStatus[] }) {
  const controller = useController();
  const all = remindersOf(statuses);
  if (!all.length) return null;
  return (
    <Section title="Reminders">
      <Paged items={all} size={12}>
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
