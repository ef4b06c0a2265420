import { inCoins } from "../../src/rules/campaign/coins";
import type { Quote } from "../../src/rules/commands/town";
import { actionOf } from "../../src/rules/commands/town";
import { Button } from "../parts/fields";
import { useEditor } from "../session/controller";
import type { OwnerPlan, PlanLine } from "./plan";
import type { Shortage } from "./purses";
import { linesBeyondMeans, whoCanCover } from "./purses";

interface ShortProps {
  owners: OwnerPlan[];
  shortages: Shortage[];
  onPayer(owners: OwnerPlan[], payer: string): void;
  onLeave(lines: PlanLine[]): void;
}

/** One note for all the purses that are short, with the presses that put it right. */
export function ShortPurses({ owners, shortages, onPayer, onLeave }: ShortProps) {
  const editor = useEditor();
  const [first, second] = shortages;
  if (!first) return null;
  const patron = whoCanCover(editor, owners, shortages);
  const unpaid = shortages.flatMap((shortage) => shortage.owners);
  return (
    <div class="note problem short-purses">
      <p>
        {second
          ? `${shortages.length} purses are short.`
          : `${first.payer} is ${inCoins(editor.game, first.missing)} short.`}
      </p>
      {patron && <Button onPress={() => onPayer(unpaid, patron)}>{patron} pays</Button>}
      <Button onPress={() => onLeave(shortages.flatMap(linesBeyondMeans))}>Leave the dearest</Button>
    </div>
  );
}

/** What the plan comes to, and the button that carries it out. */
export function Total({ quote: { lines, gold, time }, onPay }: { quote: Quote; onPay(): void }) {
  const editor = useEditor();
  const onlyDiscards = lines.every(({ job }) => actionOf(job) === "discard");
  return (
    <div class="heading">
      <p>
        <b class="sum">{inCoins(editor.game, gold)}</b>
        <small>{time ? `Ready ${editor.game.smith.describeWhen(editor, time)}` : "No wait"}</small>
      </p>
      <Button look="primary" onPress={onPay}>
        {onlyDiscards ? "Discard" : "Pay and mend"}
      </Button>
    </div>
  );
}
