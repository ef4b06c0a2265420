import type { Failure } from "../protocol";
import { catchRefusal } from "../rules/basics/refusal";
import { explainOwnError, isGoogleError } from "../troubles";

/** Only Google's errors are left to reach the caller as errors, so it is right to blame those on Google. */
export function orFailure<T>(work: () => T): T | Failure {
  try {
    return catchRefusal(work, ({ message, reason }) => ({ failure: message, reason }));
  } catch (error) {
    if (isGoogleError(error)) throw error;
    return { failure: explainOwnError(error), reason: "own fault" };
  }
}
