import { useMemo } from "preact/hooks";
import { careDue, careStatus } from "../../src/rules/adnd/care";
import { DAY, NEEDS_ARMORER } from "../../src/rules/adnd/settings";
import { DAYS, isInHarshCountry, lastCleaningDay } from "../../src/rules/adnd/time";
import { parseOrRefuse } from "../../src/rules/basics/cell-types";
import { isBlank } from "../../src/rules/basics/cells";
import { unlessRefused } from "../../src/rules/basics/refusal";
import type { Row } from "../../src/rules/campaign/campaign";
import { nameOf } from "../../src/rules/campaign/editor";
import { charactersOn } from "../../src/rules/campaign/sides";
import { Fold, Note, Problems, Section } from "../parts/blocks";
import { CharacterTicks } from "../parts/choices";
import { Button, Form, TextField, Tick } from "../parts/fields";
import { useController, useEditor } from "../session/controller";
import { useDraft, useDraftMap } from "../session/drafts";
import { AtSmith } from "./at-smith";
import { seenOnClock } from "./clock";

interface Props {
  /** What holds for any days that are spent from this view. */
  terms: { day: number; harsh: string[]; armorer: boolean };
  onDone(): void;
}

function PassDays({ terms, onDone }: Props) {
  const controller = useController();
  const [days, setDays] = useDraft("days", "7");
  const [every, setEvery] = useDraft("clean every", "");
  const period = DAYS.parse(every);
  function pass() {
    const cleanEvery = isBlank(every) ? undefined : parseOrRefuse(DAYS, every, "The time between cleanings");
    controller.act(
      { type: "passDays", ...terms, days: parseOrRefuse(DAYS, days, "The number of days"), cleanEvery },
      onDone,
    );
  }
  return (
    <Section title="Pass days">
      <Form onSubmit={() => controller.showingRefusal(pass)}>
        <div class="row">
          <TextField label="Days" value={days} onInput={setDays} />
          <TextField label="Clean every … days" hint="never" value={every} onInput={setEvery} />
        </div>
        {period && <small>The next cleaning is on day {lastCleaningDay(terms.day, period) + period}.</small>}
        <Button look="primary">Pass the days</Button>
      </Form>
    </Section>
  );
}

function Care({ terms, onDone }: Props) {
  const controller = useController();
  const { editor } = controller.session;
  const ticks = useDraftMap<boolean>("cleaners", String(terms.day));
  const { owners, due, problems } = useMemo(() => {
    // A mule gathers no rust, but it may have been handed some.
    const rustyAway = charactersOn(editor, "away").filter((character) => careStatus(editor, character).penalty < 0);
    const owners = [...charactersOn(editor, "party"), ...rustyAway];
    return { owners, ...careDue(editor, owners) };
  }, [editor]);
  const isCleaned = ({ id }: Row) => ticks.get(id) ?? true;
  const cleaners = owners.filter(isCleaned).map(nameOf);
  const whose = cleaners.length === owners.length ? "everybody's" : `${cleaners.length} of ${owners.length}`;
  return (
    <Section title="Care">
      {due && <Note look="warning">Due for care, with rust on their saves: {due}.</Note>}
      <Problems lead="Some rust could not be counted." messages={problems} />
      {!due && !problems.length && <Note>Nobody is due for care.</Note>}
      <Button onPress={() => controller.act({ type: "cleanGear", ...terms, cleaners }, onDone)}>Clean for a day</Button>
      <Fold id="cleaners" summary={`Whose gear: ${whose}`}>
        {() => <CharacterTicks legend="Whose gear is cleaned" characters={owners} isOn={isCleaned} ticks={ticks} />}
      </Fold>
    </Section>
  );
}

export function Time() {
  const editor = useEditor();
  const [armorer, setArmorer] = useDraft("armorer", false);
  const party = charactersOn(editor, "party");
  const onSheet = (character: Row) => isInHarshCountry(editor, character);
  const ticks = useDraftMap<boolean>("harsh", party.filter(onSheet).map(nameOf).join());
  const isHarsh = (character: Row) => ticks.get(character.id) ?? onSheet(character);
  const terms = { day: seenOnClock(editor, DAY), harsh: party.filter(isHarsh).map(nameOf), armorer };
  return (
    <>
      <AtSmith />
      <div class="section">
        <CharacterTicks legend="Who is in marsh or tropics" characters={party} isOn={isHarsh} ticks={ticks} />
        {unlessRefused(() => editor.settings.get(NEEDS_ARMORER)) && (
          <Tick on={armorer} onChange={setArmorer}>
            An armorer does the cleaning
          </Tick>
        )}
      </div>
      <PassDays terms={terms} onDone={ticks.clear} />
      <Care terms={terms} onDone={ticks.clear} />
    </>
  );
}
