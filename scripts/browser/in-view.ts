import type { Locator } from "playwright-core";

/** Whether a click in the middle of each of these would reach it, with no scrolling. Each must match something. */
export async function areInView(...locators: Locator[]): Promise<boolean> {
  const reachable = locators.map((locator) =>
    locator.evaluateAll(
      (elements) =>
        elements.length > 0 &&
        elements.every((element) => {
          const { x, y, width, height } = element.getBoundingClientRect();
          return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
        }),
    ),
  );
  return (await Promise.all(reachable)).every(Boolean);
}
