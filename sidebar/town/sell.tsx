import { groupBy } from "../../src/rules/basics/collections";
import { sumIfKnown } from "../../src/rules/basics/numbers";
import { unlessRefused } from "../../src/rules/basics/refusal";
import { capitalize, pluralize } from "../../src/rules/basics/words";
import type { Row } from "../../src/rules/campaign/campaign";
import { amountInCoins, inCoins } from "../../src/rules/campaign/coins";
import type { CampaignEditor } from "../../src/rules/campaign/editor";
import { nameOf } from "../../src/rules/campaign/editor";
import { charactersOn } from "../../src/rules/campaign/sides";
import { suggestedSalePrice } from "../../src/rules/commands/part-with-gear";
import { Note, Paged } from "../parts/blocks";
import { Button, Form, Select, TextField, Tick } from "../parts/fields";
import { useController } from "../session/controller";
import { useDraft, useDraftMap } from "../session/drafts";
import { itemLabel } from "./item-label";
import { useVisit } from "./visit";

/** Like items of one owner, which are sold on one line. */
interface Lot {
  key: string;
  name: string;
  items: Row[];
  isInUse: boolean;
  /** For each, in coins. It is blank where there is none. */
  suggestedPrice: string;
}

const isInUse = (editor: CampaignEditor, item: Row) => unlessRefused(() => editor.placeOf(item)) === "in use";

/** What is in use comes last, and is never in one lot with what is not. */
function lotsOf(editor: CampaignEditor, seller: Row): Lot[] {
  const singles = editor.gearOf(seller).map((item) => {
    const price = unlessRefused(() => suggestedSalePrice(editor, item));
    return {
      item,
      name: itemLabel(editor, item),
      isInUse: isInUse(editor, item),
      suggestedPrice: price === undefined ? "" : inCoins(editor.game, price),
    };
  });
  const alike = groupBy(singles, ({ item: _, ...facts }) => JSON.stringify([seller.id, facts]));
  const lots = [...alike].flatMap(([key, same]) =>
    same[0] ? { ...same[0], key, items: same.map(({ item }) => item) } : [],
  );
  return lots.sort((a, b) => Number(a.isInUse) - Number(b.isInUse));
}

/** What has been typed for a lot that is ticked. */
interface Sale {
  count: string;
  price: string;
}

function LotLine({ lot, sale, onChange }: { lot: Lot; sale?: Sale; onChange(sale?: Sale): void }) {
  const { name, items, suggestedPrice } = lot;
  const isSeveral = items.length > 1;
  const label = `${name}${isSeveral ? ` ×${items.length}` : ""}${lot.isInUse ? ", in use" : ""}`;
  const all = { count: String(items.length), price: suggestedPrice };
  return (
    <div class="lot">
      <div class="heading">
        <Tick on={Boolean(sale)} onChange={(on) => onChange(on ? all : undefined)}>
          {capitalize(label)}
        </Tick>
        {!sale && suggestedPrice && (
          <small class="no-wrap">{isSeveral ? `${suggestedPrice} each` : suggestedPrice}</small>
        )}
      </div>
      {sale && (
        <fieldset class="row" aria-label={label}>
          {isSeveral && (
            <Select
              label="How many"
              value={sale.count}
              options={items.map((_, left) => String(items.length - left))}
              onChange={(count) => onChange({ ...sale, count })}
            />
          )}
          <TextField
            label={isSeveral ? "Price for each" : "Price"}
            hint="such as 5 sp"
            value={sale.price}
            onInput={(price) => onChange({ ...sale, price })}
          />
        </fieldset>
      )}
    </div>
  );
}

/** Sells any of one character's gear in one press. It opens on whoever carries the most, who is likely to have the loot. */
export function SellMany() {
  const controller = useController();
  const { editor } = controller.session;
  const visit = useVisit();
  const sellers = charactersOn(editor, "party", "away");
  const load = (character: Row) => editor.gearOf(character).filter((item) => !isInUse(editor, item)).length;
  const [picked, pick] = useDraft("seller", "", visit);
  const sales = useDraftMap<Sale | undefined>("sales", visit);
  const seller = sellers.find(({ id }) => id === picked) ?? [...sellers].sort((a, b) => load(b) - load(a))[0];
  if (!seller) return null;

  const lots = lotsOf(editor, seller);
  const ticked = lots.flatMap(({ key, items }) => {
    const sale = sales.get(key);
    return sale ? { key, items: items.slice(0, Number(sale.count)).map(({ id }) => id), price: sale.price } : [];
  });
  const prices = ticked.flatMap(({ items, price }) => items.map(() => amountInCoins(editor.game).parse(price)));
  const total = sumIfKnown(prices);
  const sell = () =>
    controller.act({ type: "sellLots", who: nameOf(seller), lots: ticked.map(({ key: _, ...lot }) => lot) }, () => {
      // The list stays on this seller, although another may now carry more.
      pick(seller.id);
      sales.setEach(ticked.map(({ key }) => [key, undefined]));
    });
  return (
    <Form onSubmit={sell}>
      <Select
        label="Who sells"
        value={seller.id}
        options={sellers.map((each) => [each.id, nameOf(each)])}
        onChange={pick}
      />
      <div>
        <Paged items={lots}>
          {(lot) => (
            <LotLine key={lot.key} lot={lot} sale={sales.get(lot.key)} onChange={(sale) => sales.set(lot.key, sale)} />
          )}
        </Paged>
      </div>
      {lots.length ? (
        <small>The prices are half the list price, less repairs.</small>
      ) : (
        <Note>{nameOf(seller)} has nothing to sell.</Note>
      )}
      {ticked.length > 0 && (
        <Button look="primary">
          Sell {pluralize(prices.length, "item")}
          {total !== undefined && ` for ${inCoins(editor.game, total)}`}
        </Button>
      )}
    </Form>
  );
}
