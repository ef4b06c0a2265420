// An owner's figures as the preview shows them, once what the user has typed is taken in.
import { parseOrRefuse, wholeNumber } from "../../src/rules/basics/cell-types";
import { isBlank } from "../../src/rules/basics/cells";
import { catchRefusal, Refusal, refuse } from "../../src/rules/basics/refusal";
import { capitalize, joinList, quote } from "../../src/rules/basics/words";
import type { Cells } from "../../src/rules/campaign/campaign";
import type { CampaignEditor } from "../../src/rules/campaign/editor";
import type { Game } from "../../src/rules/campaign/game";
import { parseStats } from "../../src/rules/commands/characters";
import type { ProtectionCheck } from "../../src/rules/commands/import";
import { STATED_PROTECTION, statisticsOf } from "../../src/rules/lists/common/statistics";
import type { ListedOwner } from "../../src/rules/lists/parsed-list";

export interface FigurePreview {
  header: string;
  label: string;
  /** What its box holds. */
  text: string;
  /** Why it cannot be used. */
  problem?: string;
}

export interface Figures {
  /** One for each figure that a list can give, blank or not. */
  boxes: FigurePreview[];
  /** Those that can be written to a Party row. */
  stats: Cells;
  statedProtection?: number;
}

const PROTECTION = wholeNumber(-20, 100_000);

export const protectionLabel = ({ vocabulary }: Game) => vocabulary.protectionLabels[0] ?? "";

/** `typed` holds what the user has put in place of the list's figures, by header. */
export function previewFigures(
  editor: CampaignEditor,
  owner: ListedOwner,
  typed: Record<string, string> = {},
): Figures {
  const figures: Figures = { boxes: [], stats: {} };
  for (const header of statisticsOf(editor.game.vocabulary).flatMap(({ column }) => column ?? [])) {
    const label = header === STATED_PROTECTION ? capitalize(protectionLabel(editor.game)) : header;
    const text = typed[header] ?? String(owner.stats[header] ?? owner.unreadStats[header] ?? "");
    const problem = catchRefusal(
      () => {
        if (isBlank(text)) return undefined;
        if (text === owner.unreadStats[header])
          refuse("bad input", `${label} is ${quote(text)}. Write a plain figure.`);
        if (header === STATED_PROTECTION) figures.statedProtection = parseOrRefuse(PROTECTION, text, label);
        else Object.assign(figures.stats, parseStats(editor, { [header]: text }));
        return undefined;
      },
      ({ message }) => message,
    );
    figures.boxes.push({ header, label, text, problem });
  }
  return figures;
}

/** "Gold 40, Dexterity 16". */
export const describeFigures = (boxes: FigurePreview[]) =>
  boxes.flatMap(({ label, text, problem }) => (isBlank(text) || problem ? [] : `${label} ${text}`)).join(", ");

export const differs = ({ toKeep }: ProtectionCheck) => toKeep instanceof Refusal || Object.keys(toKeep).length > 0;

/** "Other AC bonus 2": what keeping a stated figure writes, less any hidden bookkeeping. */
export function describeKeeping({ partyColumns }: Game, cells: Cells): string {
  const shown = partyColumns.filter(({ header, hidden }) => header in cells && !hidden);
  return joinList(shown.map(({ header }) => `${header} ${cells[header]}`));
}
