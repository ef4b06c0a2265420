import type { Execution, MenuData } from "../execution";
import { outputLinks } from "./html";
import { checkParameters, createEnum, createService, hiddenLinks } from "./service";

type Ui = GoogleAppsScript.Base.Ui;

const menuLinks = hiddenLinks<MenuData>();

function createMenu(execution: Execution, caption: string): GoogleAppsScript.Base.Menu {
  const record: MenuData = { caption, items: [] };
  const add = (item: MenuData["items"][number]) => {
    record.items.push(item);
    return self;
  };
  const self: GoogleAppsScript.Base.Menu = createService<typeof self>(execution, "Menu", {
    addItem: (caption, functionName) => add({ caption, functionName }),
    addSeparator: () => add("separator"),
    addSubMenu: (submenu) => add(menuLinks.of(submenu)),
    addToUi: () => void execution.ui.menus.push(record),
  });
  return menuLinks.link(self, record);
}

export function createUi(execution: Execution): Ui {
  if (execution.mode === "CUSTOM_FUNCTION") throw new Error("Cannot call SpreadsheetApp.getUi() from this context.");
  const Button = createEnum<Ui["Button"]>("Button", "OK");
  return createService<Ui>(execution, "Ui", {
    Button,
    ButtonSet: createEnum("ButtonSet", "OK"),
    createMenu: (caption) => createMenu(execution, caption),
    alert(title: string, text?: unknown, buttons?: unknown) {
      execution.requireAuthMode("LIMITED", "FULL");
      checkParameters(typeof text === "string" && buttons === "OK");
      execution.ui.alerts.push({ title, text });
      // A dialog suspends the script, and Google releases its locks when that happens.
      execution.releaseLock();
      return Button.OK;
    },
    showModalDialog(output, title) {
      execution.requireAuthMode("FULL");
      execution.ui.dialog = { ...outputLinks.of(output), title };
    },
    showSidebar(output) {
      execution.requireAuthMode("FULL");
      execution.ui.sidebar = { ...outputLinks.of(output) };
    },
  });
}
