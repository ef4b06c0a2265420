import { useEffect, useRef, useState } from "preact/hooks";
import { unique } from "../../src/rules/basics/collections";
import { unlessRefused } from "../../src/rules/basics/refusal";
import { nameOf } from "../../src/rules/campaign/editor";
import type { Quote } from "../../src/rules/commands/town";
import { Paged } from "../parts/blocks";
import { Chips, purseOptions } from "../parts/choices";
import { Select } from "../parts/fields";
import { useController } from "../session/controller";
import type { DraftMap } from "../session/drafts";
import { LEAVE } from "./offers";
import { OwnerLines } from "./owner";
import type { Choice, OwnerPlan, PlanLine, TownPlan } from "./plan";
import { choiceKey, commandFor } from "./plan";
import { shortagesIn } from "./purses";
import { ShortPurses, Total } from "./total";

/** No line of the plan is shorter than this. */
const LINE_PX = 32;

/** Lets a long plan be drawn in two steps, so that its top does not wait for what is out of sight. */
function useTopFirst(owners: OwnerPlan[]): OwnerPlan[] {
  const [drawn, setDrawn] = useState(0);
  useEffect(() => setDrawn(owners.length), [owners.length]);
  let linesAbove = 0;
  return owners.filter(({ lines }, index) => {
    const isInSight = linesAbove * LINE_PX < innerHeight;
    linesAbove += lines.length;
    return isInSight || index < drawn;
  });
}

/** The answer is a setting, so that the tabs and the formulas price the work as this town does. */
function SmithQuestion() {
  const controller = useController();
  const { game, settings } = controller.session.editor;
  if (!game.smith.question) return null;
  const { text, setting } = game.smith.question;
  // The plan shows what came of it, and a result would only cover the plan.
  const answer = (value: string) =>
    controller.act({ type: "setSettings", values: { [setting.name]: value } }, () =>
      controller.set({ card: undefined }),
    );
  const value = unlessRefused(() => settings.get(setting)) ? "Yes" : "No";
  return (
    <div class="heading smith-question">
      <span>{text}</span>
      <Chips label={text} value={value} options={["Yes", "No"]} onChange={answer} />
    </div>
  );
}

const EACH_THEIR_OWN = "";
/** It starts with a space, as no name does. */
const AS_CHOSEN = " as chosen";

function payerForAll(owners: OwnerPlan[]): string {
  if (owners.every(({ owner, payer }) => payer === nameOf(owner))) return EACH_THEIR_OWN;
  const [payer, another] = unique(owners.map((plan) => plan.payer));
  return payer && !another ? payer : AS_CHOSEN;
}

const keyOf = ({ item, need }: PlanLine) => choiceKey(item.id, need.wear);

/** The plan for all of the party's worn gear, and the one press that carries it out. */
export function Refit({
  plan,
  choices,
  payers,
}: {
  plan: TownPlan;
  choices: DraftMap<Choice>;
  payers: DraftMap<string>;
}) {
  const controller = useController();
  const { editor } = controller.session;
  const top = useRef<HTMLDivElement>(null);
  const { owners, after, quote } = plan;
  const lines = owners.flatMap((each) => each.lines);
  const purses = purseOptions(editor);
  const shortages = shortagesIn(editor, owners);
  const commonPayer = payerForAll(owners);
  const setPayer = (some: OwnerPlan[], payer: string) => payers.setEach(some.map(({ owner }) => [owner.id, payer]));

  function pay(quote: Quote) {
    const view = top.current?.closest("main");
    controller.act(commandFor(quote), () => {
      // Any yes is spent, and wear that was left on purpose is not put on the plan again.
      const spent = [...choices.values].map(([key, { offer }]) => [key, { offer }] as const);
      const left = quote.lines
        .filter(({ job }) => job.mend)
        .map(({ job }) => [choiceKey(job.item, job.wear - job.mend), { offer: LEAVE.key }] as const);
      choices.setEach([...spent, ...left]);
      payers.clear();
      // The press that waits for the smith is at the top.
      view?.scrollTo({ top: 0 });
    });
  }
  return (
    <div class="refit" ref={top}>
      {lines.some(({ need }) => need.smithKinds) && <SmithQuestion />}
      <Paged items={useTopFirst(owners)} size={20}>
        {(each) => (
          <OwnerLines
            key={each.owner.id}
            plan={each}
            after={after}
            purses={purses}
            isShort={shortages.some(({ payer }) => payer === each.payer)}
            onChoose={(line, choice) => choices.set(keyOf(line), choice)}
            onPayer={(payer) => setPayer([each], payer)}
          />
        )}
      </Paged>
      {quote && quote.lines.length > 0 && (
        <>
          <div class="stack small-print">
            {owners.length > 1 && (
              <Select
                label="Who pays for everybody"
                value={commonPayer}
                options={[
                  ...(commonPayer === AS_CHOSEN ? [[AS_CHOSEN, "as chosen above"] as [string, string]] : []),
                  [EACH_THEIR_OWN, "each pays their own"],
                  ...purses,
                ]}
                onChange={(payer) => setPayer(owners, payer)}
              />
            )}
            {quote.lines.some(({ isOurPrice }) => isOurPrice) && <small>{editor.game.smith.ourPricesNote}</small>}
          </div>
          <div class="section total">
            <ShortPurses
              owners={owners}
              shortages={shortages}
              onPayer={setPayer}
              onLeave={(some) => choices.setEach(some.map((line) => [keyOf(line), { offer: LEAVE.key }]))}
            />
            <Total quote={quote} onPay={() => pay(quote)} />
          </div>
        </>
      )}
    </div>
  );
}
