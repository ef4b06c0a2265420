import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { isBlank } from "../../src/rules/basics/cells";
import { Refusal } from "../../src/rules/basics/refusal";
import { joinList } from "../../src/rules/basics/words";
import type { Game } from "../../src/rules/campaign/game";
import { groupNameOf } from "../../src/rules/campaign/sides";
import { Note } from "../parts/blocks";
import { Button, Form, TextField, Tick } from "../parts/fields";
import { useEditor } from "../session/controller";
import { useDraft } from "../session/drafts";
import { describeFigures, describeKeeping, differs, protectionLabel } from "./figures";
import { Passage } from "./passage";
import { type OwnerAnswer, type OwnerPreview, passageOf } from "./preview";

interface Props {
  owner: OwnerPreview;
  answer: OwnerAnswer | undefined;
  /** The names to suggest. */
  names(): string[];
  onAnswer(change: OwnerAnswer): void;
}

/** "Odo", "guard ×6" or "No owner". */
export function titleOf(members: string[]): string {
  const [first = "No owner"] = members;
  return members.length > 1 ? `${groupNameOf(first) ?? first} ×${members.length}` : first;
}

function standingOf({ listed, members, newMembers, isFormer }: OwnerPreview): string {
  if (isFormer) return members[0] === listed.members[0] ? "imported before" : `listed as ${listed.name}`;
  return newMembers.length ? "new" : "on the sheet";
}

/** What their Party row will hold. A stated AC is told as what it will come to. */
function summaryOf(game: Game, owner: OwnerPreview): string {
  const { figures, protection, keepsProtection } = owner;
  const isKept = keepsProtection && !(protection?.toKeep instanceof Refusal);
  const comesTo = protection && `${protectionLabel(game)} ${isKept ? protection.asCounted : protection.fromGear}`;
  const stats = describeFigures(figures.boxes.filter(({ header }) => header in figures.stats));
  return [standingOf(owner), stats, comesTo].filter(Boolean).join(", ");
}

function Heading({ owner, answer, onAnswer, children }: Props & { children?: ComponentChildren }) {
  const { game } = useEditor();
  const { members, newMembers, isTicked } = owner;
  const title = titleOf(members);
  return (
    <div class="listed">
      <Tick name={`Import ${title}`} on={isTicked} onChange={(on) => onAnswer({ isTicked: on })}>
        <b>{title}</b>
        {members.length > 0 && <small>{summaryOf(game, owner)}</small>}
      </Tick>
      {members.length > 0 && newMembers.length === members.length && (
        <Tick name={`${title}: foes`} on={Boolean(answer?.isFoe)} onChange={(isFoe) => onAnswer({ isFoe })}>
          {members.length > 1 ? "Foes" : "Foe"}
        </Tick>
      )}
      {children}
    </div>
  );
}

function Fields({ owner: { listed, figures }, answer, names, onAnswer }: Props) {
  const isNameless = !listed.name || answer?.isAdded;
  return (
    <>
      <TextField
        label={listed.name ? "Name" : "Whose is this gear?"}
        value={answer?.name ?? (isNameless ? "" : listed.name)}
        suggestions={names()}
        onInput={(name) => onAnswer({ name })}
      />
      <div class="grid figures">
        {figures.boxes.map(({ header, label, text }) => (
          <TextField
            key={header}
            label={label}
            value={text}
            onInput={(typed) => onAnswer({ stats: { ...answer?.stats, [header]: typed } })}
          />
        ))}
      </div>
    </>
  );
}

/** Each figure that will not be used, and a stated AC or rating that the gear does not bear out. */
function FigureNotes({ owner, onAnswer }: Props) {
  const editor = useEditor();
  const { members, figures, protection, keepsProtection } = owner;
  const onSheet = editor.findCharacter(members[0] ?? "")?.cells ?? {};
  const overruled = Object.keys(figures.stats).filter(
    (header) => !isBlank(onSheet[header]) && onSheet[header] !== figures.stats[header],
  );
  const label = protectionLabel(editor.game);
  return (
    <>
      {figures.boxes.map(
        ({ header, problem }) =>
          problem && (
            <Note key={header} look="warning">
              {problem} Until then it is left blank.
            </Note>
          ),
      )}
      {overruled.length > 0 && (
        <small>The sheet keeps its own {joinList(overruled.map((header) => `${header} ${onSheet[header]}`))}.</small>
      )}
      {figures.statedProtection !== undefined && members.length > 0 && !owner.newMembers.length && (
        <small>
          The list's {label} {figures.statedProtection} is not used, as they are on the sheet already.
        </small>
      )}
      {protection && differs(protection) && (
        <div class="note warning">
          <p>
            The list says {label} {protection.stated}
            {protection.asCounted !== protection.stated && ` (${protection.asCounted} as you count)`}, but the gear and
            figures give {protection.fromGear}.
          </p>
          {protection.toKeep instanceof Refusal ? (
            <p>{protection.toKeep.message}</p>
          ) : (
            <Tick on={keepsProtection} onChange={(on) => onAnswer({ keepsProtection: on })}>
              Keep {label} {protection.asCounted}, with {describeKeeping(editor.game, protection.toKeep)}
            </Tick>
          )}
        </div>
      )}
    </>
  );
}

/** An owner of an exact list. Their name and figures are one press away, unless one of them needs an answer. */
export function OwnerRow(props: Props) {
  const { listed, members, isTicked, figures } = props.owner;
  const needsAnswer = !listed.name || figures.boxes.some(({ problem }) => problem);
  // The boxes stay once they have been typed in, so that one keeps the focus when its figure becomes right.
  const [isOpen, setOpen] = useDraft(`changing owner ${listed.name}`, needsAnswer || props.answer?.stats !== undefined);
  return (
    <div class="owner stack">
      <Heading {...props}>
        <Button look="quiet" name={`Change ${titleOf(members)}`} expanded={isOpen} onPress={() => setOpen(!isOpen)}>
          Change
        </Button>
      </Heading>
      {isTicked && isOpen && <Fields {...props} />}
      {isTicked && <FigureNotes {...props} />}
    </div>
  );
}

function Confirmed(props: Props) {
  const { members, items } = props.owner;
  const row = useRef<HTMLDivElement>(null);
  // The card has folded up, and this brings the top of the next one into view.
  useLayoutEffect(() => row.current?.scrollIntoView({ block: "nearest" }), []);
  const ticked = items.filter(({ isTicked }) => isTicked);
  const taken = ticked.flatMap(({ pieces, told }) => (pieces.length ? told : []));
  const asked = ticked.flatMap(({ status, source }) => (status === "question" ? source.text : []));
  return (
    <div class="owner stack confirmed" ref={row}>
      <Heading {...props}>
        <Button
          look="quiet"
          name={`Change ${titleOf(members)}`}
          onPress={() => props.onAnswer({ confirmed: undefined })}
        >
          Change
        </Button>
      </Heading>
      <small>
        Confirmed: {joinList(taken) || "no gear"}.{asked.length > 0 && ` Left out: ${joinList(asked)}.`}
      </small>
    </div>
  );
}

/** An owner of a draft, beside their text. `children` are the rows of their items. Once confirmed, they are one line. */
export function DraftCard({ children, ...props }: Props & { children: ComponentChildren }) {
  const { owner, answer, onAnswer } = props;
  const { listed, members, isTicked, awaitsConfirming } = owner;
  const [more, setMore] = useDraft(`more gear for ${listed.name}`, "");
  const title = titleOf(members);
  if (!isTicked)
    return (
      <div class="owner stack">
        <Heading {...props} />
      </div>
    );
  if (listed.passage.length > 0 && !awaitsConfirming) return <Confirmed {...props} />;
  function addGear() {
    if (!isBlank(more)) onAnswer({ moreGear: [...(answer?.moreGear ?? []), more] });
    setMore("");
  }
  return (
    <fieldset class="draft stack" aria-label={`Draft of ${listed.name || title}`}>
      <div class="owner stack">
        <Heading {...props} />
      </div>
      <Passage owner={owner} title={title} />
      <Fields {...props} />
      <div class="preview">{children}</div>
      <Form look="row" onSubmit={addGear}>
        <TextField bare label="Gear that was missed" hint="Gear that was missed" value={more} onInput={setMore} />
        <Button name={`Add gear for ${title}`}>Add</Button>
      </Form>
      <FigureNotes {...props} />
      {awaitsConfirming && (
        <Button look="primary" unavailable={!members.length} onPress={() => onAnswer({ confirmed: passageOf(listed) })}>
          {members.length ? `Confirm ${title}` : "Name the owner, to confirm"}
        </Button>
      )}
    </fieldset>
  );
}
