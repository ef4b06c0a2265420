import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { isBlank } from "../../src/rules/basics/cells";
import { refuse } from "../../src/rules/basics/refusal";
import { joinList, quote } from "../../src/rules/basics/words";
import { LINE_BREAK } from "../../src/rules/lists/foes";
import { panelsOf } from "../games";
import { previewFoes } from "../import/foes";
import { titleOf } from "../import/owner-card";
import { Drawer } from "../parts/blocks";
import { Button, Form, TextField } from "../parts/fields";
import { SettleText } from "../parts/settle";
import { useController } from "../session/controller";
import { useDraft } from "../session/drafts";

/** It shows what it has understood as the line is typed, and stays open after a line is added, ready for the next. */
export function AddFoes({ onDone }: { onDone(): void }) {
  const controller = useController();
  const { editor } = controller.session;
  const [line, setLine] = useDraft("new foes", "");
  const [tried, setTried] = useDraft("tried foes", "");
  const { groups, unused, problems, doubtful } = useMemo(() => previewFoes(editor, line), [editor, line]);
  const understood = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => understood.current?.scrollIntoView({ block: "nearest" }), [line]);

  function add(written: string) {
    setLine(written);
    setTried(written);
    if (isBlank(written)) return onDone();
    controller.showingRefusal(() => {
      // The Catalog may have gained a row since this was drawn.
      const preview = previewFoes(controller.session.editor, written);
      if (preview.problems[0]) refuse("bad input", preview.problems[0]);
      const foes = preview.groups.flatMap((group) => group.foes);
      controller.act({ type: "addFoes", foes, unused: preview.unused }, () => setLine(""));
    });
  }
  return (
    <Drawer>
      <Form look="row" onSubmit={() => add(line)}>
        <TextField
          label="A foe or a group, and their gear"
          hint={panelsOf(editor.game).examples.foes}
          value={line}
          onInput={setLine}
          lineBreak={LINE_BREAK}
          focused
        />
        <Button look="primary">{isBlank(line) ? "Done" : "Add"}</Button>
      </Form>
      <div class="understood" role="status" aria-label="Understood" ref={understood}>
        {groups.map(({ members, description }) => (
          <p key={members[0]}>
            <b>{titleOf(members)}</b>
            {description && `: ${description}`}
          </p>
        ))}
        {unused.length > 0 && <p class="unused">Not used: {joinList(unused.map(quote))}</p>}
        {problems[0] && line !== tried && <p class="unused">{problems[0]}</p>}
      </div>
      {line === tried && <SettleText text={line} items={doubtful} retry={add} />}
    </Drawer>
  );
}
