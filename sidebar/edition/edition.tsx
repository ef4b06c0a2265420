import { useMemo } from "preact/hooks";
import { attempt, Refusal } from "../../src/rules/basics/refusal";
import { joinList } from "../../src/rules/basics/words";
import { changeEdition } from "../../src/rules/campaign/editions";
import type { Game } from "../../src/rules/campaign/game";
import { Note, Paged, Section } from "../parts/blocks";
import { Button } from "../parts/fields";
import { useController, useEditor } from "../session/controller";
import { useDraft } from "../session/drafts";
import { consequencesOf, type EditionValues } from "./consequences";
import { EditionFields } from "./fields";

/** Those of `values` that differ from the game's. */
const changesAmong = ({ edition }: Game, values: EditionValues) =>
  Object.fromEntries(Object.entries(values).filter(([name, value]) => value !== edition.values[name]));

/** "B/X", "ascending armor class", or both. */
export function describeChange(game: Game, values: EditionValues): string {
  const words = Object.entries(changesAmong(game, values)).map(([name, value]) =>
    name === game.editionSettings[0]?.name
      ? changeEdition(game, values).edition.title
      : `${value} ${name.toLowerCase()}`,
  );
  return joinList(words);
}

/** What would come of these values, and the button that adopts them. */
export function EditionChange({ values }: { values: EditionValues }) {
  const controller = useController();
  const { editor } = controller.session;
  const { game } = editor;
  const consequences = useMemo(() => attempt(() => consequencesOf(editor, values)), [editor, JSON.stringify(values)]);
  if (consequences instanceof Refusal) return <Note look="problem">{consequences.message}</Note>;
  const { moves, troubles, rules } = consequences;
  const { header } = game.protectionColumn;
  return (
    <>
      {troubles.length > 0 && (
        <div class="note warning stack">
          <Paged items={troubles} size={5}>
            {({ who, text }) => (
              <p key={text}>
                <b>{who}:</b> {text}
              </p>
            )}
          </Paged>
        </div>
      )}
      {editor.characters().length > 0 && (
        <h3>{moves.length ? `Whose ${header} would change` : `Nobody's ${header} would change`}</h3>
      )}
      <Paged items={moves} size={8}>
        {({ who, text }) => (
          <div key={text} class="heading">
            <span>{who}</span>
            <b class="no-wrap">{text}</b>
          </div>
        )}
      </Paged>
      {rules.map((sentence) => (
        <small key={sentence}>{sentence}</small>
      ))}
      <Button
        look="primary"
        onPress={() => controller.act({ type: "setSettings", values: changesAmong(game, values) })}
      >
        Change to {describeChange(game, values)}
      </Button>
    </>
  );
}

export function Edition() {
  const { game } = useEditor();
  const [values, setValues] = useDraft<EditionValues>("edition", {}, JSON.stringify(game.edition));
  return (
    <Section title="The edition that you play">
      <EditionFields game={game} values={values} onChange={setValues} />
      <small>Your house rules stay, and no item's cells are changed. So changing back restores everything.</small>
      {describeChange(game, values) && <EditionChange values={values} />}
    </Section>
  );
}
