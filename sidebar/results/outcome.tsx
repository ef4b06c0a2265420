import { useState } from "preact/hooks";
import type { Roll, RollTest } from "../../src/rules/basics/roll";
import { describeFaces } from "../../src/rules/basics/roll";
import { capitalize, truncate } from "../../src/rules/basics/words";
import type { ResultRow } from "../../src/rules/campaign/command";
import type { CampaignEditor } from "../../src/rules/campaign/editor";
import type { Outcome } from "../../src/rules/play";
import { DiscardDestroyed } from "../fight/discard-destroyed";
import { panelsOf } from "../games";
import { Paged } from "../parts/blocks";
import { Button } from "../parts/fields";
import { useController } from "../session/controller";
import { characterStatuses } from "../session/statuses";

/**
 * A longer result shows this much until it is unfolded, so that it leaves the party and the roll buttons in view.
 * Only a table's rows are folded. A list, such as one of losses, is always whole.
 */
const FOLDED = { rolls: 2, tableRows: 3, letters: 170 };

/** Keeps each "CN 18 → 16" or "(6 vs 11)" on one line. */
function keepFiguresWhole(text: string) {
  return text
    .split(/((?:\w+ )?-?\d+ → -?\d+\.?|\(\d+ vs \d+\))/)
    .map((part, index) => (index % 2 ? <span class="unbroken">{part}</span> : part));
}

const toneOf = (test?: RollTest) => test && (test.passed ? "good" : "bad");

function RollLine({ roll }: { roll: Roll }) {
  const { label, die, breakdown, total, typed, test } = roll;
  const details = [breakdown && describeFaces(roll), test?.why ?? die, typed && "your dice"].filter(Boolean);
  return (
    <div class="rolled">
      <span class={`die ${die} ${toneOf(test) ?? ""}`}>
        <span class="unseen">Rolled </span>
        {total}
      </span>
      <span>
        <b>
          {capitalize(label)}
          {test && `: needs ${test.needs}, ${test.passed ? "made" : "failed"}`}
        </b>
        <small>{capitalize(details.join(" · "))}</small>
      </span>
    </div>
  );
}

function Rows({ rows, headers }: { rows: ResultRow[]; headers?: string[] }) {
  if (!rows.length) return null;
  if (!headers)
    return (
      <ul>
        {rows.map(({ sentence }) => (
          <li>{keepFiguresWhole(sentence)}</li>
        ))}
      </ul>
    );
  return (
    <table>
      <thead>
        <tr>
          {headers.map((header) => (
            <th key={header}>{header}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ cells = [] }) => (
          <tr>
            {cells.map((cell) => (
              <td>{keepFiguresWhole(cell)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** The remedies that now apply to the items of a result, such as picking up what was dropped. */
function remediesFor(editor: CampaignEditor, { about }: Outcome) {
  const reminders = about.length === 1 ? characterStatuses(editor).flatMap((status) => status.reminders) : [];
  return reminders.flatMap(({ item, remedies = [] }) => (item === about[0] ? remedies : []));
}

export function OutcomeCard({ outcome }: { outcome: Outcome }) {
  const controller = useController();
  const { editor } = controller.session;
  const { ResultActions } = panelsOf(editor.game);
  const [isUnfolded, setUnfolded] = useState(false);
  const { id, who, what, headline, tone, rolls, rows, rowHeaders, changes, undoes } = outcome;
  const text = outcome.lines.join(" ");
  const folded = {
    rolls: rolls.length > FOLDED.rolls || rowHeaders ? [] : rolls,
    rows: rowHeaders ? rows.slice(0, FOLDED.tableRows) : rows,
    text: truncate(text, FOLDED.letters),
  };
  const isLong = folded.rolls.length < rolls.length || folded.rows.length < rows.length || folded.text !== text;
  const shown = isUnfolded ? { rolls, rows, text } : folded;
  const undo = () => controller.act({ type: "undo", entry: id });
  return (
    <div class={`card ${tone}`}>
      <div class="heading">
        <small class="one-line">{[who, what].filter(Boolean).join(" · ")}</small>
        {changes.length > 0 && !undoes && (
          <Button look="quiet" onPress={undo}>
            Undo
          </Button>
        )}
        <CloseButton />
      </div>
      <div class="heading">
        <p class="headline">{headline}</p>
        {remediesFor(editor, outcome).map((remedy) => (
          <Button key={remedy.label} onPress={() => controller.applyRemedy(remedy)}>
            {remedy.label}
          </Button>
        ))}
      </div>
      <Rows rows={shown.rows} headers={rowHeaders} />
      <Paged items={shown.rolls}>{(roll) => <RollLine roll={roll} />}</Paged>
      {shown.text && <p>{keepFiguresWhole(shown.text)}</p>}
      <div class="buttons offers">
        {isLong && (
          <Button look="quiet" expanded={isUnfolded} onPress={() => setUnfolded(!isUnfolded)}>
            {isUnfolded ? "Show less" : `Show all${shown.rows.length < rows.length ? ` ${rows.length}` : ""}`}
          </Button>
        )}
        {!undoes && <DiscardDestroyed items={outcome.about.flatMap((item) => editor.find("gear", item) ?? [])} />}
        <ResultActions outcome={outcome} />
        {/* It is away from where Undo was, so that one control never does both. */}
        {undoes && (
          <Button look="quiet" onPress={undo}>
            {what === "Undo" ? "Redo" : "Undo again"}
          </Button>
        )}
      </div>
    </div>
  );
}

export function CloseButton() {
  const controller = useController();
  return (
    <Button look="quiet" name="Close this result" onPress={() => controller.set({ card: undefined })}>
      ✕
    </Button>
  );
}
