import { parseOrRefuse } from "../../src/rules/basics/cell-types";
import { unique } from "../../src/rules/basics/collections";
import { sum } from "../../src/rules/basics/numbers";
import { catchRefusal } from "../../src/rules/basics/refusal";
import { capitalize, joinList, percent, quote } from "../../src/rules/basics/words";
import { inCoins } from "../../src/rules/campaign/coins";
import { houseRulesOf } from "../../src/rules/campaign/editions";
import { nameOf } from "../../src/rules/campaign/editor";
import type { Ending, Outlook } from "../../src/rules/campaign/forecast";
import { expectedCost } from "../../src/rules/campaign/forecast";
import type { Forecaster } from "../../src/rules/campaign/game";
import { charactersOn } from "../../src/rules/campaign/sides";
import { characterStatus } from "../../src/rules/campaign/status";
import { Fold, Note, Section } from "../parts/blocks";
import type { Option } from "../parts/fields";
import { Button, Select, TextField } from "../parts/fields";
import { SettingField } from "../parts/setting-field";
import { useController, useEditor } from "../session/controller";
import { useDraft, useDraftMap } from "../session/drafts";
import { Chart } from "./chart";

/** Never rounds a chance up to a certainty. */
const chanceThat = (endings: Ending[], holds: (ending: Ending) => unknown) =>
  endings.every(holds) ? 1 : Math.min(0.999, sum(endings.filter(holds).map(({ chance }) => chance)));

/** `bill` is the repair bill as it is now, which the Party tab shows too. */
function Prospects({ outlook, bill, lostWords }: { outlook: Outlook; bill?: number; lostWords: string }) {
  const { game } = useEditor();
  const {
    endings,
    headers: [, protection],
  } = outlook.armor;
  const total = expectedCost(outlook, bill);
  const neededNow = bill ? [`${inCoins(game, bill)} of repairs`] : [];
  if (outlook.replacements) neededNow.push(`${inCoins(game, outlook.replacements)} of new pieces`);
  const atRisk = unique(endings.flatMap(({ ruined }) => ruined));
  return (
    <>
      <div class="row tiles">
        <p>
          <b>{total === undefined ? "?" : `${Math.round(total)} gp`}</b> <small>to put right, on average</small>
        </p>
        <p>
          <b>{percent(chanceThat(endings, ({ ruined }) => ruined.length))}</b>{" "}
          <small>chance that a piece is {lostWords}</small>
        </p>
      </div>
      <h3>{protection} at the end</h3>
      <Chart endings={endings} label={protection} />
      {atRisk.map((name) => (
        <div key={name} class="heading">
          <span>
            {capitalize(name)} {lostWords}
          </span>
          <b>{percent(chanceThat(endings, ({ ruined }) => ruined.includes(name)))}</b>
        </div>
      ))}
      <small>
        These chances assume that nothing is mended on the way.{" "}
        {total === undefined
          ? "The cost cannot be given, since an item or its price cannot be read."
          : neededNow.length > 0 && `The cost includes the ${joinList(neededNow)} that are needed now.`}{" "}
        {outlook.notes.join(" ")}
      </small>
    </>
  );
}

export function Odds() {
  const controller = useController();
  const { editor } = controller.session;
  const settings = houseRulesOf(editor.game);
  const { inputs, help, lostWords, run } = editor.game.forecaster as Forecaster;
  const typed = useDraftMap<string>("odds");
  const [trial, setTrial] = useDraft("house rule on trial", { name: settings[0]?.name ?? "", value: "" });
  const party = charactersOn(editor, "party");
  const character = party.find(({ id }) => id === controller.chosen) ?? party[0];
  const setting = settings.find(({ name }) => name === trial.name);
  if (!character) {
    return (
      <Section title="Nobody to forecast for">
        <Note>Add a character and some armor under Fight or Import.</Note>
      </Section>
    );
  }
  const textOf = ({ label, usual }: (typeof inputs)[number]) => typed.get(label) ?? String(usual);
  const prospects = catchRefusal(
    () => {
      const supposed = editor.copy();
      supposed.settings = editor.settings.withOverrides({ [trial.name]: trial.value });
      const row = supposed.character(nameOf(character));
      const outlook = run(
        supposed,
        row,
        inputs.map((input) => parseOrRefuse(input.cellType, textOf(input), quote(input.label))),
      );
      return <Prospects outlook={outlook} bill={characterStatus(supposed, row).bill} lostWords={lostWords} />;
    },
    ({ message }) => <Note look="problem">{message}</Note>,
  );
  return (
    <>
      <Section title="An expedition">
        <Select
          label="For"
          value={character.id}
          options={party.map((each): Option => [each.id, nameOf(each)])}
          onChange={(chosen) => controller.set({ chosen })}
        />
        <div class="row">
          {inputs.map((input) => (
            <TextField
              key={input.label}
              label={input.label}
              value={textOf(input)}
              onInput={(value) => typed.set(input.label, value)}
            />
          ))}
        </div>
        <small>{help}</small>
        {prospects}
      </Section>
      <div class="section">
        <Fold id="house rule" summary={trial.value ? `Trying ${trial.name}: ${trial.value}` : "Try a house rule"}>
          {() => (
            <>
              <Select
                label="Setting"
                value={trial.name}
                options={settings.map(({ name }) => name)}
                onChange={(name) => setTrial({ name, value: "" })}
              />
              {setting && (
                <SettingField
                  setting={setting}
                  label="Value to try"
                  value={trial.value}
                  onInput={(value) => setTrial({ ...trial, value })}
                />
              )}
              <small>{setting?.meaning}</small>
              {trial.value && (
                <Button
                  onPress={() =>
                    controller.act({ type: "setSettings", values: { [trial.name]: trial.value } }, () =>
                      setTrial({ ...trial, value: "" }),
                    )
                  }
                >
                  Adopt this rule
                </Button>
              )}
            </>
          )}
        </Fold>
      </div>
    </>
  );
}
