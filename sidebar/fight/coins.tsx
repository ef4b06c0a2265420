import { isBlank } from "../../src/rules/basics/cells";
import { catchRefusal } from "../../src/rules/basics/refusal";
import type { Row } from "../../src/rules/campaign/campaign";
import { GOLD } from "../../src/rules/campaign/columns";
import type { CampaignEditor } from "../../src/rules/campaign/editor";
import { nameOf } from "../../src/rules/campaign/editor";
import { charactersOn, joinNames } from "../../src/rules/campaign/sides";
import { type CoinsToShare, describeShares } from "../../src/rules/commands/add-gold";
import { CharacterTicks } from "../parts/choices";
import { Button, Form, TextField } from "../parts/fields";
import { groupsAmong } from "../parts/groups";
import { useController, useEditor } from "../session/controller";
import { useDraft, useDraftMap } from "../session/drafts";

export const COINS = "Coins";

/** Treasure is usually split among those whose gold is tracked, and not with a group of hirelings, who have wages. */
function usualTakers(editor: CampaignEditor): Row[] {
  const party = charactersOn(editor, "party");
  const withPurses = party.filter(({ cells }) => !isBlank(cells[GOLD.header]));
  const candidates = withPurses.length ? withPurses : party;
  const alone = groupsAmong(candidates, (each) => each).flatMap(({ name, members }) => (name ? [] : members));
  return alone.length ? alone : candidates;
}

/** Who shares some coins: their names, and the ticks that change them. */
export function useTakers(key: string, basis = "") {
  const editor = useEditor();
  const ticks = useDraftMap<boolean>(key, basis);
  const usual = new Set(usualTakers(editor));
  const characters = charactersOn(editor, "party", "away");
  const isOn = (character: Row) => ticks.get(character.id) ?? usual.has(character);
  return { names: characters.filter(isOn).map(nameOf), tickProps: { characters, isOn, ticks } };
}

/** What each taker will get, or why that cannot be told yet. */
export function previewShares(editor: CampaignEditor, coins: CoinsToShare): string {
  if (isBlank(coins.amount)) return `For ${joinNames(coins.to) || "nobody"}`;
  return catchRefusal(
    () => describeShares(editor, coins),
    ({ message }) => message,
  );
}

export const AMOUNT_HINT = "such as 250 gp 30 sp";

/** Adds to one purse, or splits an amount among several. */
export function AddCoins({ onDone }: { onDone(): void }) {
  const controller = useController();
  const { editor } = controller.session;
  const [amount, setAmount, clearAmount] = useDraft("coins", "");
  const { names, tickProps } = useTakers("who gets the coins");
  const coins = { amount, to: names };
  const chosen = tickProps.characters.find(({ id }) => id === controller.chosen);
  function add(to: string[]) {
    controller.act({ type: "addGold", amount, to }, () => {
      clearAmount();
      tickProps.ticks.clear();
      onDone();
    });
  }
  return (
    <Form onSubmit={() => add(names)}>
      <TextField label="Amount, in any coins" hint={AMOUNT_HINT} value={amount} onInput={setAmount} focused />
      <CharacterTicks legend="Who gets a share" {...tickProps} />
      <small>{previewShares(editor, coins)}</small>
      <Button look="primary">Split it among those ticked</Button>
      {chosen && <Button onPress={() => add([nameOf(chosen)])}>Give it all to {nameOf(chosen)}</Button>}
    </Form>
  );
}
