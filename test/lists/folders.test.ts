import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { expect, test } from "vitest";

const ROOT = join("src", "rules", "lists");
/** Each imports only from itself and from those after it. */
const LAYERS = [".", "draft", "draft/gear", "draft/owners", "draft/lines", "exact", "common"];
const layerOf = (file) => LAYERS.indexOf(dirname(relative(ROOT, file)).replaceAll("\\", "/"));

test("the parts of the list reader import downward only, so nothing below the drafts depends on them", () => {
  const files = readdirSync(ROOT, { recursive: true }).flatMap((path) =>
    path.endsWith(".ts") ? join(ROOT, path) : [],
  );
  const imports = files.flatMap((file) =>
    [...readFileSync(file, "utf8").matchAll(/from "(\.[^"]*)"/g)].map(([, path]) => [file, join(dirname(file), path)]),
  );
  const within = imports.filter(([, target]) => target.startsWith(ROOT) && !target.endsWith("parsed-list"));
  expect(within.length).toBeGreaterThan(100);
  expect(within.filter(([file, target]) => layerOf(file) < 0 || layerOf(target) < layerOf(file))).toEqual([]);
});
