import { capitalize, pluralize } from "../../src/rules/basics/words";
import type { Row } from "../../src/rules/campaign/campaign";
import { nameOf } from "../../src/rules/campaign/editor";
import { charactersOn } from "../../src/rules/campaign/sides";
import { displayName } from "../../src/rules/commands/describe";
import { type Lot, lotsOf, type Replacement, replacementsFrom } from "../../src/rules/commands/loot";
import { Paged } from "../parts/blocks";
import { type Option, Select, Tick } from "../parts/fields";
import { useEditor } from "../session/controller";
import { useDraftChoice, useDraftMap } from "../session/drafts";

/** What has been chosen of the beaten foes' gear. At first that is all the magic, and each like-for-like replacement. */
export function useLoot(beaten: Row[], basis: string) {
  const editor = useEditor();
  const takers = charactersOn(editor, "party", "away").map(nameOf);
  // The same mule carries the loot of every fight, so this choice outlasts one.
  const [taker, setTaker] = useDraftChoice("who takes the loot", takers);
  const counts = useDraftMap<number>("loot taken", basis);
  const exceptions = useDraftMap<string>("other takers", basis);
  const swaps = useDraftMap<boolean>("replacements taken", basis);

  const wholeLots = takers.length ? lotsOf(editor, beaten) : [];
  const offers = replacementsFrom(editor, wholeLots);
  const isAccepted = ({ lost, isLikeForLike }: Replacement) => swaps.get(lost.id) ?? isLikeForLike;
  const accepted = offers.filter(isAccepted);
  const spokenFor = new Set(accepted.map(({ item }) => item));
  const lots = wholeLots.map((lot) => ({ ...lot, items: lot.items.filter((item) => !spokenFor.has(item)) }));

  const countOf = ({ name, items, isMagical }: Lot) =>
    Math.min(items.length, counts.get(name) ?? (isMagical ? Infinity : 0));
  const takerOf = ({ name }: Lot) => takers.find((each) => each === exceptions.get(name)) ?? taker;
  return {
    lots,
    offers,
    takers,
    taker,
    setTaker,
    countOf,
    takerOf,
    isAccepted,
    counts,
    exceptions,
    swaps,
    worthless: beaten.flatMap((foe) => editor.gearOf(foe)).length - wholeLots.flatMap(({ items }) => items).length,
    chosen: {
      loot: lots.flatMap((lot) => lot.items.slice(0, countOf(lot)).map(({ id }) => ({ item: id, to: takerOf(lot) }))),
      replacements: accepted.map(({ item, lost }) => ({ item: item.id, lost: lost.id })),
    },
  };
}

type Loot = ReturnType<typeof useLoot>;

/** One line for like items. Once it is ticked, its count and its taker can be changed. */
function LotLine({ lot, loot }: { lot: Lot; loot: Loot }) {
  const { name, items, isMagical } = lot;
  const count = loot.countOf(lot);
  const amounts = items.map((_, index): Option => [String(items.length - index), `×${items.length - index}`]);
  return (
    <div class={`lot ${isMagical ? "magical" : ""} ${loot.takerOf(lot) === loot.taker ? "usual-taker" : ""}`}>
      <Tick name={`Take ${name}`} on={count > 0} onChange={(on) => loot.counts.set(name, on ? Infinity : 0)}>
        {capitalize(name)}
      </Tick>
      {count > 0 && items.length > 1 ? (
        <Select
          bare
          label={`How many of ${name}`}
          value={String(count)}
          options={amounts}
          onChange={(value) => loot.counts.set(name, Number(value))}
        />
      ) : (
        <small>{items.length !== 1 && `×${items.length}`}</small>
      )}
      {count > 0 && (
        <Select
          bare
          label={`Who takes ${name}`}
          value={loot.takerOf(lot)}
          options={loot.takers}
          onChange={(to) => loot.exceptions.set(name, to)}
        />
      )}
    </div>
  );
}

function ReplacementLine({ offer, loot }: { offer: Replacement; loot: Loot }) {
  const editor = useEditor();
  const { owner, lost, item } = offer;
  return (
    <Tick on={loot.isAccepted(offer)} onChange={(on) => loot.swaps.set(lost.id, on)}>
      {nameOf(owner)}'s {displayName(editor, lost)} → {displayName(editor, item)}
    </Tick>
  );
}

export function LootList({ loot }: { loot: Loot }) {
  const { lots, offers, worthless } = loot;
  const takeAll = (on: boolean) => loot.counts.setEach(lots.map(({ name }) => [name, on ? Infinity : 0]));
  return (
    <>
      {lots.length > 0 && (
        <fieldset class="loot">
          <legend class="unseen">Loot</legend>
          <div class="take-all">
            <Tick on={lots.every((lot) => loot.countOf(lot) === lot.items.length)} onChange={takeAll}>
              <b>Take all</b>
            </Tick>
            <div class="beside-label">
              <Select label="Taken by" value={loot.taker} options={loot.takers} onChange={loot.setTaker} />
            </div>
          </div>
          <Paged items={lots}>{(lot) => <LotLine key={lot.name} lot={lot} loot={loot} />}</Paged>
        </fieldset>
      )}
      {worthless > 0 && <small>Left behind as worthless: {pluralize(worthless, "ruined item")}.</small>}
      {offers.length > 0 && (
        <fieldset>
          <legend>Replace what is ruined</legend>
          <Paged items={offers}>{(offer) => <ReplacementLine key={offer.lost.id} offer={offer} loot={loot} />}</Paged>
        </fieldset>
      )}
    </>
  );
}
