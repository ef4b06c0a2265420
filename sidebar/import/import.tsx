import { useMemo, useState } from "preact/hooks";
import { isFailure } from "../../src/protocol";
import type { Cell } from "../../src/rules/basics/cells";
import { pasteProblem, splitPasted } from "../../src/rules/lists/pasted";
import { parseList } from "../../src/rules/lists/read";
import { panelsOf } from "../games";
import { Note, Section } from "../parts/blocks";
import { Button } from "../parts/fields";
import { useController } from "../session/controller";
import { useDraft, useDraftMap } from "../session/drafts";
import { callServer } from "../session/server";
import { Columns } from "./columns";
import { Review } from "./review";

export function Import() {
  const { game, catalog } = useController().session.editor;
  const vocabulary = catalog.vocabularyForLists();
  const [text, setText] = useDraft("pasted list", "");
  const [selection, setSelection] = useDraft<{ name: string; top: number; cells: Cell[][] } | undefined>(
    "selected list",
    undefined,
  );
  const [pastes, setPastes] = useDraft("lists pasted", 0);
  const [progress, setProgress] = useState("");
  const [refusal, setRefusal] = useState<string>();
  const listId = selection?.name ?? String(pastes);
  const picks = useDraftMap<string>("roles of columns", listId);
  const list = useMemo(() => {
    if (!selection && !text.trim()) return undefined;
    return parseList(selection?.cells ?? splitPasted(text, vocabulary), vocabulary, picks.values);
  }, [selection, text, vocabulary, picks.values]);

  async function readSelection() {
    setProgress("Reading the selection…");
    const reply = await callServer("whetstoneSelection");
    setProgress(isFailure(reply) ? reply.failure : `Read ${reply.name}. Its cells are never changed.`);
    if (isFailure(reply)) return;
    setRefusal(undefined);
    setSelection(reply);
    setText("");
  }

  /** Even to show a huge text would freeze the page, so it never reaches the box. */
  function checkPaste(event: ClipboardEvent & { currentTarget: HTMLTextAreaElement }) {
    const problem = pasteProblem(event.clipboardData?.getData("text") ?? "");
    const { selectionStart, selectionEnd } = event.currentTarget;
    if (problem) event.preventDefault();
    else if (selectionEnd - selectionStart === text.length) setPastes(pastes + 1);
    setRefusal(problem);
  }

  function type(box: HTMLTextAreaElement) {
    const problem = pasteProblem(box.value);
    setRefusal(problem);
    if (problem) {
      box.value = text;
      return;
    }
    setText(box.value);
    setSelection(undefined);
    setProgress("");
  }

  return (
    <>
      <Section title="Bring in your own list">
        <Button onPress={readSelection}>Read the selected cells</Button>
        <label class="field">
          <span class="label">Or paste a table, sheets or stat blocks</span>
          <textarea
            rows={3}
            value={text}
            placeholder={panelsOf(game).examples.list}
            onPaste={checkPaste}
            onInput={(event) => type(event.currentTarget)}
          />
        </label>
        <div role="status">
          {progress && <Note>{progress}</Note>}
          {refusal && <Note look="problem">{refusal}</Note>}
          {list?.problem && <Note look="problem">{list.problem}</Note>}
        </div>
      </Section>
      {list && <Columns columns={list.columns} onPick={picks.set} />}
      {list && !list.problem && <Review list={list} top={selection?.top ?? 1} listId={listId} />}
    </>
  );
}
