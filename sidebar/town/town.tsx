import { useMemo } from "preact/hooks";
import { OWNER } from "../../src/rules/campaign/columns";
import { charactersOn } from "../../src/rules/campaign/sides";
import { displayName } from "../../src/rules/commands/describe";
import { panelsOf } from "../games";
import { Fold, Note, Paged, Problems, Section } from "../parts/blocks";
import { useEditor } from "../session/controller";
import { useDraftMap } from "../session/drafts";
import type { Choice } from "./plan";
import { drawUpPlan } from "./plan";
import { Refit } from "./refit";
import { SellMany } from "./sell";
import { BuyForm, TownPrices } from "./trade";
import { useVisit } from "./visit";

export function Town() {
  const editor = useEditor();
  const { TownNews } = panelsOf(editor.game);
  const visit = useVisit();
  const choices = useDraftMap<Choice>("repairs", visit);
  const payers = useDraftMap<string>("payers", visit);
  const plan = useMemo(
    () => drawUpPlan(editor, choices.values, payers.values),
    [editor, choices.values, payers.values],
  );
  const { owners, unimprovable, problems } = plan;
  const canTrade = charactersOn(editor, "party", "away").length > 0;
  return (
    <>
      {problems.length > 0 && (
        <div class="section">
          <Problems lead="Some gear could not be priced." messages={problems} />
        </div>
      )}
      <TownNews />
      {owners.length > 0 && <Refit plan={plan} choices={choices} payers={payers} />}
      {!owners.length && !problems.length && (
        <Section title="Nothing needs a smith">
          <Note>Worn gear is listed here, with what it costs to mend and how long that takes.</Note>
        </Section>
      )}
      <div class="section">
        {unimprovable.length > 0 && (
          <Fold id="unimprovable" summary={`Worn, but a smith can do no more: ${unimprovable.length}`}>
            {() => (
              <Paged items={unimprovable}>
                {({ item, need }) => (
                  <small key={item.id}>
                    {item.cells[OWNER.header]}'s {displayName(editor, item)} is {need.whyNotMendable}.
                  </small>
                )}
              </Paged>
            )}
          </Fold>
        )}
        {canTrade && (
          <Fold id="buy" summary="Buy">
            {() => <BuyForm />}
          </Fold>
        )}
        {canTrade && (
          <Fold id="sell" summary="Sell">
            {() => <SellMany />}
          </Fold>
        )}
        <Fold id="town prices open" summary="This town's prices and smiths">
          {() => <TownPrices />}
        </Fold>
      </div>
    </>
  );
}
