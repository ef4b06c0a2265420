// Works out what a line of Add foes would add, with the importer's own previews.
import { Refusal } from "../../src/rules/basics/refusal";
import type { CampaignEditor } from "../../src/rules/campaign/editor";
import { checkProtection } from "../../src/rules/commands/import";
import { parseFoes } from "../../src/rules/lists/foes";
import { describeFigures, describeKeeping, differs, previewFigures } from "./figures";
import { importablesIn, previewItem } from "./item-preview";

export function previewFoes(editor: CampaignEditor, line: string) {
  const list = parseFoes(line, editor.catalog.vocabularyForLists());
  // A foe keeps even what the game has no rule for, since it may be looted.
  const items = importablesIn(list).map((source) => {
    const isPlainItem = source.parsed && !editor.catalog.settle(source.parsed).doubt;
    return { source, preview: previewItem(editor, source, isPlainItem ? { isTicked: true } : {}) };
  });
  const questions = items.flatMap(({ preview }) => (preview?.status === "question" ? preview : []));
  const problems = [...(list.problem ? [list.problem] : []), ...questions.map(({ told }) => told)];

  const groups = list.owners.map((owner) => {
    const gear = items.flatMap(({ source, preview }) =>
      source.owner === owner.name && preview?.status === "new" ? preview : [],
    );
    const pieces = gear.flatMap((each) => each.pieces);
    const { boxes, stats, statedProtection: protection } = previewFigures(editor, owner);
    const check = protection === undefined ? undefined : checkProtection(editor.copy(), stats, pieces, protection);
    problems.push(...boxes.flatMap(({ problem }) => problem ?? []));
    let figures = describeFigures(boxes);
    if (check?.toKeep instanceof Refusal) problems.push(check.toKeep.message);
    else if (check && differs(check)) figures += ` (${describeKeeping(editor.game, check.toKeep)})`;
    const things = gear.map(({ told, place }) => (place ? `${told} (${place})` : told));
    return {
      members: owner.members,
      description: [figures, ...things].filter(Boolean).join(", "),
      foes: owner.members.map((name) => ({ name, stats, gear: pieces, protection })),
    };
  });
  const unused = items.flatMap(({ source, preview }) => (!preview || preview.status === "offered" ? source.text : []));
  return {
    groups,
    unused: [...new Set(unused)],
    /** The line cannot be added until there are none. */
    problems: [...new Set(problems)],
    doubtful: questions.flatMap(({ doubtful }) => doubtful ?? []),
  };
}
