import type { Locator } from "playwright-core";

/** Clicks an element, or types or picks `text` in it, and returns the milliseconds until the frame that shows the effect ends. */
export function timeEvent(target: Locator, text?: string): Promise<number> {
  return target.first().evaluate(async (element, typed) => {
    const before = document.body.innerHTML;
    const eventName = element instanceof HTMLSelectElement ? "change" : "input";
    const start = performance.now();
    if (typed === undefined) (element as HTMLElement).click();
    else Object.assign(element, { value: typed }).dispatchEvent(new Event(eventName, { bubbles: true }));
    await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
    const time = performance.now() - start;
    if (document.body.innerHTML === before) throw new Error("Nothing had changed by the next frame.");
    if (document.querySelector(".card.refused")) throw new Error(document.querySelector(".card")?.textContent ?? "");
    return time;
  }, text);
}
