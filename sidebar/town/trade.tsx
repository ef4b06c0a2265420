import { isBlank } from "../../src/rules/basics/cells";
import { unlessRefused } from "../../src/rules/basics/refusal";
import type { Row } from "../../src/rules/campaign/campaign";
import { inCoins } from "../../src/rules/campaign/coins";
import { nameOf } from "../../src/rules/campaign/editor";
import { charactersOn } from "../../src/rules/campaign/sides";
import { itemsForSale, listPriceOf } from "../../src/rules/commands/add-gear";
import { suggestedSalePrice } from "../../src/rules/commands/part-with-gear";
import { purseOptions } from "../parts/choices";
import { Button, Form, Select, TextField } from "../parts/fields";
import { SettingField } from "../parts/setting-field";
import { SettleText } from "../parts/settle";
import { useController } from "../session/controller";
import { useDraft, useDraftChoice, useDraftMap } from "../session/drafts";
import { useVisit } from "./visit";

export function BuyForm() {
  const controller = useController();
  const { editor } = controller.session;
  const owners = charactersOn(editor, "party", "away").map(nameOf);
  const [who, setWho] = useDraftChoice("buyer", owners);
  const [picked, setPayer] = useDraft(`payer for ${who}`, who, useVisit());
  const payer = owners.includes(picked) ? picked : who;
  const [text, setText] = useDraft("to buy", "");
  const listPrice = isBlank(text) ? undefined : unlessRefused(() => listPriceOf(editor, editor.character(who), text));
  const [price, setPrice] = useDraft(
    "price to pay",
    listPrice === undefined ? "" : inCoins(editor.game, listPrice),
    text,
  );
  const [tried, setTried] = useDraft("tried to buy", "");
  function buy() {
    setTried(text);
    controller.act({ type: "addItem", who, text, bought: { price, payer } }, () => setText(""));
  }
  // Once a name is settled, its price is shown before anything is bought.
  const settle = text === tried && <SettleText text={text} retry={setText} />;
  return (
    <>
      <Form onSubmit={buy}>
        <div class="event compact">
          <TextField
            label="What to buy"
            hint="type, or pick one"
            suggestions={itemsForSale(editor)}
            value={text}
            onInput={setText}
          />
          <TextField label="Price" hint={isBlank(text) ? "" : "no list price"} value={price} onInput={setPrice} />
        </div>
        <div class="row">
          <Select label="Who gets it" value={who} options={owners} onChange={setWho} />
          <Select label="Who pays" value={payer} options={purseOptions(editor)} onChange={setPayer} />
        </div>
        <Button look="primary" name="Buy it">
          Buy it
        </Button>
      </Form>
      {settle}
    </>
  );
}

export function SellForm({ item, who }: { item: Row; who: string }) {
  const controller = useController();
  const { editor } = controller.session;
  const gold = unlessRefused(() => suggestedSalePrice(editor, item));
  const suggested = gold === undefined ? "" : inCoins(editor.game, gold);
  const [price, setPrice] = useDraft(`price of ${item.id}`, suggested, suggested);
  return (
    <Form look="row" onSubmit={() => controller.act({ type: "sell", who, item: item.id, price })}>
      <TextField
        label={`Sale price${suggested && " (half the list price, less repairs)"}`}
        hint="such as 5 sp"
        value={price}
        onInput={setPrice}
      />
      <Button name="Sell it">Sell</Button>
    </Form>
  );
}

/** A town's prices are settings on the Rules tab, so they hold until they are changed, and every tab and formula follows them. */
export function TownPrices() {
  const controller = useController();
  const typed = useDraftMap<string>("town prices");
  const values = Object.fromEntries([...typed.values].filter(([, value]) => !isBlank(value)));
  return (
    <Form onSubmit={() => controller.act({ type: "setSettings", values }, typed.clear)}>
      <div class="grid two">
        {controller.session.editor.game.smith.rates.map((setting) => (
          <SettingField
            key={setting.name}
            setting={setting}
            value={typed.get(setting.name) ?? ""}
            onInput={(value) => typed.set(setting.name, value)}
          />
        ))}
      </div>
      <Button>Use these from now on</Button>
    </Form>
  );
}
