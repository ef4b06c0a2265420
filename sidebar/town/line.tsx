import { capitalize, pluralize } from "../../src/rules/basics/words";
import { inCoins } from "../../src/rules/campaign/coins";
import { nameOf } from "../../src/rules/campaign/editor";
import type { Game } from "../../src/rules/campaign/game";
import type { RepairNeed } from "../../src/rules/campaign/smith";
import type { Option } from "../parts/fields";
import { Tick } from "../parts/fields";
import { useEditor } from "../session/controller";
import { itemLabel } from "./item-label";
import type { Offer } from "./offers";
import { Picker } from "./picker";
import type { Choice, PlanLine } from "./plan";

/** What an offer costs, and any catch: "50 gp, 6 days, without its magic". */
function termsOf(game: Game, need: RepairNeed, { gold, time, loss }: Offer): string {
  const terms = [inCoins(game, gold)];
  if (time) terms.push(pluralize(time, game.smith.timeUnit));
  if (loss || need.magic === "lost") terms.push("without its magic");
  return terms.join(", ");
}

const amountOf = ({ unit }: RepairNeed, { isPartial, job }: Offer) =>
  isPartial && job && unit ? pluralize(job.mend, ...unit) : "";

const isFree = ({ action }: Offer) => action === "discard" || action === "leave";

function optionFor(game: Game, need: RepairNeed, offer: Offer): Option {
  const words = `${capitalize(offer.action)} ${amountOf(need, offer)}`.trim();
  return [offer.key, isFree(offer) ? words : `${words}: ${termsOf(game, need, offer)}`];
}

/** The words under an item's name. */
function detailsOf(game: Game, { need, chosen, reason }: PlanLine): string {
  if (isFree(chosen)) return reason ?? (chosen.action === "leave" ? "Left as it is" : "Thrown away");
  const terms = termsOf(game, need, chosen);
  if (chosen.action === "replace") return reason ? `${reason}: ${terms} new` : `${terms} for a new one`;
  return chosen.isPartial ? `${amountOf(need, chosen)}: ${terms}` : terms;
}

/** One item on the plan, with its one choice. */
export function Line({ line, onChoose }: { line: PlanLine; onChoose(choice: Choice): void }) {
  const editor = useEditor();
  const { item, need, offers, chosen, job } = line;
  const { key, action, loss } = chosen;
  const name = itemLabel(editor, item);
  const [noun = "", ...brackets] = capitalize(name).split(/(?= \()/);
  return (
    <div class={`plan-line ${action}`}>
      <p>
        {noun}
        <small>{brackets.join("")}</small> <small class="details">{detailsOf(editor.game, line)}</small>
      </p>
      <Picker
        look="boxed"
        label={`What to do with ${nameOf(editor.ownerOf(item))}'s ${name}`}
        value={key}
        options={offers.map((offer) => optionFor(editor.game, need, offer))}
        onChange={(offer) => onChoose({ offer })}
      >
        {capitalize(action)}
      </Picker>
      {loss && (
        <div class="note warning">
          <Tick
            on={Boolean(job?.acceptsLoss)}
            onChange={(on) => onChoose({ offer: key, consent: on ? loss.consent : undefined })}
          >
            {loss.consent}
          </Tick>
        </div>
      )}
    </div>
  );
}
