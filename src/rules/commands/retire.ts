import * as v from "valibot";
import { parseOrRefuse } from "../basics/cell-types";
import { unique } from "../basics/collections";
import { roundOffNoise, sum } from "../basics/numbers";
import { refuse } from "../basics/refusal";
import { cellSchema, flagSchema, textSchema } from "../basics/schemas";
import { pluralize } from "../basics/words";
import type { Row } from "../campaign/campaign";
import { amountInCoins, inCoins } from "../campaign/coins";
import { SIDE } from "../campaign/columns";
import { defineCommand } from "../campaign/command";
import { nameOf } from "../campaign/editor";
import { sideOf } from "../campaign/sides";
import { isDestroyed } from "./discard-destroyed";
import { handOverAll, handoverSchema } from "./move-gear";
import { receive, withdraw } from "./purse";

/** A character dies or leaves. They hand on any of their gear and gold, keep the rest, and are marked as away. */
export const retire = defineCommand(
  {
    who: textSchema,
    dies: flagSchema,
    gear: handoverSchema,
    gold: v.array(v.object({ to: textSchema, amount: cellSchema })),
  },
  (context, { who, dies, gear, gold }) => {
    const { editor } = context;
    const leaver = editor.character(who);
    const name = nameOf(leaver);
    for (const { item } of gear) editor.item(item, leaver);
    const wasAway = sideOf(editor, leaver) === "away";
    if (!wasAway) context.tell("", `${name} ${dies ? "died" : "left the party"}`);
    editor.write(leaver, SIDE, "away");
    const gearTaken = handOverAll(context, gear);
    const kept = editor.gearOf(leaver).filter((item) => !isDestroyed(editor, item)).length;

    const gifts = new Map<Row, number>();
    for (const { to, amount } of gold) {
      const heir = editor.character(to);
      gifts.set(heir, (gifts.get(heir) ?? 0) + parseOrRefuse(amountInCoins(editor.game), amount, "The gold"));
    }
    withdraw(context, leaver, roundOffNoise(sum([...gifts.values()])));
    for (const [heir, amount] of gifts) receive(context, heir, amount);
    if (!editor.changes().length) refuse("out of date", `${name} is away already. Choose something to hand over.`);

    const hasOneHeir = gearTaken.size === 1 && !kept;
    for (const heir of unique([...gearTaken.keys(), ...gifts.keys()])) {
      const [items, amount] = [gearTaken.get(heir), gifts.get(heir)];
      const legacy = [items && (hasOneHeir ? "gear" : items), amount && inCoins(editor.game, amount)].filter(Boolean);
      if (legacy.length)
        context.tell("", `${nameOf(heir)} ${dies ? "inherited" : "took"} ${name}'s ${legacy.join(" and ")}`);
    }
    if (kept) context.say(`${name} keeps ${pluralize(kept, "item")}.`);
    const event = dies ? "Dies" : "Leaves";
    return { who: name, what: wasAway ? "Hand over" : event, headline: `${name} is away`, tone: "plain" };
  },
);
