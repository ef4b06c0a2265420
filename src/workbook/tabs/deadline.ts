// Google kills a simple trigger after 30 seconds. So a run says how long it has, and no step is begun that it might not
// finish. The script is loaded afresh for each run, which starts with no deadline.
import { refuse } from "../../rules/basics/refusal";

/** What each step may take on a slow Google, in milliseconds. */
export const SLOW_MS = {
  /** A whole save of one pick, from taking the lock to letting it go. */
  save: 14_000,
  /** Reading the largest tab that the limits allow, and ending the run. */
  read: 4500,
  /** Writing a plan, reading it back and marking it finished. */
  commit: 5000,
  logRow: 1200,
  /** One replacement of text with the searches around it, and putting the names back. */
  replacement: 5000,
};

let deadline = Infinity;

export function setTimeLeft(milliseconds: number): void {
  deadline = Date.now() + milliseconds;
}

export const timeLeft = () => deadline - Date.now();

export const hasTimeFor = (milliseconds: number) => timeLeft() >= milliseconds;

/** Stopping is safe wherever dying is, and leaves the run time to free the lock and say so. */
export function requireTime(milliseconds: number): void {
  if (!hasTimeFor(milliseconds))
    refuse("busy", "Google is slow just now. The next pick, or any open sidebar, will finish this.");
}
