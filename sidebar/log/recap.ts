import { unlessRefused } from "../../src/rules/basics/refusal";
import { joinCounted } from "../../src/rules/basics/words";
import type { Row } from "../../src/rules/campaign/campaign";
import { inCoins } from "../../src/rules/campaign/coins";
import type { CampaignEditor } from "../../src/rules/campaign/editor";
import { nameOf } from "../../src/rules/campaign/editor";
import type { LogEntry } from "../../src/rules/campaign/log";
import { charactersOn } from "../../src/rules/campaign/sides";
import type { ItemReport } from "../../src/rules/campaign/status";
import { characterStatus } from "../../src/rules/campaign/status";
import { displayName } from "../../src/rules/commands/describe";
import { storyOf } from "./story";

/** A space of no width breaks a mention, a link or an emoji code, and cannot be seen. */
const BREAK = "\u200b";

/** Text that no chat will take for formatting. */
function escapeForChat(text: string): string {
  return text
    .replace(/\s+/g, " ")
    .replace(/[\\*_`~|[\]<>&$]/g, "\\$&")
    .replace(/[@#:](?=\S)|\.(?=\p{L})/gu, `$&${BREAK}`);
}

/** How a character stands. Sound gear that they have with them goes without saying. */
function statusLine(editor: CampaignEditor, character: Row): string {
  const { vitals, bill, gear, reminders, problems } = characterStatus(editor, character);
  const isStored = ({ row }: ItemReport) => unlessRefused(() => editor.placeOf(row)) === "stored";
  const namesOf = (reports: ItemReport[]) => joinCounted(reports.map(({ row }) => displayName(editor, row)));
  const hasWear = ({ status }: ItemReport) =>
    status && (status.grade === "gone" || (status.grade !== "sound" && status.wearLeft < status.capacity));
  const worn = namesOf(gear.filter((report) => !isStored(report) && hasWear(report)));
  const stored = namesOf(gear.filter(isStored));
  const facts = [
    vitals.map(({ label, value }) => `${label} ${value}`).join(", "),
    worn && `Damaged: ${worn}`,
    stored && `Stored: ${stored}`,
    bill && `Repairs: ${inCoins(editor.game, bill)}`,
    ...reminders.map(({ text }) => text),
    problems.length && "Some of this could not be counted",
  ];
  return `- **${escapeForChat(nameOf(character))}**: ${escapeForChat(facts.filter(Boolean).join(". "))}.`;
}

/** The story of these entries, oldest first and net of what was undone, and then how the party stands. */
export function recap(editor: CampaignEditor, entries: LogEntry[], undone: Set<string>): string {
  const story = storyOf(editor, entries, undone).map(
    ({ who, text }) => `- ${who && `**${escapeForChat(who)}**: `}${escapeForChat(text)}.`,
  );
  const party = charactersOn(editor, "party").map((character) => statusLine(editor, character));
  return [
    "**What happened**",
    ...(story.length ? story : ["- No gear was harmed."]),
    "",
    "**The party now**",
    ...party,
  ].join("\n");
}
