const STYLE = `
body { margin: 0; height: 100vh; display: flex; flex-direction: column; gap: 10px; font: 14px/1.4 Arial, sans-serif; color: #1f2933 }
p { margin: 0 }
textarea { flex: 1; padding: 8px; border: 1px solid #9aa5b1; border-radius: 4px; font: 12px/1.5 monospace; resize: none }
button { align-self: start; padding: 8px 16px; border: 0; border-radius: 4px; background: #2f4b66; color: white; font: inherit }`;

/** Google's frame may refuse the clipboard API, but it allows the older command. */
const SCRIPT = `
document.querySelector("button").onclick = ({ target }) => {
  document.querySelector("textarea").select();
  target.textContent = document.execCommand("copy") ? "Copied" : "Press Ctrl+C to copy";
};`;

const escaped = (text: string) => text.replace(/[&<>/]/g, (mark) => `&#${mark.charCodeAt(0)};`);

/** The dialog that shows a report's verdict, and the whole of it to copy. */
export function reportPage(report: string): string {
  const [verdict = ""] = report.split("\n");
  const body = `<p><b>${escaped(verdict)}</b></p><textarea readonly aria-label="The report">${escaped(report)}</textarea><button type="button">Copy the report</button>`;
  return `<!DOCTYPE html><html lang="en"><head><meta charset="utf-8"><title>Check this installation</title><style>${STYLE}</style></head><body>${body}<script>${SCRIPT}</script></body></html>`;
}
