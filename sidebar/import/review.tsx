import { useMemo } from "preact/hooks";
import { normalize } from "../../src/rules/basics/cells";
import { groupBy, unique } from "../../src/rules/basics/collections";
import { sum } from "../../src/rules/basics/numbers";
import { pluralize, quote } from "../../src/rules/basics/words";
import { nameOf } from "../../src/rules/campaign/editor";
import type { ParsedList } from "../../src/rules/lists/parsed-list";
import { EditionChange } from "../edition/edition";
import { Note, Paged, Section } from "../parts/blocks";
import { Button, type Option, Tick } from "../parts/fields";
import { useController } from "../session/controller";
import { useDraft, useDraftMap } from "../session/drafts";
import { protectionLabel } from "./figures";
import { type Importable, type ItemAnswer, type ItemPreview, importablesIn } from "./item-preview";
import { ItemRow } from "./item-row";
import { DraftCard, OwnerRow, titleOf } from "./owner-card";
import { type OwnerAnswer, type OwnerPreview, previewImport } from "./preview";
import { suggestEdition } from "./suggest-edition";

const isAsked = ({ status, isTicked }: ItemPreview) => status === "question" && isTicked;

function questionsAbout({ isTicked, members, figures, items }: OwnerPreview): number {
  const badFigures = figures.boxes.filter(({ problem }) => problem);
  return isTicked ? Number(!members.length) + badFigures.length + items.filter(isAsked).length : 0;
}

interface Props {
  list: ParsedList;
  /** The sheet row of the list's first line. */
  top: number;
  /** It changes when another list takes this one's place, and the answers are then dropped. */
  listId: string;
}

export function Review({ list, top, listId }: Props) {
  const controller = useController();
  const { editor } = controller.session;
  const itemAnswers = useDraftMap<ItemAnswer | undefined>("answers about items", listId);
  const ownerAnswers = useDraftMap<OwnerAnswer>("answers about owners", listId);
  const [onlyQuestions, setOnlyQuestions] = useDraft("only questions", false);
  const sources = useMemo(() => importablesIn(list), [list]);
  const { owners, aside, newItems, newCharacters, command } = useMemo(
    () => previewImport(editor, list, sources, { items: itemAnswers.values, owners: ownerAnswers.values }),
    [editor, list, sources, itemAnswers.values, ownerAnswers.values],
  );

  const questions = sum(owners.map(questionsAbout));
  const unconfirmed = owners.filter(({ isTicked, awaitsConfirming }) => isTicked && awaitsConfirming).length;
  const isFiltered = onlyQuestions && questions > 0 && !list.isDraft;
  const asked = groupBy(
    owners.flatMap(({ items }) => items.filter(isAsked)),
    ({ source }) => normalize(source.text),
  );
  const partyNames = () => editor.rows("party").map(nameOf);
  function ownerOptions(): Option[] {
    const inList = new Map(owners.map(({ listed, members }) => [listed.name, titleOf(members)]));
    return [...inList, ...partyNames().filter((name) => !inList.has(name))];
  }

  function itemRow(item: ItemPreview) {
    const { key, text, row } = item.source;
    const answer = itemAnswers.get(key);
    const alike = answer?.text ? (asked.get(normalize(text)) ?? []) : [];
    const withSameAnswer = ({ source }: ItemPreview) =>
      [source.key, { ...itemAnswers.get(source.key), text: answer?.text, isTicked: true }] as const;
    return (
      <ItemRow
        key={key}
        item={item}
        origin={list.isDraft ? undefined : { row: row + top - 1, text: list.rowTexts[row - 1] ?? "" }}
        answer={answer}
        owners={ownerOptions}
        alike={alike.length}
        onAnswer={(next) => itemAnswers.set(key, next)}
        onAnswerAlike={() => itemAnswers.setEach(alike.map(withSameAnswer))}
      />
    );
  }

  function propsFor(owner: OwnerPreview) {
    const { name } = owner.listed;
    const answer = ownerAnswers.get(name);
    const names = () => unique([...list.owners.map((each) => each.name), ...partyNames()]);
    return {
      owner,
      answer,
      names,
      onAnswer: (change: OwnerAnswer) => ownerAnswers.set(name, { ...answer, ...change }),
    };
  }

  // An owner's row stays while its boxes are typed in, although that answers its question.
  const shown = owners.filter((owner) => !isFiltered || questionsAbout(owner) || ownerAnswers.get(owner.listed.name));
  const rows = shown.flatMap((owner) => [
    owner,
    ...owner.items.filter((item) => owner.isTicked && (!isFiltered || isAsked(item))),
  ]);
  return (
    <>
      <EditionSuggestion owners={owners} />
      {list.isDraft ? (
        <Section title="A draft, to confirm">
          <Note>Whetstone has guessed who has what, and marked the words that it used. Check each character.</Note>
          <Paged items={owners} size={8}>
            {(owner) => (
              <DraftCard key={owner.listed.name} {...propsFor(owner)}>
                <Paged items={owner.items}>{itemRow}</Paged>
              </DraftCard>
            )}
          </Paged>
          <Button
            look="quiet"
            onPress={() => ownerAnswers.set(`\nadded ${ownerAnswers.values.size}`, { isAdded: true })}
          >
            Add somebody who was missed
          </Button>
        </Section>
      ) : (
        <Section title="As read">
          <div class="preview">
            <Paged items={rows}>
              {(row) => ("listed" in row ? <OwnerRow key={row.listed.name} {...propsFor(row)} /> : itemRow(row))}
            </Paged>
          </div>
        </Section>
      )}
      {!isFiltered && (
        <SetAside texts={aside} top={top} onBringIn={(key) => itemAnswers.set(key, { isTicked: true })} />
      )}
      <div class="section total preview-total">
        {questions > 0 && !list.isDraft && (
          <Tick on={onlyQuestions} onChange={setOnlyQuestions}>
            Show only the {pluralize(questions, "open question")}
          </Tick>
        )}
        <Button
          look={unconfirmed ? undefined : "primary"}
          unavailable={unconfirmed > 0 && !command.characters.length && !newItems}
          onPress={() => controller.act(command)}
        >
          Import {pluralize(newItems, "new item")}
          {newCharacters > 0 && ` and ${pluralize(newCharacters, "character")}`}
        </Button>
        {unconfirmed > 0 && <small>{unconfirmed} not confirmed, and so left out.</small>}
        {questions > 0 && !unconfirmed && <small>What is not answered is left out.</small>}
      </div>
    </>
  );
}

function EditionSuggestion({ owners }: { owners: OwnerPreview[] }) {
  const { editor } = useController().session;
  const suggestion = useMemo(() => suggestEdition(editor, owners), [editor, owners]);
  if (!suggestion) return null;
  const { title, values, agreeing, agreeingNow, tried } = suggestion;
  return (
    <Section title={`Do you play ${title}?`}>
      <Note look="warning">
        In {title}, the gear gives the stated {protectionLabel(editor.game)} for {agreeing} of{" "}
        {pluralize(tried, "character")}. In {editor.game.edition.title} it does for {agreeingNow || "none"}.
      </Note>
      <EditionChange values={values} />
    </Section>
  );
}

function SetAside({ texts, top, onBringIn }: { texts: Importable[]; top: number; onBringIn(key: string): void }) {
  if (!texts.length) return null;
  return (
    <Section title="Set aside">
      <div class="preview">
        <Paged items={texts} size={12}>
          {({ key, row, text, why = "The game has no rule for it." }) => (
            <div key={key} class="listed">
              <span>
                {quote(text)}
                <small>
                  Row {row + top - 1}: {why}
                </small>
              </span>
              <Button look="quiet" name={`Bring in ${text}`} onPress={() => onBringIn(key)}>
                Bring in
              </Button>
            </div>
          )}
        </Paged>
      </div>
    </Section>
  );
}
