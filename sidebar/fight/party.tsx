import { useRef } from "preact/hooks";
import { groupBy } from "../../src/rules/basics/collections";
import type { Side } from "../../src/rules/campaign/columns";
import { nameOf } from "../../src/rules/campaign/editor";
import type { Vital } from "../../src/rules/campaign/game";
import { isFoe, isPresent, joinNames } from "../../src/rules/campaign/sides";
import type { CharacterStatus } from "../../src/rules/campaign/status";
import { Meter, Paged } from "../parts/blocks";
import { type Group, groupsAmong } from "../parts/groups";
import { ShortName } from "../parts/short-name";
import { useController, useEditor } from "../session/controller";

/** The list takes more columns rather than more rows than this, to leave room for the buttons and a result. */
const MOST_ROWS = 5;
const MOST_COLUMNS = 3;
const MOST_METERS = 3;
/** More than fit in the list without scrolling. Drawing a hundred would hold up a press. */
const FIRST_SHOWN = 24;

const AWAY = "Away";

const lookOf = (side: Side) => `${isFoe(side) ? "foe" : ""} ${isPresent(side) ? "" : "away"}`;

function Flag({ statuses }: { statuses: CharacterStatus[] }) {
  const hasProblem = statuses.some(({ problems }) => problems.length);
  if (!hasProblem && !statuses.some(({ side, reminders }) => isPresent(side) && reminders.length)) return null;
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

/** One number for a character. For a group it is a range, such as "6–7". */
function describeRange(vitals: Vital[]): string {
  const values = vitals.map(({ value }) => value);
  const [least, most] = [Math.min(...values), Math.max(...values)];
  if (least === most) return String(least);
  return least < 0 ? `${least}…${most}` : `${least}–${most}`;
}

function Vitals({ statuses, most = Infinity }: { statuses: CharacterStatus[]; most?: number }) {
  const { header } = useEditor().game.protectionColumn;
  const byLabel = groupBy(
    statuses.flatMap(({ vitals }) => vitals),
    ({ label }) => label,
  );
  const isKnown = statuses.every(({ vitals }) => vitals.length);
  const shown = isKnown ? [...byLabel].map(([label, vitals]) => [label, describeRange(vitals)]) : [[header, "?"]];
  return (
    <span class="vitals">
      {shown.slice(0, most).map(([label, value]) => (
        <span key={label} class="vital">
          <small>{label}</small> {value}
        </span>
      ))}
    </span>
  );
}

interface MemberProps {
  status: CharacterStatus;
  isChosen: boolean;
}

function Choice({ status: { character }, isChosen, name }: MemberProps & { name?: string }) {
  const controller = useController();
  const choose = () => controller.set({ chosen: character.id });
  return <input type="radio" name="party" aria-label={name} checked={isChosen} onChange={choose} />;
}

function Member({ status, isChosen }: MemberProps) {
  const { character, side, gear } = status;
  const armor = gear.flatMap(({ row, status }) => (status?.protects ? { id: row.id, status } : []));
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: the control is in Choice
    <label class={`member ${lookOf(side)}`} title={nameOf(character)}>
      <Choice status={status} isChosen={isChosen} />
      <span class="who">
        <ShortName name={nameOf(character)} />
        <Flag statuses={[status]} />
      </span>
      <span class="meters">
        {armor.slice(0, MOST_METERS).map(({ id, status }) => (
          <Meter key={id} status={status} />
        ))}
      </span>
      <Vitals statuses={[status]} />
    </label>
  );
}

/** One of a group, shown by their number and their first vital alone. */
function NumberedMember({ status, isChosen, group }: MemberProps & { group: string }) {
  const name = nameOf(status.character);
  const vitals = status.vitals.map(({ label, value }) => `${label} ${value}`);
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: the control is in Choice
    <label class={`member numbered ${lookOf(status.side)}`}>
      <Choice status={status} isChosen={isChosen} name={[name, ...vitals].join(" ")} />
      <span class="who">
        {name.slice(group.length)}
        <Flag statuses={[status]} />
      </span>
      <Vitals statuses={[status]} most={1} />
    </label>
  );
}

interface GroupProps {
  group: Group<CharacterStatus>;
  isChosen: boolean;
  isOpen: boolean;
}

/** A group's line. Pressing it chooses the first member, which opens the group. */
function GroupLine({ group: { name, members }, isChosen, isOpen }: GroupProps) {
  const controller = useController();
  const { character, side } = members[0] as CharacterStatus;
  return (
    <button
      type="button"
      class={`member group ${isPresent(side) ? lookOf(side) : "away"} ${isChosen ? "chosen" : ""}`}
      aria-expanded={isOpen}
      onClick={() => isChosen || controller.set({ chosen: character.id })}
    >
      <span class="who">
        <span class="one-line">{name}</span>
        <Flag statuses={members} />
      </span>{" "}
      <span class="count one-line">
        {isPresent(side) ? `×${members.length}` : joinNames(members.map((member) => nameOf(member.character)))}
      </span>
      {isPresent(side) && <Vitals statuses={members} most={1} />}
    </button>
  );
}

/** The party's lines, with all who are away as the last of them, and then the foes'. */
function blocksOf(statuses: CharacterStatus[]): Group<CharacterStatus>[][] {
  const groupsOn = (wanted: Side) =>
    groupsAmong(
      statuses.filter(({ side }) => side === wanted),
      ({ character }) => character,
    );
  const away = statuses.filter(({ side }) => !isPresent(side));
  const ours = [...groupsOn("party"), ...(away.length ? [{ name: AWAY, members: away }] : [])];
  return [ours, groupsOn("foe")].filter((groups) => groups.length);
}

function columnsFor(blocks: unknown[][]): number {
  const rowsWith = (columns: number) => blocks.reduce((rows, { length }) => rows + Math.ceil(length / columns), 0);
  return [1, 2].find((columns) => rowsWith(columns) <= MOST_ROWS) ?? MOST_COLUMNS;
}

/**
 * Everybody in the fight. An open group's members come under the list, so that no line moves under the pointer.
 * They are radio buttons, so that the arrow keys walk the party and Tab leaves it.
 */
export function PartyList({ statuses, chosen }: { statuses: CharacterStatus[]; chosen: CharacterStatus }) {
  const blocks = blocksOf(statuses);
  const columns = columnsFor(blocks);
  const chosenGroup = blocks.flat().find(({ members }) => members.includes(chosen));
  // The last group that fought stays open, so that turning to one of them again is one press.
  const lastFought = useRef<string>(undefined);
  if (chosenGroup?.name && isPresent(chosen.side)) lastFought.current = chosen.character.id;
  const hasFought = ({ name, members }: Group<CharacterStatus>) =>
    name && members.some(({ character, side }) => character.id === lastFought.current && isPresent(side));
  const open = chosenGroup?.name ? chosenGroup : blocks.flat().find(hasFought);
  const openName = open?.name;
  const isNumbered = openName !== undefined && open?.members.every(({ side }) => isPresent(side));
  const line = (group: Group<CharacterStatus>) => {
    const first = group.members[0] as CharacterStatus;
    const isChosen = group === chosenGroup;
    if (!group.name) return <Member key={first.character.id} status={first} isChosen={isChosen} />;
    return <GroupLine key={`${first.side} ${group.name}`} group={group} isChosen={isChosen} isOpen={group === open} />;
  };
  const member = (status: CharacterStatus) => {
    const props = { key: status.character.id, status, isChosen: status === chosen };
    return isNumbered ? <NumberedMember {...props} group={openName} /> : <Member {...props} />;
  };
  return (
    <div class={`party ${columns > 1 || openName ? "crowded" : ""}`} role="radiogroup" aria-label="The party">
      {blocks.map((groups, index) => (
        <div key={index} class={`lines columns-${columns}`}>
          <Paged items={groups} size={FIRST_SHOWN} pinned={chosenGroup}>
            {line}
          </Paged>
        </div>
      ))}
      {open && (
        <div key={openName} class={`lines open-group ${isNumbered ? "" : `columns-${columns}`}`}>
          <Paged items={open.members} size={FIRST_SHOWN} pinned={chosen}>
            {member}
          </Paged>
        </div>
      )}
    </div>
  );
}
