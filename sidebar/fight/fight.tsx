import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { capitalize } from "../../src/rules/basics/words";
import type { Row } from "../../src/rules/campaign/campaign";
import { nameOf } from "../../src/rules/campaign/editor";
import { charactersOn, isFoe, isPresent, joinNames } from "../../src/rules/campaign/sides";
import type { CharacterStatus } from "../../src/rules/campaign/status";
import { settingProblems } from "../../src/rules/campaign/status";
import { END_FIGHT } from "../../src/rules/commands/end-fight";
import { panelsOf } from "../games";
import type { Panels } from "../panels";
import { Fold, Note, Paged, Problems, Section } from "../parts/blocks";
import { Button } from "../parts/fields";
import { groupsAmong } from "../parts/groups";
import { useController, useEditor } from "../session/controller";
import { useDraft } from "../session/drafts";
import { characterStatuses } from "../session/statuses";
import { AddFoes } from "./add-foes";
import { AddGear } from "./add-gear";
import { AddCoins, COINS } from "./coins";
import { EndFight } from "./end-fight";
import { GearRow } from "./gear";
import { PartyList } from "./party";
import { Reminders } from "./reminders";
import { Retire } from "./retire";
import { useFightForm } from "./state";
import { AddCharacter, ChangeStats } from "./stats";

const COMMON_FORMS: Panels["fightForms"] = { [END_FIGHT]: EndFight, [COINS]: AddCoins };

/** What is open under the roll buttons. */
type Drawer = "" | "Add foes" | "More";

function Rolls({ status: { character, side } }: { status: CharacterStatus }) {
  const editor = useEditor();
  const { Events, RareEvents } = panelsOf(editor.game);
  const [drawer, setDrawer] = useDraft<Drawer>("fight drawer", "");
  const [, openForm] = useFightForm();
  const name = nameOf(character);
  // A status may be from before the last roll, and its row with it.
  const row = editor.findCharacter(name) ?? character;
  const mayEnd = editor.game.roundCounter !== undefined || charactersOn(editor, "foe").length > 0;
  const toggle = (which: Drawer) => (
    <Button look="quiet" expanded={drawer === which} onPress={() => setDrawer(drawer === which ? "" : which)}>
      {which}
    </Button>
  );
  const opener = (title: string, unavailable = false) => (
    <Button
      look="quiet"
      unavailable={unavailable}
      onPress={() => {
        setDrawer("");
        openForm(title);
      }}
    >
      {title}
    </Button>
  );
  return (
    <section class="section rolls" aria-label={`Rolls for ${name}`}>
      {side === "away" && <Note>{name} is away, and so is left out of fights, repairs and passing days.</Note>}
      {side === "absent foe" && <Note>{capitalize(name)} is absent, and so is left out of this fight.</Note>}
      {isPresent(side) && <Events key={row.id} character={row} />}
      <div class="links">
        {toggle("Add foes")}
        {opener(END_FIGHT, !mayEnd)}
        {opener(COINS)}
        {RareEvents && isPresent(side) && toggle("More")}
      </div>
      {drawer === "Add foes" && <AddFoes onDone={() => setDrawer("")} />}
      {drawer === "More" && RareEvents && isPresent(side) && (
        <div class="rare-events">
          <RareEvents character={row} />
        </div>
      )}
    </section>
  );
}

/** Foes who were kept for another day. One press brings back a foe, or a whole group. */
function AbsentFoes() {
  const controller = useController();
  const groups = groupsAmong(charactersOn(controller.session.editor, "absent foe"), (foe) => foe);
  if (!groups.length) return null;
  function line({ members }: { members: Row[] }) {
    const foes = members.map(nameOf);
    return (
      <div key={foes[0]} class="heading">
        <span>{joinNames(foes)}</span>
        <Button
          look="quiet"
          name={`Bring back ${joinNames(foes)}`}
          onPress={() => controller.act({ type: "bringBack", foes })}
        >
          Bring back
        </Button>
      </div>
    );
  }
  return (
    <Section title="Absent foes">
      <div>
        <Paged items={groups} size={4}>
          {line}
        </Paged>
      </div>
    </Section>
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
        {/* It is open for one character on one side, so that a second Enter can retire nobody else. */}
        {!isFoe(side) && (
          <Fold
            key={`${character.id} ${side}`}
            id={`retire ${character.id} ${side}`}
            summary={side === "away" ? `Hand over what ${name} has` : `${name} dies or leaves`}
          >
            {() => <Retire character={editor.findCharacter(name) ?? character} />}
          </Fold>
        )}
        <Fold id="add character" summary="Add a character or a stash">
          {() => <AddCharacter />}
        </Fold>
      </div>
    </>
  );
}

/** A form that has the whole view. Going back keeps whatever was typed or ticked in it. */
function FormPage({ title, onBack, children }: { title: string; onBack(): void; children: ComponentChildren }) {
  const page = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const view = page.current?.closest("main");
    const toTop = () => view?.scrollTo({ top: 0 });
    toTop();
    return toTop;
  }, []);
  const back = (
    <Button look="quiet" onPress={onBack}>
      Back to the fight
    </Button>
  );
  return (
    <div class="form-page" ref={page}>
      <Section title={title} aside={back}>
        {children}
      </Section>
    </div>
  );
}

export function Fight() {
  const controller = useController();
  const { editor } = controller.session;
  const [formTitle, openForm] = useFightForm();
  const statuses = characterStatuses(editor);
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
  // Whoever is shown stays chosen when their side changes, so that no open form turns to somebody else.
  controller.chosen = chosen.character.id;
  const Form = { ...COMMON_FORMS, ...panelsOf(editor.game).fightForms }[formTitle];
  if (Form) {
    const close = () => openForm("");
    return (
      <FormPage title={formTitle} onBack={close}>
        <Form onDone={close} />
      </FormPage>
    );
  }
  return (
    <>
      <PartyList statuses={statuses} chosen={chosen} />
      <Rolls status={chosen} />
      <Reminders statuses={statuses.filter(({ side }) => isPresent(side))} />
      <AbsentFoes />
      <CharacterGear status={chosen} />
    </>
  );
}
