import { browserScript } from "../google/browser-script";
import { customFunctions } from "../google/custom-functions";
import type { ExecutionReport } from "../google/execute";
import type { ExecutionOptions, MenuData, UiMessage } from "../google/execution";
import { FakeSpreadsheet } from "../google/fake-spreadsheet";
import { type Area, type CellValue, overlap, type TabData } from "../google/model/data";
import { Grid } from "../grid/grid";
import { type PlaygroundOptions, TEMPLATES, type TemplateName } from "./options";
import type { Reply } from "./script-run";
import { openStore, type Store } from "./store";

export interface OpenSidebar {
  /** Changes each time that the script shows its sidebar, which makes the frame load again. */
  key: number;
  title: string;
  html: string;
}

/** What the script has put on the screen. */
export interface ScriptUi {
  menus: MenuData[];
  alerts: UiMessage[];
  toast?: UiMessage;
  dialog?: { title: string; html: string };
  /** Each player's sidebar, or undefined where it is closed. */
  sidebars: (OpenSidebar | undefined)[];
  /** A newer browser tab has the workbook now, so this one shows none of the above. */
  takenOver?: boolean;
}

const delay = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

/** Plays Google's part in the page: runs the script for menus, sidebars and edits, and shows the results. */
export class Host {
  grid!: Grid;
  private ui: ScriptUi = { menus: [], alerts: [], sidebars: [] };
  private render?: (ui: ScriptUi) => void;
  private sidebarsShown = 0;
  private saveScheduled = false;
  /** Set after a reset or a takeover, when this page's workbook must no longer be stored. */
  private stopped = false;
  private readonly pendingWork = new Set<Promise<unknown>>();

  private constructor(
    readonly spreadsheet: FakeSpreadsheet,
    private readonly store: Store,
    private readonly options: PlaygroundOptions,
  ) {}

  static async open(container: HTMLElement, code: string, options: PlaygroundOptions): Promise<Host> {
    const store = await openStore();
    const saved = await store.load();
    const host = new Host(new FakeSpreadsheet(browserScript(code), saved), store, options);
    store.takenOver.then(() => {
      host.stopped = true;
      host.update(() => ({ takenOver: true }));
    });
    host.grid = await Grid.open(container, host.spreadsheet, customFunctions(code), {
      edited: (tab, area, oldValue) => host.onEdited(tab, area, oldValue),
      changed: () => host.scheduleSave(),
    });
    host.executeOrAlert((options) => host.spreadsheet.triggerOnOpen(options));
    host.runMenuItem(saved ? "whetstoneOpen" : TEMPLATES[options.template].functionName);
    // Set-up says that it is over, but nobody was kept waiting for it here.
    host.update(() => ({ toast: undefined }));
    if (options.isPhone) host.grid.showAsOnPhone(/^(Whetstone )?Play$/);
    host.scheduleSave();
    return host;
  }

  /** Calls `render` now and after every change to what the script shows. */
  watch(render: (ui: ScriptUi) => void): void {
    this.render = render;
    render(this.ui);
  }

  update(change: (ui: ScriptUi) => Partial<ScriptUi>): void {
    this.ui = { ...this.ui, ...change(this.ui) };
    this.render?.(this.ui);
  }

  runMenuItem(functionName: string): void {
    this.executeOrAlert((options) => this.spreadsheet.menu(functionName, options));
  }

  /** Answers one of a sidebar's google.script.run calls. */
  call(player: number, name: string, args: unknown[]): Promise<Reply> {
    const answer = async () => {
      await delay(this.options.latency / 2);
      const report = this.execute((options) => this.spreadsheet.call(name, args, options), player);
      await delay(this.options.latency / 2);
      return { result: report?.result, error: report?.error?.message };
    };
    return this.track(answer());
  }

  /** Discards the stored workbook, and loads the page again with a new one. */
  async reset(template: TemplateName): Promise<void> {
    this.stopped = true;
    await this.store.save(undefined);
    const url = new URL(location.href);
    url.searchParams.set("start", template);
    location.replace(url);
  }

  /** Waits until the calls in flight are answered, the workbook is stored and the formulas are computed. */
  async settled(): Promise<void> {
    await Promise.all(this.pendingWork);
    await this.grid.calculated();
  }

  private track<T>(promise: Promise<T>): Promise<T> {
    this.pendingWork.add(promise);
    return promise.finally(() => this.pendingWork.delete(promise));
  }

  /** Stores the workbook once the current task has made all its changes. */
  private scheduleSave(): void {
    if (this.saveScheduled || this.stopped) return;
    this.saveScheduled = true;
    const saving = Promise.resolve().then(() => {
      this.saveScheduled = false;
      return this.store.save(this.spreadsheet.file);
    });
    this.track(saving).catch((error) => this.toast("This browser did not save the workbook", String(error)));
  }

  private toast(title: string, text: string): void {
    this.update(() => ({ toast: { title, text } }));
  }

  private onEdited(tab: TabData, area: Area, oldValue: CellValue | undefined): void {
    const protection = tab.protections.find((each) => overlap(each.area, area));
    if (protection) this.toast("You edited a protected range", `${protection.description} Edit > Undo takes it back.`);
    this.executeOrAlert((options) => this.spreadsheet.triggerOnEdit(tab, area, oldValue, options));
  }

  /** Runs the script, and shows an alert if it throws. */
  private executeOrAlert(start: (options: ExecutionOptions) => ExecutionReport | undefined): void {
    const error = this.execute(start)?.error;
    if (error)
      this.update(({ alerts }) => ({ alerts: [...alerts, { title: "The script failed", text: error.message }] }));
  }

  /** Runs the script and shows what it did. A sidebar that it shows opens for `player`, or for all if none is given. */
  private execute(
    start: (options: ExecutionOptions) => ExecutionReport | undefined,
    player?: number,
  ): ExecutionReport | undefined {
    const report = this.grid.mirror.runSynced(() => start({ mayFail: true }));
    if (!report) return undefined;
    const sidebar = report.sidebar && { ...report.sidebar, key: ++this.sidebarsShown };
    this.update(({ menus, alerts, toast, dialog, sidebars }) => ({
      menus: [...new Map([...menus, ...report.menus].map((menu) => [menu.caption, menu])).values()],
      alerts: [...alerts, ...report.alerts],
      dialog: report.dialog ?? dialog,
      toast: report.toasts.at(-1) ?? toast,
      sidebars: Array.from({ length: this.options.players }, (_, index) =>
        sidebar && index === (player ?? index) ? sidebar : sidebars[index],
      ),
    }));
    return report;
  }
}
