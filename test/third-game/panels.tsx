/** @jsxImportSource preact */
import { definePanels } from "../../sidebar/panels";
import { DiceTray } from "../../sidebar/parts/dice-tray";
import { RollButton } from "../../sidebar/parts/roll-button";
import { useController } from "../../sidebar/session/controller";
import type { Row } from "../../src/rules/campaign/campaign";
import { nameOf } from "../../src/rules/campaign/editor";

function Events({ character }: { character: Row }) {
  const { editor } = useController().session;
  return (
    <>
      <DiceTray hint="d20" />
      {editor.gearOf(character).map((item) => (
        <RollButton
          key={item.id}
          label={`Use ${nameOf(item)}`}
          hope="to hold"
          command={{ type: "use", item: item.id }}
        />
      ))}
    </>
  );
}

export const DUELS_PANELS = definePanels({ Events });
