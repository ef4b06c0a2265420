import { nameOf } from "../../src/rules/campaign/editor";
import { charactersOn, isFoe, isPresent } from "../../src/rules/campaign/sides";
import type { CharacterStatus } from "../../src/rules/campaign/status";
import { settingProblems } from "../../src/rules/campaign/status";
import { panelsOf } from "../games";
import { Fold, Note, Paged, Problems, Section } from "../parts/blocks";
import { Button } from "../parts/fields";
import { useController, useEditor } from "../session/controller";
import { useDraft } from "../session/drafts";
import { characterStatuses } from "../session/statuses";
import { AddFoes } from "./add-foes";
import { AddGear } from "./add-gear";
import { EndFight } from "./end-fight";
import { GearRow } from "./gear";
import { PartyList } from "./party";
import { Reminders } from "./reminders";
import { Retire } from "./retire";
import { AddCharacter, ChangeStats } from "./stats";

type Panel = "" | "add foes" | "end fight";

function Rolls({ status: { character, side } }: { status: CharacterStatus }) {
  const controller = useController();
  const { editor } = controller.session;
  const { Events, RareEvents } = panelsOf(editor.game);
  const [panel, setPanel] = useDraft<Panel>("fight panel", "");
  const name = nameOf(character);
  // A status may be from before the last roll, and its row with it.
  const row = editor.findCharacter(name) ?? character;
  const mayEnd = editor.game.roundCounter !== undefined || charactersOn(editor, "foe").length > 0;
  const toggle = (which: Panel, label: string) => (
    <Button look="quiet" expanded={panel === which} onPress={() => setPanel(panel === which ? "" : which)}>
      {label}
    </Button>
  );
  return (
    <section class="section rolls" aria-label={`Rolls for ${name}`}>
      {side === "away" && <Note>{name} is away, and so is left out of fights, repairs and passing days.</Note>}
      {side === "absent foe" && (
        <Button onPress={() => controller.act({ type: "bringBack", foes: [name] })}>Bring back</Button>
      )}
      {isPresent(side) && <Events key={row.id} character={row} />}
      <div class="links">
        {toggle("add foes", "Add foes")}
        {mayEnd && toggle("end fight", "End fight")}
        {isPresent(side) && <RareEvents character={row} />}
      </div>
      {panel === "add foes" && <AddFoes onDone={() => setPanel("")} />}
      {panel === "end fight" && mayEnd && <EndFight onDone={() => setPanel("")} />}
    </section>
  );
}

function CharacterGear({ status: { character, side, gear, problems } }: { status: CharacterStatus }) {
  const editor = useEditor();
  const name = nameOf(character);
  const shownAbove = problems.length ? settingProblems(editor) : [];
  return (
    <>
      <Section title={`${name}'s gear`}>
        <Problems messages={problems.filter((problem) => !shownAbove.includes(problem))} />
        <div>
          <Paged items={gear}>{(report) => <GearRow key={report.row.id} report={report} who={name} />}</Paged>
        </div>
        {!gear.length && <Note>No gear yet. Add some here, or buy it under Town.</Note>}
        <AddGear who={name} />
      </Section>
      <div class="section">
        <Fold id="change stats" summary={`Change ${name}'s figures`}>
          {() => <ChangeStats character={character} />}
        </Fold>
        {!isFoe(side) && (
          <Fold id="retire" summary={side === "away" ? `Hand over what ${name} has` : `${name} dies or leaves`}>
            {() => <Retire character={character} gear={gear} />}
          </Fold>
        )}
        <Fold id="add character" summary="Add a character or a stash">
          {() => <AddCharacter />}
        </Fold>
      </div>
    </>
  );
}

export function Fight() {
  const controller = useController();
  const statuses = characterStatuses(controller.session.editor);
  const chosen =
    statuses.find(({ character }) => character.id === controller.chosen) ??
    statuses.find(({ side }) => side === "party") ??
    statuses[0];
  if (!chosen) {
    return (
      <Section title="Nobody is in the party yet">
        <Note>Add a character here, or bring in the list that you already keep under Import.</Note>
        <AddCharacter />
      </Section>
    );
  }
  return (
    <>
      <PartyList statuses={statuses} chosen={chosen} />
      <Rolls status={chosen} />
      <Reminders statuses={statuses.filter(({ side }) => isPresent(side))} />
      <CharacterGear status={chosen} />
    </>
  );
}
