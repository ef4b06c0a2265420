// A game has one `Game` object for each of its editions, so code that is handed one need not know that there are others.
import { cached } from "../basics/collections";
import type { Game } from "./game";
import { type EditionName, type Setting, type Settings, settingsOf } from "./settings";

/**
 * Gives a game its editions, and returns it in the first. `editionSettings` starts with Edition. `define` is called only
 * for an edition that is played, since Google loads the whole script for every call.
 */
export function withEditions<G extends Game>(
  editions: EditionName[],
  editionSettings: Setting<string>[],
  define: (settings: Settings) => G,
): G {
  const games = new Map<string, G>();
  function inEdition(settings: Settings): G {
    const choices = editionSettings.map((setting) => settings.get(setting));
    return cached(games, choices.join(), () => {
      const game = define(settings);
      const { title } = editions.find(({ name }) => name === choices[0]) as EditionName;
      const values = Object.fromEntries(editionSettings.map(({ name }, n) => [name, choices[n]]));
      const allSettings = [...editionSettings, ...game.settings];
      return { ...game, editions, editionSettings, edition: { title, values }, inEdition, settings: allSettings };
    });
  }
  return inEdition(settingsOf());
}

/** The same game with some of its edition's values changed, by setting name. */
export const changeEdition = (game: Game, values: Record<string, string>) =>
  game.inEdition(settingsOf({ ...game.edition.values, ...values }));

/** The title of each edition, with the value that chooses it. A game that has none is its own one edition. */
export function editionChoices({
  name,
  editions,
  editionSettings: [setting],
}: Game): { title: string; values: Record<string, string> }[] {
  if (!setting) return [{ title: name, values: {} }];
  return editions.map((edition) => ({ title: edition.title, values: { [setting.name]: edition.name } }));
}

/** The settings that change a rule within the edition. */
export const houseRulesOf = ({ settings, editionSettings }: Game) =>
  settings.filter((setting) => !editionSettings.some((each) => each === setting));
