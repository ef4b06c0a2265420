import { parseOrRefuse } from "../../src/rules/basics/cell-types";
import type { Cell } from "../../src/rules/basics/cells";
import { unlessRefused } from "../../src/rules/basics/refusal";
import { capitalize } from "../../src/rules/basics/words";
import type { Row } from "../../src/rules/campaign/campaign";
import { amountInCoins, shareGold } from "../../src/rules/campaign/coins";
import type { Side } from "../../src/rules/campaign/columns";
import { GOLD } from "../../src/rules/campaign/columns";
import { nameOf } from "../../src/rules/campaign/editor";
import { charactersOn, isOnSide } from "../../src/rules/campaign/sides";
import { displayName } from "../../src/rules/commands/describe";
import { isDestroyed } from "../../src/rules/commands/discard-destroyed";
import { Paged } from "../parts/blocks";
import { Chips } from "../parts/choices";
import type { Option } from "../parts/fields";
import { Button, Form, Select, TextField } from "../parts/fields";
import { useController } from "../session/controller";
import { useDraft, useDraftChoice, useDraftMap } from "../session/drafts";

const FATES = ["Dies", "Leaves"];
const KEEP = "";
/** It starts with a space, as no name does. */
const SHARE_OUT = " shared";

/** Hands a character's gear and gold to one heir, with any exceptions, and marks them as away. */
export function Retire({ character }: { character: Row }) {
  const controller = useController();
  const { editor } = controller.session;
  const who = nameOf(character);
  // Nobody inherits ashes.
  const gear = editor.gearOf(character).filter((item) => !isDestroyed(editor, item));
  const isAway = isOnSide(editor, character, "away");
  const [fate, setFate] = useDraftChoice(`fate of ${who}`, FATES);
  const others = (...sides: Side[]) =>
    charactersOn(editor, ...sides)
      .map(nameOf)
      .filter((name) => name !== who);
  const heirs = others("party", "away");
  const [heir, setHeir] = useDraft(`heir of ${who}`, KEEP);
  const exceptions = useDraftMap<string>(`bequests of ${who}`);
  const purse = unlessRefused(() => editor.read(character, GOLD)) ?? 0;
  const [amount, setAmount, clearAmount] = useDraft(`gold of ${who}`, String(purse), String(purse));
  const takerOf = (id: string) => exceptions.get(id) ?? heir;
  const options: Option[] = [[KEEP, `${who} keeps it`], ...heirs];

  function gifts(): { to: string; amount: Cell }[] {
    const taker = takerOf(GOLD.header);
    if (purse === 0 || taker === KEEP) return [];
    if (taker !== SHARE_OUT) return [{ to: taker, amount }];
    const party = others("party");
    const shares = shareGold(editor.game, parseOrRefuse(amountInCoins(editor.game), amount, "The gold"), party.length);
    return party.map((to, index) => ({ to, amount: shares[index] ?? 0 }));
  }
  function retire() {
    const handovers = gear.map((row) => ({ item: row.id, to: takerOf(row.id) })).filter(({ to }) => to !== KEEP);
    controller.act({ type: "retire", who, dies: !isAway && fate === "Dies", gear: handovers, gold: gifts() }, () => {
      setHeir(KEEP);
      exceptions.clear();
      clearAmount();
    });
  }
  return (
    <Form onSubmit={() => controller.showingRefusal(retire)}>
      {!isAway && <Chips label="What happens" value={fate} options={FATES} onChange={setFate} />}
      <small>Everything goes to</small>
      <Chips label="Everything goes to" value={heir} options={heirs} onChange={setHeir} />
      <Paged items={gear}>
        {(row) => (
          <div key={row.id} class="event compact">
            <span>{capitalize(displayName(editor, row))}</span>
            <Select
              bare
              label={`Who gets ${displayName(editor, row)}`}
              value={takerOf(row.id)}
              options={options}
              onChange={(to) => exceptions.set(row.id, to)}
            />
          </div>
        )}
      </Paged>
      {purse > 0 && (
        <div class="event compact">
          <TextField label="Gold to hand over" value={amount} onInput={setAmount} />
          <Select
            bare
            label="Who gets the gold"
            value={takerOf(GOLD.header)}
            options={[...options, [SHARE_OUT, "the party shares it"]]}
            onChange={(to) => exceptions.set(GOLD.header, to)}
          />
        </div>
      )}
      <Button look="primary">{isAway ? "Hand it over" : "Hand over, and mark as away"}</Button>
    </Form>
  );
}
