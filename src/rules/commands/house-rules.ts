import * as v from "valibot";
import { parseOrRefuse, toSettingCell } from "../basics/cell-types";
import { isBlank } from "../basics/cells";
import { refuse, unlessRefused } from "../basics/refusal";
import { cellSchema } from "../basics/schemas";
import { joinList, quote } from "../basics/words";
import { defineCommand } from "../campaign/command";
import { formatSetting, unchangedCell } from "../campaign/settings";

/** Changes settings on the Rules tab, by name. A town's prices are kept there, so every tab and formula follows them. */
export const setSettings = defineCommand({ values: v.record(v.string(), cellSchema) }, ({ editor }, { values }) => {
  const { game } = editor;
  const changed = Object.entries(values).flatMap(([name, typed]) => {
    const setting =
      game.settings.find((each) => each.name === name) ?? refuse("bad input", `${game.name} has no ${quote(name)}.`);
    const usual = editor.settings.defaultOf(setting);
    const value = isBlank(typed) ? usual : parseOrRefuse(setting.cellType, typed, name);
    if (value === unlessRefused(() => editor.settings.get(setting))) return [];
    editor.writeSetting(setting, value === usual ? unchangedCell(setting) : toSettingCell(value));
    return `${name} is ${formatSetting(setting, value)}`;
  });
  if (!changed.length) refuse("not allowed", "That changes no setting.");
  return { who: "", what: "Change settings", headline: joinList(changed), tone: "plain" };
});
