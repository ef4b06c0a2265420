import { useState } from "preact/hooks";
import { nameOf } from "../../src/rules/campaign/editor";
import type { Outcome } from "../../src/rules/play";
import type { Piece } from "../../src/rules/tnt/gear";
import { hitsLeft } from "../../src/rules/tnt/item";
import { type LostHit, lostHitsIn } from "../../src/rules/tnt/move-hit";
import { Button, Form, type Option, Select } from "../parts/fields";
import { useController, useEditor } from "../session/controller";

const describe = (piece: Piece) => `${piece.name}, ${hitsLeft(piece)} of ${piece.hits}`;
const moveOf = ({ piece }: LostHit, to: string) => ({ from: piece.row.id, wear: piece.wear, to });

const scrollIntoView = (element: HTMLElement | null) => element?.parentElement?.scrollIntoView({ block: "end" });

/** For one failed roll, each other piece is a button. */
function OneHit({ hit }: { hit: LostHit }) {
  const controller = useController();
  return (
    <div class="buttons small">
      {hit.others.map((piece) => (
        <Button
          key={piece.row.id}
          onPress={() => controller.act({ type: "moveLostHits", moves: [moveOf(hit, piece.row.id)] })}
        >
          {describe(piece)}
        </Button>
      ))}
    </div>
  );
}

/** After a round, each player chooses, and all their choices are played together. */
function SeveralHits({ hits }: { hits: LostHit[] }) {
  const controller = useController();
  const { editor } = controller.session;
  const [choices, setChoices] = useState<Record<string, string>>({});
  const moves = hits.map((hit) => moveOf(hit, choices[hit.piece.row.id] ?? "")).filter(({ to }) => to);
  return (
    <Form onSubmit={() => controller.act({ type: "moveLostHits", moves })}>
      {hits.map(({ piece, others }) => (
        <div key={piece.row.id} class="beside-label">
          <Select
            label={`${nameOf(editor.ownerOf(piece.row))}'s Hit`}
            value={choices[piece.row.id] ?? ""}
            options={[
              ["", `stays on ${piece.name}`],
              ...others.map((other): Option => [other.row.id, describe(other)]),
            ]}
            onChange={(to) => setChoices({ ...choices, [piece.row.id]: to })}
          />
        </div>
      ))}
      <Button unavailable={!moves.length}>Move the Hits</Button>
    </Form>
  );
}

/** Once an armor roll has failed, the player may still choose the piece that loses the Hit. */
export function MoveLostHits({ outcome }: { outcome: Outcome }) {
  const editor = useEditor();
  const [isOpen, setOpen] = useState(false);
  const hits = outcome.rolls.length ? lostHitsIn(editor, outcome.changes) : [];
  const [first, ...more] = hits;
  if (!first) return null;
  return (
    <>
      <Button look="quiet" expanded={isOpen} onPress={() => setOpen(!isOpen)}>
        Take it from another piece
      </Button>
      {isOpen && (
        <div class="whole-line" ref={scrollIntoView}>
          {more.length ? <SeveralHits hits={hits} /> : <OneHit hit={first} />}
        </div>
      )}
    </>
  );
}
