import { unlessRefused } from "../src/rules/basics/refusal";
import { joinList, pluralize } from "../src/rules/basics/words";
import { catalogProblems, settingProblems } from "../src/rules/campaign/status";
import { strayGear } from "../src/rules/campaign/strays";
import { straysReminder } from "../src/rules/commands/rename";
import { Paged, Problems } from "./parts/blocks";
import { Button } from "./parts/fields";
import { useController } from "./session/controller";
import type { Session } from "./session/session";

/** Waiting for the lock is an ordinary part of saving, so it is not shown as a failure. */
const shownFailure = ({ connection: { failure } }: Session) => (failure?.reason === "busy" ? undefined : failure);

function savingState(session: Session): { look: string; text: string } {
  const { waiting, held } = session.outbox;
  const unsaved = waiting.length + held.length;
  if (shownFailure(session) || held.length)
    return { look: "stuck", text: unsaved ? `${unsaved} not saved` : "Not up to date" };
  return unsaved ? { look: "saving", text: `Saving ${unsaved}…` } : { look: "saved", text: "All saved" };
}

/** The edition, the clock, and whether everything is saved. */
export function StatusBar({ isOnEdition, onEdition }: { isOnEdition: boolean; onEdition(): void }) {
  const { session } = useController();
  const { game, settings } = session.editor;
  const clock = game.clock.map((counter) => `${counter.name} ${unlessRefused(() => settings.get(counter)) ?? "?"}`);
  const { look, text } = savingState(session);
  return (
    <div class="status-bar">
      <h1>
        {game.editions.length ? (
          <button
            type="button"
            class="edition-name one-line"
            title="Change the edition"
            aria-current={isOnEdition ? "page" : undefined}
            onClick={onEdition}
          >
            {game.edition.title}
          </button>
        ) : (
          game.name
        )}
        <span class="no-wrap">{clock.map((counter) => ` · ${counter}`)}</span>
      </h1>
      <span class={`saving-state ${look}`}>{text}</span>
    </div>
  );
}

function HeldCommands() {
  const { session } = useController();
  const { held } = session.outbox;
  const [first] = held;
  if (!first) return null;
  const names = held.map(({ shown }) => [shown.who, shown.what].filter(Boolean).join(": "));
  return (
    <div class="note warning stack">
      <p>
        {pluralize(held.length, "change")} from {new Date(first.shown.when).toLocaleDateString()} may never have been
        saved: {joinList(names, "and", 5)}.
      </p>
      <div class="buttons">
        <Button onPress={() => session.abandon(held)}>Forget them</Button>
        <Button onPress={() => session.sendHeld()}>Save them now</Button>
      </div>
    </div>
  );
}

/** Gear whose owner is not on the Party tab, with a button for each cure. */
function StrayGear() {
  const controller = useController();
  const { editor } = controller.session;
  return (
    <Paged items={strayGear(editor)} size={2}>
      {(strays) => {
        const { text, remedies = [] } = straysReminder(editor, strays);
        return (
          <div key={strays.items[0]?.id} class="note problem stack">
            <p>{text}</p>
            <div class="buttons small">
              {remedies.map((remedy) => (
                <Button key={remedy.label} onPress={() => controller.applyRemedy(remedy)}>
                  {remedy.label}
                </Button>
              ))}
            </div>
          </div>
        );
      }}
    </Paged>
  );
}

/** What is wrong with saving, with the Rules tab or the Catalog, or with whose gear is whose. It stands at the top of every view. */
export function Alerts() {
  const { session } = useController();
  const failure = shownFailure(session);
  const { waiting } = session.outbox;
  return (
    <div role="alert" class="alerts">
      {failure && (
        <div class="note problem">
          <p>
            {failure.failure}{" "}
            {waiting.length > 0 &&
              `Whetstone keeps trying to save ${pluralize(waiting.length, "change")}, with the same dice.`}
          </p>
          <div class="buttons">
            <Button onPress={() => session.connection.wake()}>Try now</Button>
            {waiting.length > 0 && <Button onPress={() => session.abandon(waiting)}>Discard unsaved changes</Button>}
          </div>
        </div>
      )}
      <HeldCommands />
      <Problems messages={[...settingProblems(session.editor), ...catalogProblems(session.editor)]} />
      <StrayGear />
    </div>
  );
}
