// The spreadsheets that the benchmark plays on. `scale` is each one's size, as a multiple of the usual one.
import { entriesOf, isFailure, type SaveRequest } from "../../src/protocol";
import { loadOld } from "../old-spreadsheets";
import { Rig, type RowValues } from "../rig";
import { between, heirloomName, randomSuit, roster, tntRoster, USUAL_CHARACTERS } from "./inputs";
import { checkThat } from "./measure";

const USUAL_LOG_ROWS = 2000;
const USUAL_OWN_FORMULAS = 50;
export const OWN_TAB = "Our sums";

/** Saves the requests in one call, and throws unless all of them were played. */
export function saveOrThrow(rig: Rig, requests: SaveRequest[]) {
  const report = rig.save(requests);
  const { result } = report;
  const played = result && !isFailure(result) ? entriesOf(result.answers).length : 0;
  checkThat(played === requests.length, `“${requests[0]?.command.type}” is played`);
  return report;
}

/** A random party, in which each character carries one heirloom that has a Catalog row. */
export function adndParty(scale: number): Rig {
  const { party, gear } = roster(USUAL_CHARACTERS * scale);
  const rig = Rig.start({ party, gear: withHeirlooms(gear) });
  const listing = (n: number) => ({ "Item name": heirloomName(n), "Counts as": "mace", Price: between(10, 90) });
  rig.add(
    "Catalog",
    party.map((_, n) => listing(n)),
  );
  // The first save gives every row its id.
  saveOrThrow(rig, [rig.request({ type: "passDays", day: 1, days: 1, harsh: [] })]);
  // An empty save does what onEdit would have done about the new Catalog rows.
  rig.save([]);
  return rig;
}

/** Makes each character's last item an heirloom, with any other cells that are given. */
function withHeirlooms(gear: RowValues[], cells: RowValues = {}): RowValues[] {
  let count = 0;
  return gear.map((row, n) =>
    row.Owner === gear[n + 1]?.Owner ? row : { ...row, ...cells, Item: heirloomName(count++) },
  );
}

/** That party with a long Log, and a tab of the group's own formulas. */
export function adndCampaign(scale: number): Rig {
  const rig = adndParty(scale);
  const formulas = Array.from({ length: USUAL_OWN_FORMULAS * scale }, (_, n) => [
    randomSuit(),
    `=REPAIR_COST(A${n + 1},1)`,
  ]);
  rig.spreadsheet.addTab(OWN_TAB).paste("A1", formulas, { onEdit: false });
  rig.save([]);
  saveOrThrow(rig, [rig.request({ type: "blow", who: "Delver 1" }, { typed: [1], modifier: -9 })]);
  const { When: _, ...model } = rig.rows("Log").at(-1) as RowValues;
  // The Log is filled with copies of the blow. Their numbers are negative, so the blow stays the latest entry and can
  // still be undone.
  const older = (n: number) => ({
    ...model,
    Record: String(model.Record).replace(/^\S+/, `old${n}`).replace('"number":2', `"number":${-n}`),
  });
  rig.add(
    "Log",
    Array.from({ length: USUAL_LOG_ROWS * scale - 2 }, (_, n) => older(n)),
  );
  return rig;
}

export function tntParty(scale: number): Rig {
  const rig = Rig.start({ game: "Tnt", ...tntRoster(USUAL_CHARACTERS * scale) });
  // The first save gives every row its id.
  saveOrThrow(rig, [rig.request({ type: "strike", who: "Delver 1", damage: 30 })]);
  return rig;
}

/** A spreadsheet of layout version 1, where an heirloom's figures are on its Gear row. */
export function version1Party(scale: number): Rig {
  const rig = loadOld("version-1-played");
  const { party, gear } = roster(USUAL_CHARACTERS * scale);
  rig.add("Party", party);
  rig.add("Gear", withHeirlooms(gear, { "Counts as": "mace" }));
  return rig;
}

export function version2Party(scale: number): Rig {
  const rig = loadOld("version-2-lived-in-adnd");
  const { party, gear } = roster(USUAL_CHARACTERS * scale);
  rig.add("Party", party);
  rig.add("Gear", gear);
  // A roll leaves the upgrade waiting, and gives every row its id.
  saveOrThrow(rig, [rig.request({ type: "blow", who: "Delver 1" })]);
  return rig;
}
