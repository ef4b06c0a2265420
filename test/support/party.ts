import { Rig } from "../../scripts/rig";

/** One character, Odo, with this gear: names, or rows. `go` sends a command for him with typed dice, and gives what he is told. */
export function odo(gear, { stats = {}, others = [], ...start } = {}) {
  const rows = gear.map((row) => ({ Owner: "Odo", ...(typeof row === "string" ? { Item: row } : row) }));
  const rig = Rig.start({ party: [{ Name: "Odo", ...stats }, ...others], gear: rows, ...start });
  const id = (item, owner = "Odo") => rig.idOf(owner, item);
  function send(type, { item, typed, modifier, ...fields } = {}) {
    return rig.send({ type, who: "Odo", ...(item && { item: id(item) }), ...fields }, { typed, modifier });
  }
  function go(type, fields) {
    const { entry, refusal } = send(type, fields);
    return refusal ? `Refused: ${refusal}` : entry.result;
  }
  const computed = (tab, where) => {
    rig.spreadsheet.compute();
    return rig.row(tab, where);
  };
  return {
    rig,
    id,
    send,
    go,
    row: (Item) => computed("Gear", { Item }),
    member: (Name = "Odo") => computed("Party", { Name }),
  };
}

/** The cells that people and commands write, for showing that nothing changed. */
export function facts(rig) {
  const { party, gear, rules } = rig.snapshot().campaign;
  return [party, gear, rules].map(({ rows }) => rows.map(({ cells: { Id, ...cells } }) => cells));
}

/** Each character's name, with the text that PLAY_STATUS gives their row on the Play tab. */
export function playStatuses(rig) {
  rig.spreadsheet.compute();
  const [header, ...rows] = rig.spreadsheet.tab("Whetstone Journal").values();
  const column = header.indexOf("Name on Play");
  return rows.map((cells) => cells.slice(column, column + 2)).filter(([name]) => name);
}
