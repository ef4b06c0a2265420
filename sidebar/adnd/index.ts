import { definePanels } from "../panels";
import { AreaAttack, ITEM_SAVES } from "./area-attack";
import { AtSmith } from "./at-smith";
import { Events, RareEvents } from "./events";
import { ItemActions } from "./item-actions";
import { Time } from "./time";

export const ADND_PANELS = definePanels({
  Events,
  RareEvents,
  fightForms: { [ITEM_SAVES]: AreaAttack },
  ItemActions,
  TownNews: AtSmith,
  views: { Time },
  examples: {
    gear: "long sword +1, 2 daggers",
    foes: "8 orcs: studded leather, spear",
    list: "Odo: plate & shield, mace +1\n6 men-at-arms: ring mail, spear",
  },
});
