// The columns and settings of each released layout. These lists never change.
import type { Game } from "../../rules/campaign/game";
import type { Layout } from "../../rules/campaign/tabs";

/** An older spreadsheet must be upgraded before anything can be played in it. */
export const OLDEST_PLAYABLE_LAYOUT = 2;

const list = (text = "") => text.split(",").filter(Boolean);

type Lists = Partial<Record<"party" | "gear" | "catalog" | "settings", string>>;

const ADND_PARTY = "Name,Gold,Dexterity,THAC0,Other AC bonus,Terrain,Off balance in round,Segments lost";
const ADND_SETTINGS = [
  "Day,Round,Save: hard metal,Save: soft metal,Save: leather,Save: cloth,Save: thick wood,Save: thin wood",
  "Extra save bonus for magic,Natural 1 fails a save,Gold per dent,Days per dent,Magic smith price factor,Smiths",
  "Notch price share,Haft price share,Days per weapon,Notch limit AC,Days between services",
  "Service needs an armorer,Neglect accumulates,Harsh days per penalty",
].join();
const TNT_PARTY = "Name,Gold,Warrior,CN,Full CN,POW,Full POW,Repair skill,Spells known";
const TNT_SETTINGS = [
  "Lowest saving roll,Higher impact,Warriors roll on doubled armor,Spells obey repair limits",
  "Patch L1 up to,Patch L2 up to,Shop price factor,Hours per hit,Smiths",
].join();

/** By game, and then by layout version. */
const RELEASED: Record<string, Record<number, Lists>> = {
  "AD&D": {
    1: {
      party: ADND_PARTY,
      gear: "Owner,Item,Place,Wear,State,Dice,Mod,Action,Result,Counts as,Base,Price,Material,Last care,Harsh days,Back on,Id",
      settings: ADND_SETTINGS,
    },
    2: {
      party: `${ADND_PARTY},Side,Segments owed,Bonus leaves out`,
      gear: "Owner,Item,Place,Wear,State,Last care,Harsh days,Back on,Id",
      catalog: "Item name,Counts as,Base,Price,Material",
      settings: `${ADND_SETTINGS},Magic smith in town`,
    },
  },
  "T&T": {
    1: {
      party: TNT_PARTY,
      gear: "Owner,Item,Place,Wear,Takes wear,Damage,Dice,Mod,Action,Result,Counts as,Hits,Price,Material,Id",
      settings: TNT_SETTINGS,
    },
    2: {
      party: `${TNT_PARTY},Side`,
      gear: "Owner,Item,Place,Wear,Takes wear,Id",
      catalog: "Item name,Counts as,Hits,Price,Material",
      settings: `${TNT_SETTINGS},Spite`,
    },
  },
};

/** What a game's spreadsheets had in an earlier layout, or undefined if no such layout was released. */
export function oldLayout({ name }: Pick<Game, "name">, version: number): Layout | undefined {
  const lists = RELEASED[name]?.[version];
  if (!lists) return undefined;
  const { party, gear, catalog, settings } = lists;
  return {
    columns: { party: list(party), gear: list(gear), catalog: list(catalog), rules: ["Setting", "Value"] },
    settings: Object.fromEntries(list(settings).map((setting) => [setting, ""])),
  };
}

/** The Gear columns of layout 1 that layout 2 no longer reads. */
export function retiredHeaders(game: Game): string[] {
  const [before = [], after = []] = [1, 2].map((version) => oldLayout(game, version)?.columns.gear);
  return before.filter((header) => !after.includes(header));
}
