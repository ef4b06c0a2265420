import { Refusal } from "./rules/basics/refusal";

export const VIEW_ONLY =
  "You may look at this spreadsheet but not change it. Ask its owner to make you an editor, and to leave Whetstone's tabs unprotected.";

const CURES: [RegExp, string][] = [
  [
    /PERMISSION_DENIED|authori[sz]ation is required/i,
    "Google has mixed up your accounts, as it does when several are signed in. Open this spreadsheet in a private window, or sign out of the others.",
  ],
  [
    /permission to call|required permissions|scopes/i,
    "Whetstone lacks a permission. Choose Whetstone > Open the sidebar, and tick both boxes on Google's consent screen.",
  ],
  [
    /protected (cell|object)/i,
    "A part of Whetstone's tabs is protected from you. Ask the spreadsheet's owner to open it, or to do this for you.",
  ],
  [/permission to (access|edit|perform)|read.only/i, VIEW_ONLY],
  [
    /too many|quota|rate limit|exceeded maximum/i,
    "Google is limiting how much scripts may do just now. Wait a minute; if it is a daily limit, it lifts within a day.",
  ],
  [/network|connection|HTTP 0|failed to fetch|offline/i, "Google cannot be reached. Check your connection."],
];

/** One of Google's errors, in plain words with the cure. */
export function explainGoogle(message: string): string {
  return (
    CURES.find(([pattern]) => pattern.test(message))?.[1] ??
    `Google could not finish, which usually passes. Its words: ${message}`
  );
}

/** The language itself throws these, so they come from a mistake in Whetstone. Google's services throw others. */
const OWN_ERRORS = ["TypeError", "RangeError", "ReferenceError", "SyntaxError"];

export const isGoogleError = (error: unknown): error is Error =>
  !(error instanceof Refusal) && !OWN_ERRORS.includes((error as Error).name);

export const explainOwnError = (error: unknown) =>
  `Whetstone ran into a fault of its own, and did not do this. Please report it, with these words: ${error}`;
