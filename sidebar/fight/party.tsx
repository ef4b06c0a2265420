import { Fragment } from "preact";
import { groupBy } from "../../src/rules/basics/collections";
import { sum } from "../../src/rules/basics/numbers";
import type { Side } from "../../src/rules/campaign/columns";
import { nameOf } from "../../src/rules/campaign/editor";
import { groupNameOf } from "../../src/rules/campaign/sides";
import type { CharacterStatus } from "../../src/rules/campaign/status";
import { Meter, Paged } from "../parts/blocks";
import { ShortName } from "../parts/short-name";
import { useController } from "../session/controller";
import { useDraftMap } from "../session/drafts";

/** With more lines than this the list takes two columns, so that ten characters leave room for the buttons and a result. */
const MOST_IN_ONE_COLUMN = 5;
const MOST_METERS = 3;
/** Twice as many as fit in the list without scrolling. Drawing a hundred would hold up a press. */
const FIRST_MEMBERS = 24;

function Flag({ statuses }: { statuses: CharacterStatus[] }) {
  const hasProblem = statuses.some(({ problems }) => problems.length);
  if (!hasProblem && !statuses.some(({ reminders }) => reminders.length)) return null;
  return (
    <span
      class={`flag ${hasProblem ? "problem" : ""}`}
      role="img"
      aria-label={hasProblem ? "has a problem" : "has a reminder"}
    >
      !
    </span>
  );
}

function Member({ status, isChosen }: { status: CharacterStatus; isChosen: boolean }) {
  const controller = useController();
  const { character, side, gear, vitals } = status;
  const armor = gear.flatMap(({ row, status }) => (status?.protects ? { id: row.id, status } : []));
  const unknown = { label: controller.session.editor.game.protectionColumn.header, value: "?" };
  return (
    <label class={`member ${side}`}>
      <input type="radio" name="party" checked={isChosen} onChange={() => controller.set({ chosen: character.id })} />
      <span class="who">
        <ShortName name={nameOf(character)} />
        <Flag statuses={[status]} />
      </span>
      <span class="meters">
        {armor.slice(0, MOST_METERS).map(({ id, status }) => (
          <Meter key={id} status={status} />
        ))}
      </span>
      {(vitals.length ? vitals : [unknown]).map(({ label, value }) => (
        <span key={label} class="vital">
          <small>{label}</small> {value}
        </span>
      ))}
    </label>
  );
}

/** Characters who share one line of the list, which opens to show them. Without a title they are always shown. */
interface Group {
  key: string;
  title?: string;
  members: CharacterStatus[];
}

/** The party first, then the foes by group, and last all who are away as one group. */
function groupsOf(statuses: CharacterStatus[]): Group[] {
  const on = (wanted: Side) => statuses.filter(({ side }) => side === wanted);
  const foeGroups = groupBy(on("foe"), ({ character }) => groupNameOf(nameOf(character)) ?? character.id);
  const away = [...on("away"), ...on("absent foe")];
  return [
    { key: "party", members: on("party") },
    ...[...foeGroups].map(([name, members]) => ({
      key: `foe ${name}`,
      title: members.length > 1 ? name : undefined,
      members,
    })),
    ...(away.length ? [{ key: "away", title: "Away", members: away }] : []),
  ];
}

/** Radio buttons, so that the arrow keys walk the party and Tab leaves it. */
export function PartyList({ statuses, chosen }: { statuses: CharacterStatus[]; chosen: CharacterStatus }) {
  const opened = useDraftMap<boolean>("open groups");
  const groups = groupsOf(statuses);
  const lines = sum(groups.map(({ title, members }) => (title ? 1 : members.length)));
  return (
    <div class={`party ${lines > MOST_IN_ONE_COLUMN ? "two-columns" : ""}`} role="radiogroup" aria-label="The party">
      {groups.map(({ key, title, members }) => {
        const isOpen = !title || Boolean(opened.get(key));
        // The chosen member stays in view, since the roll buttons are theirs.
        const shown = members.filter((status) => isOpen || status === chosen);
        return (
          <Fragment key={key}>
            {title && (
              <button
                type="button"
                class={`member group ${members[0]?.side}`}
                aria-expanded={isOpen}
                onClick={() => opened.set(key, !isOpen)}
              >
                <span class="who">
                  <span class="one-line">{title}</span> ×{members.length}
                  <Flag statuses={members} />
                </span>
              </button>
            )}
            <Paged items={shown} size={FIRST_MEMBERS} pinned={chosen}>
              {(status) => <Member key={status.character.id} status={status} isChosen={status === chosen} />}
            </Paged>
          </Fragment>
        );
      })}
    </div>
  );
}
