import { unlessRefused } from "../../src/rules/basics/refusal";
import { joinCounted } from "../../src/rules/basics/words";
import { inCoins } from "../../src/rules/campaign/coins";
import type { CampaignEditor } from "../../src/rules/campaign/editor";
import { nameOf } from "../../src/rules/campaign/editor";
import type { LogEntry } from "../../src/rules/campaign/log";
import { charactersOn } from "../../src/rules/campaign/sides";
import type { CharacterStatus, ItemReport } from "../../src/rules/campaign/status";
import { characterStatus } from "../../src/rules/campaign/status";
import { displayName } from "../../src/rules/commands/describe";
import { remindersOf, type ShownReminder } from "../fight/alike-reminders";
import { type StoryLine, storyOf } from "./story";

/** A space of no width breaks a mention, a link or an emoji code, and cannot be seen. */
const BREAK = "\u200b";

/** Text that no chat will take for formatting. */
function escapeForChat(text: string): string {
  return text
    .replace(/\s+/g, " ")
    .replace(/[\\*_`~|[\]<>&$]/g, "\\$&")
    .replace(/[@#:](?=\S)|\.(?=\p{L})/gu, `$&${BREAK}`);
}

const listItem = ({ who, text }: StoryLine) => `- ${who && `**${escapeForChat(who)}**: `}${escapeForChat(text)}.`;

/** How a character stands. Sound gear that they have with them goes without saying. */
function statusLine(editor: CampaignEditor, status: CharacterStatus, reminders: ShownReminder[]): string {
  const { character, vitals, bill, gear, problems } = status;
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
    ...reminders.flatMap(({ who, text, isJoined }) => (who === nameOf(character) && !isJoined ? text : [])),
    problems.length && "Some of this could not be counted",
  ];
  return listItem({ who: nameOf(character), text: facts.filter(Boolean).join(". ") });
}

/** The story of these entries, oldest first and net of what was undone, and then how the party stands. */
export function recap(editor: CampaignEditor, entries: LogEntry[], undone: Set<string>): string {
  const story = storyOf(editor, entries, undone).map(listItem);
  const statuses = charactersOn(editor, "party").map((character) => characterStatus(editor, character));
  const reminders = remindersOf(statuses);
  return [
    "**What happened**",
    ...(story.length ? story : ["- No gear was harmed."]),
    "",
    "**The party now**",
    ...statuses.map((status) => statusLine(editor, status, reminders)),
    ...reminders.filter(({ isJoined }) => isJoined).map(listItem),
  ].join("\n");
}
