import { ADND } from "./adnd";
import { toKey } from "./basics/cell-types";
import type { Cell } from "./basics/cells";
import { unique } from "./basics/collections";
import { refuse, withLocation } from "./basics/refusal";
import { joinList, quote } from "./basics/words";
import type { Campaign, Table } from "./campaign/campaign";
import { CampaignEditor } from "./campaign/editor";
import type { Game } from "./campaign/game";
import type { Setting } from "./campaign/settings";
import { GAME, LAYOUT, refuseLostRow, Settings } from "./campaign/settings";
import { TNT } from "./tnt";

/** The one list of games, each in its first edition. The first is the default for formulas that take a game. */
const REGISTERED = [ADND, TNT];

type Registered = (typeof REGISTERED)[number];
type CommandIn<G> = G extends Game<infer GameCommand> ? GameCommand : never;

export type GameKey = Registered["key"];
/** Any command of any game. */
export type Command = CommandIn<Registered>;

export const GAMES: Game[] = REGISTERED;

/** The settings of every game, since any formula may be given any game's Rules tab. */
export const SETTING_NAMES = unique(
  [GAME, LAYOUT, ...GAMES.flatMap((game) => [...game.clock, ...game.settings])].map(({ name }) => name),
);

export function gameNamed(name: Cell): Game {
  const game = GAMES.find((each) => [each.name, ...each.aliases].some((alias) => toKey(alias) === toKey(name)));
  if (game) return game;
  const names = GAMES.map((each) => each.name);
  return refuse("bad input", `${quote(name)} is not a game that Whetstone plays. Use ${joinList(names, "or")}.`);
}

/** The game that a Rules tab names. Refuses a tab that lacks a row which play needs, or that a newer Whetstone made. */
export function gameIn(rules: Table): Game {
  const settings = new Settings(rules, SETTING_NAMES);
  const requireRow = (setting: Setting) => settings.rowOf(setting) ?? refuseLostRow(rules, setting);
  if (settings.get(LAYOUT) > LAYOUT.defaultValue) {
    refuse(
      "newer layout",
      `${settings.describeCell(requireRow(LAYOUT))} shows that a newer Whetstone laid out this spreadsheet. Nothing was changed. Install the newer one.`,
    );
  }
  const game = withLocation(settings.describeCell(requireRow(GAME)), () => gameNamed(settings.get(GAME)));
  for (const counter of game.clock) requireRow(counter);
  return game;
}

/** A game in the edition that a Rules tab chooses. The tab must have been through `checkedRules`. */
export const inEditionOf = (rules: Table, game: Game) => game.inEdition(new Settings(rules, SETTING_NAMES));

export const openEditor = (campaign: Campaign) => new CampaignEditor(campaign, gameNamed(campaign.game), SETTING_NAMES);
