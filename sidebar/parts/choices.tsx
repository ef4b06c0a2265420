import { groupBy } from "../../src/rules/basics/collections";
import { catchRefusal } from "../../src/rules/basics/refusal";
import type { Row } from "../../src/rules/campaign/campaign";
import { inCoins } from "../../src/rules/campaign/coins";
import { GOLD } from "../../src/rules/campaign/columns";
import type { CampaignEditor } from "../../src/rules/campaign/editor";
import { nameOf } from "../../src/rules/campaign/editor";
import { charactersOn, isOnSide } from "../../src/rules/campaign/sides";
import { useEditor } from "../session/controller";
import type { DraftMap } from "../session/drafts";
import { Paged } from "./blocks";
import type { Option } from "./fields";
import { Tick } from "./fields";
import { groupsAmong } from "./groups";
import { ShortName } from "./short-name";

/** A few choices that are all in view, so that picking one is one press. */
export function Chips<T extends string>({
  label,
  value,
  options,
  onChange,
}: {
  label: string;
  value: string;
  options: readonly T[];
  onChange(value: T): void;
}) {
  return (
    <div class="chips" role="radiogroup" aria-label={label}>
      {options.map((option) => (
        <label key={option} class="chip">
          <input type="radio" name={label} checked={option === value} onChange={() => onChange(option)} />
          <span>{option}</span>
        </label>
      ))}
    </div>
  );
}

interface TicksProps {
  legend: string;
  characters: Row[];
  isOn(character: Row): boolean;
  ticks: DraftMap<boolean>;
}

type SetTicks = (some: Row[], on: boolean) => void;

/** One line for a group: a tick for them all, and each member's number. */
function GroupTicks({
  name,
  members,
  isOn,
  set,
}: {
  name: string;
  members: Row[];
  isOn: TicksProps["isOn"];
  set: SetTicks;
}) {
  return (
    <div class="group-ticks">
      <Tick name={`Every ${name}`} on={members.every(isOn)} onChange={(on) => set(members, on)}>
        {name}
      </Tick>
      <div class="chips">
        <Paged items={members} size={24}>
          {(member) => (
            <label key={member.id} class="chip">
              <input
                type="checkbox"
                aria-label={nameOf(member)}
                checked={isOn(member)}
                onChange={(event) => set([member], event.currentTarget.checked)}
              />
              <span>{nameOf(member).slice(name.length)}</span>
            </label>
          )}
        </Paged>
      </div>
    </div>
  );
}

/** A tick for each character, and one for them all. Where there are foes too, each side has its own. */
export function CharacterTicks({ legend, characters, isOn, ticks }: TicksProps) {
  const editor = useEditor();
  const sides = groupBy(characters, (character) => isOnSide(editor, character, "foe"));
  const set: SetTicks = (some, on) => ticks.setEach(some.map(({ id }) => [id, on]));
  const wholeSide = (areFoes: boolean) => {
    if (areFoes) return "All foes";
    return sides.size > 1 ? "The party" : "Everybody";
  };
  function sideTicks([areFoes, side]: [boolean, Row[]]) {
    const groups = groupsAmong(side, (character) => character);
    return (
      <div key={areFoes} class="grid ticks">
        <Tick on={side.every(isOn)} onChange={(on) => set(side, on)}>
          <b>{wholeSide(areFoes)}</b>
        </Tick>
        <Paged items={groups.flatMap(({ name, members }) => (name ? [] : members))}>
          {(character) => (
            <Tick key={character.id} on={isOn(character)} onChange={(on) => set([character], on)}>
              <ShortName name={nameOf(character)} />
            </Tick>
          )}
        </Paged>
        {groups.map(
          ({ name, members }) => name && <GroupTicks key={name} name={name} members={members} isOn={isOn} set={set} />,
        )}
      </div>
    );
  }
  return (
    <fieldset>
      <legend>{legend}</legend>
      {[...sides].map(sideTicks)}
    </fieldset>
  );
}

/** Every purse that can pay, with what is in it. Those who are away count, since a party fund is one. */
export function purseOptions(editor: CampaignEditor): Option[] {
  return charactersOn(editor, "party", "away").map((character) => {
    const gold = catchRefusal(
      () => editor.read(character, GOLD),
      () => null,
    );
    const contents =
      typeof gold === "number"
        ? inCoins(editor.game, gold)
        : `gold ${gold === null ? "cannot be read" : "not tracked"}`;
    return [nameOf(character), `${nameOf(character)} (${contents})`];
  });
}
