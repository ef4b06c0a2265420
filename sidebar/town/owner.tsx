import { unique } from "../../src/rules/basics/collections";
import { unlessRefused } from "../../src/rules/basics/refusal";
import { inCoins } from "../../src/rules/campaign/coins";
import type { CampaignEditor } from "../../src/rules/campaign/editor";
import { nameOf } from "../../src/rules/campaign/editor";
import type { Option } from "../parts/fields";
import { ShortName } from "../parts/short-name";
import { useEditor } from "../session/controller";
import { Line } from "./line";
import { Picker } from "./picker";
import type { Choice, OwnerPlan, PlanLine } from "./plan";
import { billFor } from "./purses";

function protectionChange(before: CampaignEditor, after: CampaignEditor, name: string): string {
  const values = [before, after].map(
    (editor) => unlessRefused(() => editor.game.protection(editor, editor.character(name))) ?? "?",
  );
  return `${before.game.protectionColumn.header} ${unique(values).join(" → ")}`;
}

interface Props {
  plan: OwnerPlan;
  after: CampaignEditor;
  purses: Option[];
  isShort: boolean;
  onChoose(line: PlanLine, choice: Choice): void;
  onPayer(payer: string): void;
}

/** One character's part of the plan, under a heading that says what it does for them and who pays. */
export function OwnerLines({ plan, after, purses, isShort, onChoose, onPayer }: Props) {
  const editor = useEditor();
  const { owner, payer, lines } = plan;
  const name = nameOf(owner);
  const gold = billFor([plan]);
  return (
    <section class="owner-lines">
      <div class="heading">
        <h2>
          <ShortName name={name} />
        </h2>
        <small>{protectionChange(editor, after, name)}</small>
        {gold > 0 && (
          <Picker
            look={isShort ? "short" : ""}
            label={`Who pays ${name}'s ${inCoins(editor.game, gold)}`}
            value={payer}
            options={purses}
            onChange={onPayer}
          >
            {payer === name ? "own purse" : `${payer} pays`}
          </Picker>
        )}
      </div>
      {lines.map((line) => (
        <Line key={line.item.id} line={line} onChoose={(choice) => onChoose(line, choice)} />
      ))}
    </section>
  );
}
