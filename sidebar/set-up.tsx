import { useEffect, useState } from "preact/hooks";
import { type Failure, isFailure, type Snapshot } from "../src/protocol";
import { pluralize } from "../src/rules/basics/words";
import type { Game } from "../src/rules/campaign/game";
import { GAMES } from "../src/rules/games";
import type { EditionValues } from "./edition/consequences";
import { EditionFields } from "./edition/fields";
import { Note, Section } from "./parts/blocks";
import { Button } from "./parts/fields";
import { callServer } from "./session/server";

type Choose = (game: Game, sample: boolean, edition: EditionValues) => void;

function GameChoice({ game, onChoose }: { game: Game; onChoose: Choose }) {
  const [edition, setEdition] = useState<EditionValues>({});
  const { name } = game;
  return (
    <Section title={name}>
      <EditionFields game={game} values={edition} onChange={setEdition} />
      <div class="buttons">
        <Button look="primary" name={`With a sample party, ${name}`} onPress={() => onChoose(game, true, edition)}>
          With a sample party
        </Button>
        <Button name={`Empty, ${name}`} onPress={() => onChoose(game, false, edition)}>
          Empty
        </Button>
      </div>
    </Section>
  );
}

function ChooseGame({ onChoose }: { onChoose: Choose }) {
  return (
    <>
      <p>
        Whetstone tracks the wear and repair of arms and armor. Pick your game and its edition, and it adds its tabs to
        this spreadsheet. Your own tabs are left as they are.
      </p>
      {GAMES.map((game) => (
        <GameChoice key={game.name} game={game} onChoose={onChoose} />
      ))}
    </>
  );
}

function Trouble(props: { trouble: Failure; onLookAgain(): void; onMend(mayLoseFigures: boolean): void }) {
  const { failure, reason } = props.trouble;
  const isQuestion = reason === "would lose figures";
  return (
    <Section title={isQuestion ? "Mending would lose figures" : "The tabs cannot be read"}>
      <Note look="problem">{failure}</Note>
      <div class="buttons">
        <Button look="primary" onPress={props.onLookAgain}>
          Read them again
        </Button>
        {reason === "damaged layout" && <Button onPress={() => props.onMend(false)}>Mend the layout</Button>}
      </div>
      {/* It stands below where Mend stood, so that a double click does not answer the question. */}
      {isQuestion && (
        <>
          <p>If you cannot bring it back, or do not want it:</p>
          <div class="buttons">
            <Button onPress={() => props.onMend(true)}>Mend without it</Button>
          </div>
        </>
      )}
    </Section>
  );
}

function Mended({ notes, onGoOn }: { notes: string[]; onGoOn(): void }) {
  return (
    <Section title="Mended">
      {notes.map((note) => (
        <Note key={note} look="warning">
          {note}
        </Note>
      ))}
      <Button look="primary" onPress={onGoOn}>
        Go on
      </Button>
    </Section>
  );
}

/** Google tells nothing of a run until it ends, so this can show only that the work goes on, and for how long. */
function Progress({ task }: { task: string }) {
  const [start] = useState(Date.now);
  const [now, setNow] = useState(start);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), 1000);
    return () => clearInterval(timer);
  }, []);
  return (
    <Section title={task} aside={<small>{pluralize(Math.round((now - start) / 1000), "second")}</small>}>
      <progress aria-label={task} />
      <Note>This may take a few minutes. Please leave the tabs alone until it is done.</Note>
    </Section>
  );
}

/** What the sidebar shows when there is no campaign to read. */
export function Welcome({ trouble, onReady }: { trouble: Failure; onReady(state: Snapshot | Failure): void }) {
  const [task, setTask] = useState("");
  const [message, setMessage] = useState("");
  const [mended, setMended] = useState<{ snapshot: Snapshot; notes: string[] }>();

  async function setUp(game: string, sample: boolean, mayLoseFigures: boolean, edition: EditionValues = {}) {
    setMessage("");
    setTask(game ? "Setting up the tabs…" : "Mending the tabs…");
    const reply = await callServer("whetstoneSetUp", game, sample, mayLoseFigures, edition);
    setTask("");
    if (!isFailure(reply)) return reply.notes.length ? setMended(reply) : onReady(reply.snapshot);
    return reply.reason === "would lose figures" ? onReady(reply) : setMessage(reply.failure);
  }

  async function lookAgain() {
    setMessage("Reading the tabs…");
    const reply = await callServer("whetstonePoll", "");
    setMessage("");
    if (reply) onReady(reply);
  }

  function body() {
    if (task) return <Progress task={task} />;
    if (mended) return <Mended notes={mended.notes} onGoOn={() => onReady(mended.snapshot)} />;
    if (trouble.reason === "not set up")
      return <ChooseGame onChoose={({ name }, sample, edition) => setUp(name, sample, false, edition)} />;
    return <Trouble trouble={trouble} onLookAgain={lookAgain} onMend={(mayLose) => setUp("", false, mayLose)} />;
  }

  return (
    <main class="welcome">
      <h1>Whetstone</h1>
      {body()}
      <p role="status">{message}</p>
    </main>
  );
}
