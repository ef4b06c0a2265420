import { unlessRefused } from "../../src/rules/basics/refusal";
import type { Row } from "../../src/rules/campaign/campaign";
import { nameOf } from "../../src/rules/campaign/editor";
import { wornBy } from "../../src/rules/tnt/gear";
import { hitsLeft } from "../../src/rules/tnt/item";
import { nextToLose } from "../../src/rules/tnt/repair";
import { Chips } from "../parts/choices";
import { DiceTray, FIGHT_TRAY } from "../parts/dice-tray";
import type { Option } from "../parts/fields";
import { Form, Select, TextField } from "../parts/fields";
import { RollButton } from "../parts/roll-button";
import { useController } from "../session/controller";
import { useDraftChoice, useDraftMap } from "../session/drafts";
import { MeleeRound } from "./melee";

function Strike({ character }: { character: Row }) {
  const controller = useController();
  const typed = useDraftMap<string>("blow");
  const [damage, spite] = [typed.get("damage") ?? "", typed.get("spite") ?? ""];
  const command = { type: "strike", who: nameOf(character), damage, spite } as const;
  return (
    <Form onSubmit={() => controller.roll(command, FIGHT_TRAY, typed.clear)}>
      <div class="event">
        <div class="row">
          <TextField label="Damage" value={damage} onInput={(text) => typed.set("damage", text)} />
          <TextField label="Spite" hint="0" value={spite} onInput={(text) => typed.set("spite", text)} />
        </div>
        <RollButton
          primary
          submits
          label="Struck"
          hope="to lose no Hit"
          otherwise={damage || spite ? undefined : "type the damage"}
          command={command}
        />
      </div>
      <DiceTray hint="your dice (optional)" />
    </Form>
  );
}

export function PieceThatWears({ character }: { character: Row }) {
  const controller = useController();
  const who = nameOf(character);
  const worn = unlessRefused(() => wornBy(controller.session.editor, character).filter(hitsLeft)) ?? [];
  if (worn.length < 2) return <small>With two pieces on, {who} could choose which wears first.</small>;
  return (
    <Select
      label={`Which of ${who}'s pieces wears first`}
      value={nextToLose(worn)?.row.id ?? ""}
      options={worn.map((piece): Option => [piece.row.id, `${piece.name}, ${hitsLeft(piece)} of ${piece.hits}`])}
      onChange={(item) => controller.act({ type: "choose", who, item })}
    />
  );
}

const MODES = ["A whole round", "One blow"] as const;

export function Events({ character }: { character: Row }) {
  const [mode, setMode] = useDraftChoice("fight mode", MODES);
  return (
    <>
      <Chips label="What to play" value={mode} options={MODES} onChange={setMode} />
      {mode === "One blow" ? <Strike character={character} /> : <MeleeRound />}
    </>
  );
}
