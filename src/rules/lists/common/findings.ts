// What a reader hands back. Each step returns findings, and `assembleList` puts them together.
import type { ParsedItem } from "../../names/parsed-item";
import type { Statistic } from "../../names/vocabulary";

export type Finding =
  /** The owner is a character, even with no gear. */
  | { kind: "character" }
  | { kind: "item"; parsed: ParsedItem }
  /** `text` is the figure alone, and `written` has its label too. */
  | { kind: "figure"; statistic: Statistic; text: string; written: string }
  | { kind: "unused"; text: string; why: string; mayBeGear?: boolean }
  /** A line of a draft that is taken to be about the owner. */
  | { kind: "line"; text: string };

/** A finding, with whose it is and its row. A blank owner is nobody. */
export type OwnedFinding = Finding & { owner: string; row: number };

export const itemFinding = (parsed: ParsedItem) => ({ kind: "item", parsed }) as const;

export const figureFinding = (statistic: Statistic, text: string, written = text) =>
  ({ kind: "figure", statistic, text, written }) as const;

export const unusedFinding = (text: string, why: string, mayBeGear = false) =>
  ({ kind: "unused", text, why, ...(mayBeGear && { mayBeGear }) }) as const;

/** The words that a finding was made from. */
export function wordsOf(finding: Finding): string {
  if (finding.kind === "item") return finding.parsed.text;
  if (finding.kind === "figure") return finding.written;
  return finding.kind === "unused" ? finding.text : "";
}

export const ownedBy = <T extends Finding>(owner: string, row: number, findings: T[]) =>
  findings.map((finding) => ({ ...finding, owner, row }));
