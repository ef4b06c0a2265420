import type { Failure, Server } from "../../src/protocol";
import { explainGoogle } from "../../src/troubles";

type Runner = {
  withSuccessHandler(handler: (reply: string) => void): Runner;
  withFailureHandler(handler: (error: Error) => void): Runner;
} & Record<keyof Server, (args: string) => void>;

declare const google: { script: { run: Runner } };

const MINUTE = 60_000;

/**
 * How long to wait for a reply. A minute is longer than the wait for the lock and the slowest save together.
 * Set-up can be far slower, and so can a save of nothing, which may upgrade the tabs. They are waited for until after
 * the six minutes at which Google ends any run.
 */
function patienceFor(name: keyof Server, [, requests]: unknown[]): number {
  const mayUpgrade = name === "whetstoneSetUp" || (Array.isArray(requests) && requests.length === 0);
  return mayUpgrade ? 7 * MINUTE : MINUTE;
}

/** A failure on Google's side comes back as trouble too, in plain words. */
export function callServer<Name extends keyof Server>(
  name: Name,
  ...args: Parameters<Server[Name]>
): Promise<ReturnType<Server[Name]> | Failure> {
  return new Promise((resolve) => {
    const reject = ({ message }: Error) => resolve({ failure: explainGoogle(message), reason: "google" });
    setTimeout(reject, patienceFor(name, args), new Error("The connection timed out."));
    google.script.run
      .withSuccessHandler((reply) => resolve(JSON.parse(reply)))
      .withFailureHandler(reject)
      [name](JSON.stringify(args));
  });
}
