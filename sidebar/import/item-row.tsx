import { quote, truncate } from "../../src/rules/basics/words";
import { PLACES, type Place } from "../../src/rules/campaign/columns";
import { Button, Form, type Option, Select, TextField, Tick } from "../parts/fields";
import { Settle } from "../parts/settle";
import { useDraft } from "../session/drafts";
import type { ItemAnswer, ItemPreview } from "./item-preview";

interface Props {
  item: ItemPreview;
  /** The row that it came from, unless its owner's whole text is in view. */
  origin?: { row: number; text: string };
  answer: ItemAnswer | undefined;
  /** Those whom it may be given to. */
  owners(): Option[];
  /** How many other lines have the same words and no answer yet. */
  alike: number;
  onAnswer(answer: ItemAnswer | undefined): void;
  onAnswerAlike(): void;
}

/** How many letters of a long line are shown, and how many of them come before its item. */
const EXCERPT = { letters: 80, before: 14 };

function Origin({ item, origin }: Props) {
  if (!origin) return null;
  const { row, text } = origin;
  const start = text.length > EXCERPT.letters / 2 ? Math.max(0, text.indexOf(item.source.text) - EXCERPT.before) : 0;
  return (
    <small class="one-line">
      Row {row}: {start ? "…" : ""}
      {truncate(text.slice(start), EXCERPT.letters)}
    </small>
  );
}

/** The ways to say what an item is: a suggestion, a like item, or other words. */
function Retype({ item: { source, doubtful }, answer, onAnswer }: Props) {
  const words = answer?.text ?? source.text;
  const [typed, setTyped] = useDraft(`retyped ${source.key}`, words, words);
  const say = (more: ItemAnswer) => onAnswer({ ...answer, isTicked: true, ...more });
  const replace = (choice: string) =>
    doubtful && words.includes(doubtful.text) ? words.replace(doubtful.text, () => choice) : choice;
  return (
    <>
      {doubtful && <Settle item={doubtful} onReplace={(choice) => say({ text: replace(choice) })} />}
      <Form look="row" onSubmit={() => say({ text: typed })}>
        <TextField bare label={`Retype ${source.text}`} value={typed} onInput={setTyped} />
        <Button name={`Read ${source.text} as retyped`}>Read</Button>
      </Form>
    </>
  );
}

function Question(props: Props) {
  const { item, answer, onAnswer } = props;
  return (
    <div class="note warning stack asked">
      <div>
        <p>{item.told}</p>
        <Origin {...props} />
      </div>
      <Retype {...props} />
      <div class="buttons small">
        <Button name={`Leave out ${item.source.text}`} onPress={() => onAnswer({ ...answer, isTicked: false })}>
          Leave out
        </Button>
      </div>
    </div>
  );
}

function OwnerAndPlace({
  item: { source, place = "in use" },
  answer,
  owners,
  onAnswer,
  name,
}: Props & { name: string }) {
  const say = (more: ItemAnswer) => onAnswer({ ...answer, isTicked: true, ...more });
  return (
    <div class="grid two whereabouts">
      <Select
        bare
        label={`Owner of ${name}`}
        value={answer?.owner ?? source.owner}
        options={owners()}
        onChange={(owner) => say({ owner })}
      />
      <Select
        bare
        label={`Place of ${name}`}
        value={place}
        options={PLACES}
        onChange={(to) => say({ place: to as Place })}
      />
    </div>
  );
}

export function ItemRow(props: Props) {
  const { item, origin, answer, alike, onAnswer, onAnswerAlike } = props;
  const { source, status, isTicked, place } = item;
  const [isOpen, setOpen] = useDraft(`changing ${source.key}`, false);
  if (status === "question" && isTicked) return <Question {...props} />;
  const name = item.pieces.length ? item.told : source.text;
  // In a draft these are what most often needs putting right, so they are always in view.
  const showsWhereabouts = !origin && isTicked;
  const label = (
    <>
      <b>{name}</b>
      {status === "known" && <small> · on the sheet already</small>}
      {status === "new" && place && !showsWhereabouts && <small> · {place}</small>}
      {status === "offered" && <small class="why">{item.told}</small>}
      <Origin {...props} />
    </>
  );
  if (status === "known") return <div class="listed known">{label}</div>;
  return (
    <div class="listed-item">
      <div class={`listed ${isTicked ? "" : "out"}`}>
        <Tick name={`Import ${name}`} on={isTicked} onChange={(on) => onAnswer({ ...answer, isTicked: on })}>
          {label}
        </Tick>
        <Button look="quiet" name={`Change ${name}`} expanded={isOpen} onPress={() => setOpen(!isOpen)}>
          Change
        </Button>
      </div>
      {showsWhereabouts && <OwnerAndPlace {...props} name={name} />}
      {alike > 0 && (
        <Button look="quiet" onPress={onAnswerAlike}>
          The same for {alike} more {quote(source.text)}
        </Button>
      )}
      {isOpen && (
        <div class="drawer stack">
          <Retype {...props} />
          {!showsWhereabouts && <OwnerAndPlace {...props} name={name} />}
          {answer && <Button onPress={() => onAnswer(undefined)}>Back to the list's own words</Button>}
        </div>
      )}
    </div>
  );
}
