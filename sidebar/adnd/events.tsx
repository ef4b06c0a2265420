import { STATE } from "../../src/rules/adnd/columns";
import { whyUnusable } from "../../src/rules/adnd/fumble";
import type { Piece } from "../../src/rules/adnd/gear";
import { armorInOrder, isInUse, piecesOf } from "../../src/rules/adnd/gear";
import { isArmor, isWeapon } from "../../src/rules/adnd/item";
import { DAY, ROUND } from "../../src/rules/adnd/settings";
import type { Mishap } from "../../src/rules/adnd/weapons";
import { mishap } from "../../src/rules/adnd/weapons";
import { fullName, isRuined } from "../../src/rules/adnd/wear";
import { unlessRefused } from "../../src/rules/basics/refusal";
import type { Row } from "../../src/rules/campaign/campaign";
import { nameOf } from "../../src/rules/campaign/editor";
import { useFightForm } from "../fight/state";
import { DiceTray, FIGHT_TRAY } from "../parts/dice-tray";
import type { Option } from "../parts/fields";
import { Button, Select } from "../parts/fields";
import { RollButton } from "../parts/roll-button";
import { useController, useEditor } from "../session/controller";
import { useDraft } from "../session/drafts";
import { ITEM_SAVES } from "./area-attack";
import { seenOnClock } from "./clock";

function Blow({ character, pieces }: { character: Row; pieces: Piece[] }) {
  const editor = useEditor();
  // An aim lasts for one blow.
  const [aim, setAim, clearAim] = useDraft(`aim at ${character.id}`, "");
  const line = unlessRefused(() => armorInOrder(editor, character));
  const next = line?.[0];
  const others = pieces.filter(
    (piece) => isArmor(piece) && isInUse(piece) && !isRuined(piece) && piece.row !== next?.row,
  );
  const item = others.find(({ row }) => row.id === aim)?.row.id;
  const withoutNext = line ? "no armor" : "?";
  const options: Option[] = [
    ["", next ? fullName(next) : withoutNext],
    ...others.map((piece): Option => [piece.row.id, fullName(piece)]),
  ];
  return (
    <div class="event">
      <RollButton
        primary
        label="Hit by a natural 20"
        hope="to avoid a dent"
        command={{ type: "blow", who: nameOf(character), item }}
        onDone={clearAim}
      />
      <Select bare label="The piece that is hit" value={item ?? ""} options={options} onChange={setAim} />
    </div>
  );
}

/** What the button says for a mishap that needs no roll. */
const CERTAIN: Partial<Record<Mishap, string>> = {
  notch: "it notches, no save",
  drop: "it drops",
  crack: "it cracks",
  "string snaps": "the string snaps",
};

/** One way to attack. Without a weapon, it is a fist. */
interface AttackWay {
  key: string;
  text: string;
  weapon?: Piece;
  thrown?: boolean;
}

const FIST: AttackWay = { key: "fist", text: "fist" };

function waysWith(weapon: Piece): AttackWay[] {
  const way = { key: weapon.row.id, text: fullName(weapon), weapon };
  const mayBeThrown = weapon.thrown && weapon.kind !== "hurled";
  return mayBeThrown ? [way, { key: `${way.key} thrown`, text: `${way.text}, thrown`, weapon, thrown: true }] : [way];
}

function Fumble({ character, pieces }: { character: Row; pieces: Piece[] }) {
  const weapons = pieces.filter(isWeapon).sort((a, b) => Number(isInUse(b)) - Number(isInUse(a)));
  // The choice is remembered until another weapon is taken in hand.
  const inHand = weapons
    .filter(({ place }) => place === "in use")
    .map(({ row }) => row.id)
    .sort();
  const [chosen, setChosen] = useDraft(`weapon of ${character.id}`, { key: "", inHand });
  const hasDrawnAnother = inHand.some((id) => !chosen.inHand.includes(id) && !chosen.key.startsWith(id));
  const chosenKey = hasDrawnAnother ? "" : chosen.key;
  // A weapon that has just been dropped stays chosen, so that the button does not turn to another.
  const ways = [
    ...weapons.flatMap(waysWith).filter(({ key, weapon }) => key === chosenKey || !whyUnusable(weapon as Piece)),
    FIST,
  ];
  const { key, weapon, thrown } = ways.find((way) => way.key === chosenKey) ?? ways[0] ?? FIST;
  const choose = (picked: string) => setChosen({ key: picked, inHand });

  const what = weapon ? mishap(weapon, 1, { thrown }) : "balance check";
  const hindrance = weapon && whyUnusable(weapon);
  const command = { type: "fumble", who: nameOf(character), item: weapon?.row.id, thrown } as const;
  return (
    <>
      <div class="event">
        <RollButton
          primary
          label="Rolled a natural 1"
          hope={what === "notch" ? "to avoid a notch" : "to keep balance"}
          otherwise={hindrance ? `it is ${hindrance}` : CERTAIN[what]}
          command={command}
          onDone={() => choose(key)}
        />
        <Select
          bare
          label="The weapon"
          value={key}
          options={ways.map((way): Option => [way.key, way.text])}
          onChange={choose}
        />
      </div>
      {weapon?.state === "wet" && (
        <RollButton
          label="Rolled a natural 2"
          otherwise="the wet string snaps"
          command={{ ...command, two: true }}
          onDone={() => choose(key)}
        />
      )}
    </>
  );
}

export function Events({ character }: { character: Row }) {
  const editor = useEditor();
  const [, openForm] = useFightForm();
  const pieces = piecesOf(editor, character);
  return (
    <>
      <DiceTray hint="your dice (optional)" />
      <Blow character={character} pieces={pieces} />
      <Fumble character={character} pieces={pieces} />
      <div class="event">
        <RollButton
          label="Next round"
          risk="that a haft snaps"
          otherwise="no cracked hafts"
          command={{ type: "nextRound", day: seenOnClock(editor, DAY), round: seenOnClock(editor, ROUND) }}
        />
        <Button onPress={() => openForm(ITEM_SAVES)}>{ITEM_SAVES}</Button>
      </div>
    </>
  );
}

export function RareEvents({ character }: { character: Row }) {
  const controller = useController();
  const { editor } = controller.session;
  const isAnyWet = editor.rows("gear").some(({ cells }) => STATE.cellType.parse(cells[STATE.header] ?? "") === "wet");
  return (
    <div class="buttons small">
      <Button onPress={() => controller.roll({ type: "rustMonster", who: nameOf(character) }, FIGHT_TRAY)}>
        Rust monster
      </Button>
      <Button onPress={() => controller.act({ type: "soak", wet: !isAnyWet })}>
        {isAnyWet ? "Dry strings" : "Wet strings"}
      </Button>
    </div>
  );
}
