import { itemsAtSmith } from "../../src/rules/adnd/care";
import { DAY } from "../../src/rules/adnd/settings";
import { unlessRefused } from "../../src/rules/basics/refusal";
import { pluralize } from "../../src/rules/basics/words";
import { OWNER } from "../../src/rules/campaign/columns";
import { displayName } from "../../src/rules/commands/describe";
import { Paged, Section } from "../parts/blocks";
import { Button } from "../parts/fields";
import { useController } from "../session/controller";
import { seenOnClock } from "./clock";

/** What is at the smith's and until when, with the one press that waits for it. */
export function AtSmith() {
  const controller = useController();
  const { editor } = controller.session;
  const items = unlessRefused(() => itemsAtSmith(editor)) ?? [];
  const last = items.at(-1);
  if (!last) return null;
  const today = seenOnClock(editor, DAY);
  return (
    <Section title="At the smith's">
      <Button look="primary" onPress={() => controller.act({ type: "waitForSmith", day: today })}>
        Wait until ready: {pluralize(last.day - today, "day")} in town
      </Button>
      <Paged items={items} size={5}>
        {({ row, day }) => (
          <div key={row.id} class="heading">
            <span>
              <b>{row.cells[OWNER.header]}</b> · {displayName(editor, row)}
            </span>
            <small class="no-wrap">until day {day}</small>
          </div>
        )}
      </Paged>
    </Section>
  );
}
