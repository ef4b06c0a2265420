import type { Game } from "../../src/rules/campaign/game";
import { type Option, Select } from "../parts/fields";
import type { EditionValues } from "./consequences";

/** A list for each setting that chooses the game's edition. */
export function EditionFields(props: { game: Game; values: EditionValues; onChange(values: EditionValues): void }) {
  const { game, values, onChange } = props;
  const optionFor = (choice: string): Option => [
    choice,
    game.editions.find(({ name }) => name === choice)?.title ?? choice,
  ];
  return (
    <div class="grid two">
      {game.editionSettings.map(({ name, cellType: { choices = [] } }) => (
        <Select
          key={name}
          label={name}
          value={values[name] ?? game.edition.values[name] ?? ""}
          options={choices.map(optionFor)}
          onChange={(value) => onChange({ ...values, [name]: value })}
        />
      ))}
    </div>
  );
}
