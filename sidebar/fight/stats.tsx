import { toSettingCell } from "../../src/rules/basics/cell-types";
import { normalize } from "../../src/rules/basics/cells";
import { unique } from "../../src/rules/basics/collections";
import type { Cells, Row } from "../../src/rules/campaign/campaign";
import { NAME } from "../../src/rules/campaign/columns";
import { nameOf } from "../../src/rules/campaign/editor";
import { Button, Form, Select, TextField } from "../parts/fields";
import { useController, useEditor } from "../session/controller";
import type { DraftMap } from "../session/drafts";
import { useDraft, useDraftMap } from "../session/drafts";

/** A box for each Party column that people fill in. `cells` are the values that they start from. */
function StatFields({ typed, cells = {} }: { typed: DraftMap<string>; cells?: Cells }) {
  const columns = useEditor().game.partyColumns.filter((column) => column !== NAME && !column.hidden);
  return (
    <div class="grid">
      {columns.map(({ header, cellType: { choices } }) => {
        const value = typed.get(header) ?? String(toSettingCell(cells[header] ?? ""));
        const set = (text: string) => typed.set(header, text);
        if (!choices) return <TextField key={header} label={header} value={value} onInput={set} />;
        return (
          <Select key={header} label={header} value={value} options={unique(["", ...choices, value])} onChange={set} />
        );
      })}
    </div>
  );
}

export function AddCharacter() {
  const controller = useController();
  const [name, setName] = useDraft("new character", "");
  const typed = useDraftMap<string>("new character's stats");
  function add() {
    controller.act({ type: "addCharacter", name, stats: Object.fromEntries(typed.values) }, () => {
      controller.chosen = normalize(name);
      setName("");
      typed.clear();
    });
  }
  return (
    <Form onSubmit={add}>
      <TextField label="Name" value={name} onInput={setName} />
      <StatFields typed={typed} />
      <Button look="primary">Add character</Button>
    </Form>
  );
}

/** Only the boxes that were typed in are sent, so a figure that somebody else has changed meanwhile is left alone. */
export function ChangeStats({ character }: { character: Row }) {
  const controller = useController();
  const typed = useDraftMap<string>(`stats of ${character.id}`);
  const save = () =>
    controller.act({ type: "setStats", who: nameOf(character), stats: Object.fromEntries(typed.values) }, typed.clear);
  const who = nameOf(character);
  const [name, setName] = useDraft(`new name of ${character.id}`, who);
  function rename() {
    controller.act({ type: "rename", who, to: name }, () => {
      setName(who);
      controller.set({ chosen: normalize(name) });
    });
  }
  return (
    <>
      <Form look="row" onSubmit={rename}>
        <TextField label={`${who}'s name`} value={name} onInput={setName} />
        <Button>Rename</Button>
      </Form>
      <Form onSubmit={save}>
        <StatFields typed={typed} cells={character.cells} />
        <small>Gold with a sign, such as +250 or -5 sp, is added or taken away.</small>
        <Button look="primary">Save the figures</Button>
      </Form>
    </>
  );
}
