import { isBlank } from "../../src/rules/basics/cells";
import { unlessRefused } from "../../src/rules/basics/refusal";
import type { Row } from "../../src/rules/campaign/campaign";
import type { CampaignEditor } from "../../src/rules/campaign/editor";
import { nameOf } from "../../src/rules/campaign/editor";
import { charactersOn } from "../../src/rules/campaign/sides";
import { breachesArmor } from "../../src/rules/tnt/blow";
import { isDown } from "../../src/rules/tnt/delver";
import { describeRound, type Melee, type Share, shareLosses, totalsOf } from "../../src/rules/tnt/melee";
import { useFightBasis } from "../fight/state";
import { Paged } from "../parts/blocks";
import { CharacterTicks } from "../parts/choices";
import { Button, Form, TextField } from "../parts/fields";
import { ShortName } from "../parts/short-name";
import { useController, useEditor } from "../session/controller";
import type { DraftMap } from "../session/drafts";
import { useDraft, useDraftMap } from "../session/drafts";

/** A round's modifier is apart from a single blow's. Its dice are in each fighter's own box. */
const TRAY = "round";

const TOTALS = { ourTotal: "Our total", theirTotal: "Their total", ourSpite: "Our spite", theirSpite: "Their spite" };
const BOXES = { hits: "share of the hits", spite: "share of the spite", dice: "dice" };

type Box = keyof typeof BOXES;
const keyOf = (box: Box, { id }: Row) => `${box} ${id}`;

const mustRoll = (editor: CampaignEditor, { character, hits }: Share) =>
  Boolean(unlessRefused(() => breachesArmor(editor, character, hits)));

/** The shares on each side that takes anything. While typed shares do not add up, the even ones stand in. */
function sharesTaken(editor: CampaignEditor, melee: Melee): Share[] {
  const even = { ...melee, fighters: melee.fighters.map(({ who }) => ({ who })) };
  const losses = unlessRefused(() => shareLosses(editor, melee)) ?? unlessRefused(() => shareLosses(editor, even));
  return Object.values(losses ?? {}).flatMap(({ hits, spite, shares }) => (hits || spite ? shares : []));
}

function ShareLine({ share, typed }: { share: Share; typed: DraftMap<string> }) {
  const editor = useEditor();
  const { character } = share;
  const name = nameOf(character);
  const field = (box: Box, hint: string | number) => (
    <TextField
      bare
      label={`${name}'s ${BOXES[box]}`}
      hint={String(hint)}
      value={typed.get(keyOf(box, character)) ?? ""}
      onInput={(text) => typed.set(keyOf(box, character), text)}
    />
  );
  const hasDiceBox = mustRoll(editor, share) || !isBlank(typed.get(keyOf("dice", character)));
  return (
    <div class="share">
      <ShortName name={name} />
      {field("hits", share.hits)}
      {field("spite", share.spite)}
      {hasDiceBox ? field("dice", "2d6") : <small>no roll</small>}
    </div>
  );
}

/** Each fighter's share, and a box for the dice of each who must roll. */
function Shares({ shares, typed }: { shares: Share[]; typed: DraftMap<string> }) {
  const controller = useController();
  if (!shares.length) return <small>Type both totals to see who takes hits, and who rolls.</small>;
  return (
    <div class="shares">
      <div class="share">
        <span />
        <small>Hits</small>
        <small>Spite</small>
        <small>Dice, or total</small>
      </div>
      <Paged items={shares}>{(share) => <ShareLine key={share.character.id} share={share} typed={typed} />}</Paged>
      <div class="beside-label">
        <TextField
          label="Modifier, these rolls"
          hint="0"
          value={controller.tray(TRAY).modifier}
          onInput={(modifier) => controller.setTray(TRAY, { modifier })}
        />
      </div>
    </div>
  );
}

/** What the round's button says will happen. A total that was typed as a sum is shown added up. */
function describePlay(editor: CampaignEditor, melee: Melee): string {
  if (isBlank(melee.ourTotal) || isBlank(melee.theirTotal)) return "type both totals; a sum will do";
  const losses = unlessRefused(() => shareLosses(editor, melee));
  return losses ? `${totalsOf(melee).join(" to ")}: ${describeRound(losses)}` : "press to see what is wrong";
}

/** Two totals and Enter play a whole round. */
export function MeleeRound() {
  const controller = useController();
  const { editor } = controller.session;
  const basis = useFightBasis();
  /** The totals, the spite, and any shares and dice. They last for one round. */
  const typed = useDraftMap<string>("round", basis);
  const ticks = useDraftMap<boolean>("in the melee", basis);
  const [drawer, setDrawer] = useDraft<"" | "fighters" | "shares">("round's drawer", "");
  const able = charactersOn(editor, "party", "foe").filter(
    (character) => !unlessRefused(() => isDown(editor, character)),
  );
  const isIn = ({ id }: Row) => ticks.get(id) ?? true;
  const text = (key: string) => typed.get(key) ?? "";
  const melee = {
    ourTotal: text("ourTotal"),
    theirTotal: text("theirTotal"),
    ourSpite: text("ourSpite"),
    theirSpite: text("theirSpite"),
    fighters: able.filter(isIn).map((character) => ({
      who: nameOf(character),
      hits: text(keyOf("hits", character)),
      spite: text(keyOf("spite", character)),
      dice: text(keyOf("dice", character)),
    })),
  };
  const shares = sharesTaken(editor, melee);
  const rollCount = shares.filter((share) => mustRoll(editor, share)).length;
  const field = (key: keyof typeof TOTALS, hint?: string) => (
    <TextField label={TOTALS[key]} hint={hint} value={text(key)} onInput={(value) => typed.set(key, value)} />
  );
  const toggle = (which: typeof drawer, label: string) => (
    <Button look="quiet" expanded={drawer === which} onPress={() => setDrawer(drawer === which ? "" : which)}>
      {label}
    </Button>
  );
  function play() {
    controller.roll({ type: "meleeRound", ...melee }, TRAY, () => {
      typed.clear();
      // The next round starts with the first total, so a referee at the keyboard need only type.
      if (document.activeElement?.matches(".totals input, .shares input"))
        document.querySelector<HTMLElement>(".totals input")?.focus();
    });
  }
  return (
    <Form onSubmit={play}>
      <div class="totals">
        {field("ourTotal")}
        {field("theirTotal")}
        {field("ourSpite", "0")}
        {field("theirSpite", "0")}
      </div>
      <button type="submit" class="button roll primary">
        <b>Play the round</b> <small>{describePlay(editor, melee)}</small>
      </button>
      <div class="links">
        {toggle("fighters", `In the melee: ${melee.fighters.length}/${able.length}`)}
        {toggle("shares", `Shares and dice${rollCount ? ` (${rollCount})` : ""}`)}
      </div>
      {drawer === "fighters" && (
        <CharacterTicks legend="Who is in the melee" characters={able} isOn={isIn} ticks={ticks} />
      )}
      {drawer === "shares" && <Shares shares={shares} typed={typed} />}
    </Form>
  );
}
