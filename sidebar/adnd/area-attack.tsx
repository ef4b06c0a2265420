import type { Piece } from "../../src/rules/adnd/gear";
import { exposedGear } from "../../src/rules/adnd/item-save";
import { materialCommand } from "../../src/rules/adnd/material";
import type { Attack } from "../../src/rules/adnd/tables";
import { ATTACKS, MATERIALS } from "../../src/rules/adnd/tables";
import { fullName } from "../../src/rules/adnd/wear";
import { DICE_FACES } from "../../src/rules/basics/cell-types";
import { groupBy } from "../../src/rules/basics/collections";
import { pluralize } from "../../src/rules/basics/words";
import type { Row } from "../../src/rules/campaign/campaign";
import { nameOf } from "../../src/rules/campaign/editor";
import { charactersOn } from "../../src/rules/campaign/sides";
import { useFightBasis } from "../fight/state";
import { Paged, Problems } from "../parts/blocks";
import { CharacterTicks, Chips } from "../parts/choices";
import { DiceTray, FIGHT_TRAY } from "../parts/dice-tray";
import { Form, Select } from "../parts/fields";
import { RollButton } from "../parts/roll-button";
import { useController, useEditor } from "../session/controller";
import { useDraft, useDraftMap } from "../session/drafts";

export const ITEM_SAVES = "Item saving throws";

function MaterialQuestion({ piece }: { piece: Piece }) {
  const controller = useController();
  const whose = `${nameOf(controller.session.editor.ownerOf(piece.row))}'s ${piece.name}`;
  return (
    <div class="note warning">
      <Select
        label={`What is ${whose} made of?`}
        value=""
        options={[["", "do not roll for it"], ...MATERIALS]}
        onChange={(material) => controller.act(materialCommand(controller.session.editor, piece, material))}
      />
    </div>
  );
}

const reveal = (element: HTMLElement | null) => element?.scrollIntoView({ block: "nearest" });

/** Each character's items in the order of their dice, each with its die once that is typed. It shows over the dice box. */
function OrderOfDice({ pieces, faces }: { pieces: Piece[]; faces: number[] }) {
  const editor = useEditor();
  const numbered = pieces.map((piece, index) => ({ piece, index }));
  const byOwner = [...groupBy(numbered, ({ piece }) => nameOf(editor.ownerOf(piece.row)))];
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <div class="dice-order" tabIndex={0}>
      <small>Type a d20 for each, in this order:</small>
      <Paged items={byOwner}>
        {([owner, own]) => (
          <p key={owner}>
            <b>{owner}</b>
            {own.map(({ piece, index }) => (
              <span
                key={piece.row.id}
                class={index === faces.length ? "next" : ""}
                ref={index === faces.length ? reveal : undefined}
              >
                {" "}
                {fullName(piece)}
                {index < faces.length && <b> {faces[index]}</b>}
              </span>
            ))}
          </p>
        )}
      </Paged>
    </div>
  );
}

/** Item saving throws for everybody who failed their own save against a fireball, acid or the like. */
export function AreaAttack({ onDone }: { onDone(): void }) {
  const controller = useController();
  const { editor } = controller.session;
  const [attack, setAttack] = useDraft<Attack>("attack form", "fireball");
  const ticks = useDraftMap<boolean>("victims", useFightBasis());
  const fighters = [...charactersOn(editor, "party"), ...charactersOn(editor, "foe")];
  const isVictim = ({ id }: Row) => Boolean(ticks.get(id));
  const victims = fighters.filter(isVictim);
  const { pieces, withoutMaterial, problems } = exposedGear(editor, victims);
  const faces = DICE_FACES.parse(controller.tray(FIGHT_TRAY).dice) ?? [];
  const command = { type: "areaAttack" as const, victims: victims.map(nameOf), attack };
  function done() {
    ticks.clear();
    onDone();
  }
  return (
    <Form onSubmit={() => controller.roll(command, FIGHT_TRAY, done)}>
      <Chips label="The kind of attack" value={attack} options={ATTACKS} onChange={setAttack} />
      <CharacterTicks legend="Who failed their save" characters={fighters} isOn={isVictim} ticks={ticks} />
      <small>The gear of anybody who made their own saving throw is safe.</small>
      <Paged items={withoutMaterial} size={5}>
        {(piece) => <MaterialQuestion key={piece.row.id} piece={piece} />}
      </Paged>
      <Problems messages={problems} />
      <div class="stack total">
        {pieces.length > 0 && <OrderOfDice pieces={pieces} faces={faces} />}
        <DiceTray hint={pieces.length ? `your ${pluralize(pieces.length, "d20")}` : "your dice (optional)"} />
        <RollButton
          primary
          submits
          label={`Roll against ${attack}`}
          hope="to lose nothing"
          otherwise={victims.length ? undefined : "tick who failed their save"}
          command={command}
        />
      </div>
    </Form>
  );
}
