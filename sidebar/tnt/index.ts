import { definePanels } from "../panels";
import { Camp } from "./camp";
import { Events, PieceThatWears } from "./events";
import { MoveLostHits } from "./move-hit";

export const TNT_PANELS = definePanels({
  Events,
  RareEvents: PieceThatWears,
  ResultActions: MoveLostHits,
  views: { Camp },
  examples: {
    gear: "scale, steel cap",
    foes: "3 guards: leather, CN 12",
    list: "Vanger: scale and target shield\n6 guards: leather, steel cap",
  },
});
