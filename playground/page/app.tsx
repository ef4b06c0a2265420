import { useEffect, useState } from "preact/hooks";
import type { MenuData } from "../google/execution";
import type { Host, ScriptUi } from "../host/host";
import { Dialog } from "./dialog";
import { InstallDialog } from "./install";
import { MenuButton, type MenuItem } from "./menu";
import { ResetDialog } from "./reset";
import { SidebarFrame } from "./sidebar";

const TOAST_MS = 6000;

function scriptMenuItems(host: Host, { items }: MenuData): MenuItem[] {
  return items.map((item) => {
    if (item === "separator") return item;
    if ("items" in item) return { caption: item.caption, items: scriptMenuItems(host, item) };
    return { caption: item.caption, act: () => host.runMenuItem(item.functionName) };
  });
}

function Menus({ host, menus }: { host: Host; menus: MenuData[] }) {
  const { grid } = host;
  const edit: MenuItem[] = [
    { caption: "Undo", act: () => grid.undo() },
    { caption: "Redo", act: () => grid.redo() },
  ];
  const data: MenuItem[] = [
    { caption: "Sort sheet by this column, A to Z", act: () => grid.sort(false) },
    { caption: "Sort sheet by this column, Z to A", act: () => grid.sort(true) },
    "separator",
    { caption: "Create or remove a filter", act: () => grid.toggleFilter() },
  ];
  return (
    <nav aria-label="Menus">
      <MenuButton caption="Edit" items={edit} />
      <MenuButton caption="Data" items={data} />
      {menus.map((menu) => (
        <MenuButton key={menu.caption} caption={menu.caption} items={scriptMenuItems(host, menu)} />
      ))}
    </nav>
  );
}

/** In the grid the Tab key moves between cells, so F6 moves the focus out to the menus. */
function leaveGrid(event: KeyboardEvent): void {
  if (event.key !== "F6") return;
  event.preventDefault();
  document.querySelector<HTMLElement>("#chrome nav button")?.focus();
}

export function App({ host, ui, code, bridge }: { host: Host; ui: ScriptUi; code: string; bridge: string }) {
  const [dialog, setDialog] = useState<"install" | "reset">();
  const close = () => setDialog(undefined);
  const {
    toast,
    alerts: [alert],
  } = ui;

  useEffect(() => {
    addEventListener("keydown", leaveGrid, true);
    return () => removeEventListener("keydown", leaveGrid, true);
  }, []);
  useEffect(() => {
    const timer = toast && setTimeout(() => host.update(() => ({ toast: undefined })), TOAST_MS);
    return () => clearTimeout(timer);
  }, [toast]);

  return (
    <>
      <header class="top">
        <svg viewBox="0 0 32 32" width="36" height="36" aria-hidden="true">
          <rect width="32" height="32" rx="7" fill="currentColor" />
          <path d="M7 21h18v4H7zM8 17 25 7l-4 7z" fill="#fff" />
        </svg>
        <div class="heading">
          <div class="title">
            <h1>Whetstone playground</h1>
            <p>A local stand-in for Google Sheets, not Google. Your changes stay in this browser.</p>
          </div>
          <Menus host={host} menus={ui.menus} />
        </div>
        <span class="hint">
          <kbd>F6</kbd> leaves the grid
        </span>
        <button type="button" class="button" onClick={() => setDialog("reset")}>
          Reset
        </button>
        <button type="button" class="button primary" onClick={() => setDialog("install")}>
          Install in Google Sheets
        </button>
      </header>
      <div class="panels">
        {ui.sidebars.map(
          (sidebar, player) =>
            sidebar && (
              <SidebarFrame
                key={`${player} ${sidebar.key}`}
                {...{ host, sidebar, player, bridge }}
                isOnlyPlayer={ui.sidebars.length === 1}
              />
            ),
        )}
      </div>
      <div role="status" class="toasts">
        {toast && (
          <p class="toast">
            {toast.title && <strong>{toast.title}</strong>}
            {toast.text}
          </p>
        )}
      </div>
      {dialog === "install" && <InstallDialog code={code} onClose={close} />}
      {dialog === "reset" && <ResetDialog onChoose={(template) => host.reset(template)} onClose={close} />}
      {ui.dialog && (
        <Dialog title={ui.dialog.title} closeLabel="Close" onClose={() => host.update(() => ({ dialog: undefined }))}>
          <iframe class="script-dialog" title={ui.dialog.title} sandbox="allow-scripts" srcdoc={ui.dialog.html} />
        </Dialog>
      )}
      {alert && (
        <Dialog
          key={alert}
          title={alert.title}
          closeLabel="OK"
          onClose={() => host.update(({ alerts }) => ({ alerts: alerts.slice(1) }))}
        >
          <p class="message">{alert.text}</p>
        </Dialog>
      )}
    </>
  );
}
