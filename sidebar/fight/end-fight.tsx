import { isBlank } from "../../src/rules/basics/cells";
import { sum } from "../../src/rules/basics/numbers";
import { mapSkippingRefusals } from "../../src/rules/basics/refusal";
import type { Row } from "../../src/rules/campaign/campaign";
import { inCoins } from "../../src/rules/campaign/coins";
import { GOLD } from "../../src/rules/campaign/columns";
import { nameOf } from "../../src/rules/campaign/editor";
import { charactersOn, joinNames } from "../../src/rules/campaign/sides";
import { Fold } from "../parts/blocks";
import { CharacterTicks } from "../parts/choices";
import { Form, TextField } from "../parts/fields";
import { useController } from "../session/controller";
import { useDraft, useDraftMap } from "../session/drafts";
import { AMOUNT_HINT, previewShares, useTakers } from "./coins";
import { LootList, useLoot } from "./loot";
import { useFightBasis } from "./state";

/** The coins, the loot and who got away, with one button for it all. */
export function EndFight({ onDone }: { onDone(): void }) {
  const controller = useController();
  const { editor } = controller.session;
  const basis = useFightBasis();
  const foes = charactersOn(editor, "foe");
  const escapes = useDraftMap<boolean>("foes who got away", basis);
  const gotAway = ({ id }: Row) => Boolean(escapes.get(id));
  const beaten = foes.filter((foe) => !gotAway(foe));
  const escaped = foes.filter(gotAway).map(nameOf);
  const loot = useLoot(beaten, basis);

  const foesGold = sum(mapSkippingRefusals(beaten, (foe) => editor.read(foe, GOLD) ?? 0));
  const [amount, setAmount] = useDraft("coins looted", foesGold ? inCoins(editor.game, foesGold) : "", basis);
  const { names, tickProps } = useTakers("who shares the loot's coins", basis);
  const coins = { amount, to: names };

  const end = () =>
    controller.act(
      { type: "endFight", ...loot.chosen, coins: isBlank(amount) ? undefined : coins, dismiss: beaten.map(nameOf) },
      onDone,
    );
  return (
    <Form onSubmit={end}>
      {foes.length > 0 && (
        <Fold id="who got away" look="fold one-line-summary" summary={`${joinNames(escaped) || "Nobody"} got away`}>
          {() => <CharacterTicks legend="Keep for another day" characters={foes} isOn={gotAway} ticks={escapes} />}
        </Fold>
      )}
      <div>
        <div class="beside-label">
          <TextField label="Coins" hint={AMOUNT_HINT} value={amount} onInput={setAmount} focused />
        </div>
        <Fold id="who shares" look="fold small one-line-summary" summary={previewShares(editor, coins)}>
          {() => <CharacterTicks legend="Who gets a share" {...tickProps} />}
        </Fold>
      </div>
      <LootList loot={loot} />
      <div class="stack total">
        <button type="submit" class="button roll primary">
          <b>End the fight</b> <small>{describeRemoval(beaten.length, foes.length)}</small>
        </button>
      </div>
    </Form>
  );
}

function describeRemoval(beaten: number, foes: number): string {
  if (!foes) return "there are no foes to loot";
  if (!beaten) return "every foe is kept for another day";
  return `removes ${beaten === 1 ? "1 foe" : `${beaten} foes`} and whatever is not taken`;
}
