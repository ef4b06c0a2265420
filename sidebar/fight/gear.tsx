import { useState } from "preact/hooks";
import { Refusal, unlessRefused } from "../../src/rules/basics/refusal";
import { capitalize } from "../../src/rules/basics/words";
import type { Place } from "../../src/rules/campaign/columns";
import { PLACES } from "../../src/rules/campaign/columns";
import { nameOf } from "../../src/rules/campaign/editor";
import { labelOf } from "../../src/rules/campaign/game";
import { charactersOn } from "../../src/rules/campaign/sides";
import type { ItemReport } from "../../src/rules/campaign/status";
import { DECLARATIONS, type Declaration } from "../../src/rules/commands/declare";
import { MOVE_LABELS } from "../../src/rules/commands/move-gear";
import { panelsOf } from "../games";
import { ItemHistory } from "../log/entries";
import { Fold, Meter } from "../parts/blocks";
import { Button, Form, Select, TextField } from "../parts/fields";
import { CatalogForm, Settle } from "../parts/settle";
import { useController, useEditor } from "../session/controller";
import { useDraft, useDraftChoice } from "../session/drafts";
import { SellForm } from "../town/trade";

interface ItemProps {
  item: string;
  who: string;
}

function DeclareWear({ item, who }: ItemProps) {
  const controller = useController();
  const [reason, setReason] = useDraft(`reason for ${item}`, "");
  const [isAsking, setAsking] = useState(false);
  const command = (change: Declaration) => ({ type: "declareWear", who, item, change, reason }) as const;
  const lessWear = controller.preview(command("less"), "");
  const question = lessWear instanceof Refusal && lessWear.reason === "needs an answer" && lessWear.message;
  function done() {
    setReason("");
    setAsking(false);
  }
  const declare = (change: Declaration) =>
    change === "less" && question ? setAsking(true) : controller.act(command(change), done);
  return (
    <>
      <div class="buttons small">
        {(Object.keys(DECLARATIONS) as Declaration[]).map((change) => (
          <Button key={change} onPress={() => declare(change)}>
            {DECLARATIONS[change]}
          </Button>
        ))}
      </div>
      {isAsking && question && (
        <div class="note warning stack" role="alert">
          <p>{question} If the dent was a slip, undo it in the Log instead.</p>
          <div class="buttons small">
            <Button onPress={() => controller.act({ ...command("less"), mayLoseMagic: true }, done)}>
              Mend it, and lose the magic
            </Button>
            <Button onPress={() => setAsking(false)}>Cancel</Button>
          </div>
        </div>
      )}
      <TextField bare label="The reason" hint="The reason, for the Log (optional)" value={reason} onInput={setReason} />
    </>
  );
}

function HandOver({ item, who }: ItemProps) {
  const controller = useController();
  const others = charactersOn(controller.session.editor, "party", "away", "foe")
    .map(nameOf)
    .filter((name) => name !== who);
  const [to, setTo] = useDraftChoice("hand over to", others);
  if (!others.length) return null;
  return (
    <Form look="row" onSubmit={() => controller.act({ type: "give", who, item, to })}>
      <Select label="Hand over to" value={to} options={others} onChange={setTo} />
      <Button>Hand over</Button>
    </Form>
  );
}

function ItemControls({ report: { row, status }, who }: { report: ItemReport; who: string }) {
  const controller = useController();
  const { editor } = controller.session;
  const { ItemActions } = panelsOf(editor.game);
  const item = row.id;
  const place = unlessRefused(() => editor.placeOf(row));
  // An unknown name has the same form beside its row.
  const [parsed, ...more] = editor.catalog.read(nameOf(row));
  const isUsable = status !== undefined && status.grade !== "gone";
  const mayGo = (to: Place) => to !== place && (to !== "in use" || isUsable);
  return (
    <>
      <div class="buttons small">
        {/* All three stay, so that none takes another's place under the pointer. */}
        {PLACES.map((to) => (
          <Button
            key={to}
            unavailable={!mayGo(to)}
            onPress={() => controller.act({ type: "place", who, item, place: to })}
          >
            {MOVE_LABELS[to]}
          </Button>
        ))}
        <Button onPress={() => controller.act({ type: "discard", who, item })}>Discard</Button>
      </div>
      <HandOver item={item} who={who} />
      <Fold id={`rare controls of ${item}`} summary="Wear, saves and selling">
        {() => (
          <>
            {status && <DeclareWear item={item} who={who} />}
            {status && <ItemActions item={row} who={who} />}
            <SellForm item={row} who={who} />
          </>
        )}
      </Fold>
      {parsed && !parsed.doubt?.unknown && !more.length && (
        <Fold id={`catalog row of ${item}`} summary="What it counts as">
          {() => <CatalogForm item={parsed} />}
        </Fold>
      )}
      <Fold id={`history of ${item}`} summary="History">
        {() => <ItemHistory item={item} />}
      </Fold>
    </>
  );
}

export function GearRow({ report, who }: { report: ItemReport; who: string }) {
  const editor = useEditor();
  const { row, status, columnValue, listed } = report;
  const facts = [
    listed,
    status?.condition ?? "cannot be read",
    status?.grade !== "gone" && unlessRefused(() => editor.placeOf(row)),
    columnValue && `${editor.game.itemColumn.header.toLowerCase()} ${columnValue}`,
  ];
  const summary = (
    <>
      <span class="name">
        <b>{capitalize(status ? labelOf(status) : nameOf(row))}</b>
        <small>{facts.filter(Boolean).join(" · ")}</small>
      </span>
      {status && <Meter status={status} />}
    </>
  );
  const [unknown] = status ? [] : editor.catalog.read(nameOf(row)).filter(({ doubt }) => doubt?.unknown);
  return (
    <>
      <Fold id={`item ${row.id}`} look={`gear ${status?.grade ?? ""}`} summary={summary}>
        {() => <ItemControls report={report} who={who} />}
      </Fold>
      {unknown && (
        <div class="drawer stack">
          <Settle item={unknown} />
        </div>
      )}
    </>
  );
}
