import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { nodeScript } from "../../playground/google/node-script";
import { bundleScript } from "../../scripts/bundle";

const here = (file) => JSON.stringify(fileURLToPath(new URL(file, import.meta.url)));

/** The only two edits that adding a game takes: an import and an entry in each list. */
const EDITS = [
  {
    file: /rules.games\.ts$/,
    after: "const REGISTERED = [ADND, TNT",
    add: ", DUELS",
    from: `{ DUELS } from ${here("rules")}`,
  },
  {
    file: /sidebar.games\.ts$/,
    after: "Tnt: TNT_PANELS",
    add: ", Duels: DUELS_PANELS",
    from: `{ DUELS_PANELS } from ${here("panels")}`,
  },
];

/** A file's text as it would be with the third game registered. */
export function readWithThirdGame(path) {
  const text = readFileSync(path, "utf8");
  const edit = EDITS.find(({ file }) => file.test(path));
  return edit ? `import ${edit.from};\n${text.replace(edit.after, edit.after + edit.add)}` : text;
}

/** Whetstone's whole bundle, with the third game registered in it. */
export async function scriptWithThirdGame() {
  function setup({ onLoad }) {
    for (const { file } of EDITS)
      onLoad({ filter: file }, ({ path }) => ({ contents: readWithThirdGame(path), loader: "ts" }));
  }
  return nodeScript(await bundleScript([{ name: "third game", setup }]));
}
