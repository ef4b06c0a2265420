import { cached } from "../../rules/basics/collections";
import type { Tab } from "../../rules/campaign/campaign";
import { ITEM_NAME, NAME, OWNER, SETTING } from "../../rules/campaign/columns";
import type { OwnTabs } from "../../rules/campaign/tabs";
import { Journal } from "./journal";
import { rangeName } from "./references";
import { readValues, type Sheet } from "./sheets";
import { Tabs } from "./tabs";

const FIRST_COLUMNS = { party: NAME, gear: OWNER, rules: SETTING, catalog: ITEM_NAME };

/** Whetstone's tabs, for a formula. A named range finds each without a read. Only if that is gone is the Journal asked. */
export function ownTabs(): OwnTabs {
  const sheets = new Map<Tab, Sheet | undefined>();
  let opened: { journal?: Journal } | undefined;
  function journal(): Journal | undefined {
    opened ??= { journal: Journal.find(SpreadsheetApp.getActiveSpreadsheet()) };
    return opened.journal;
  }
  function find(tab: Tab): Sheet | undefined {
    const spreadsheet = SpreadsheetApp.getActiveSpreadsheet();
    const named = spreadsheet.getRangeByName(rangeName(FIRST_COLUMNS[tab].header));
    if (named) return named.getSheet();
    return journal()?.read().tabs[tab] === undefined ? undefined : new Tabs(spreadsheet, journal()).sheet(tab);
  }
  return {
    title: (tab) => cached(sheets, tab, find)?.getName(),
    values(tab) {
      const sheet = cached(sheets, tab, find);
      return sheet && readValues(sheet);
    },
    layout: () => journal()?.state?.lastSeen,
  };
}
