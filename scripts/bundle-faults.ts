import { parse } from "acorn";

/** Google's script editor is slow on very long lines. */
const LONGEST_LINE = 5000;

/** The reasons why a script must not ship: syntax that Google rejects, scopes that are too wide, or a line that is too long. */
export function scriptFaults(code: string): string[] {
  const faults: string[] = [];
  const comments: string[] = [];
  try {
    parse(code, { ecmaVersion: 2019, sourceType: "script", onComment: (_, text) => comments.push(text) });
  } catch (error) {
    faults.push(`Google's parser takes only ES2019: ${(error as Error).message}`);
  }
  if (!comments.some((text) => text.includes("@OnlyCurrentDoc")))
    faults.push("@OnlyCurrentDoc is lost, so a pasted copy would ask for all of a user's spreadsheets.");
  const longest = Math.max(...code.split("\n").map(({ length }) => length));
  if (longest > LONGEST_LINE) faults.push(`A line has ${longest} characters, and ${LONGEST_LINE} is the most.`);
  return faults;
}

/** The pieces of text in a page that HtmlService would corrupt. */
export function pageFaults(html: string): string[] {
  const marks = ["//", "/*", "<!--", "<?"].filter((mark) => html.includes(mark));
  if (html.split(/<\/script/i).length > 2) marks.push("a second </script");
  return marks.map((mark) => `HtmlService would break the sidebar's page, which holds ${mark}`);
}
