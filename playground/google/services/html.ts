import type { Execution } from "../execution";
import { createService, hiddenLinks } from "./service";

type HtmlOutput = GoogleAppsScript.HTML.HtmlOutput;

const SCRIPTS = /<script\b[^>]*>([\s\S]*?)<\/script\s*>/gi;
const COMMENTS_AND_STRINGS = /\/\/.*|\/\*[\s\S]*?\*\/|(["'`])(?:\\[\s\S]|(?!\1)[^\\])*\1/g;

export const outputLinks = hiddenLinks<{ title: string; html: string }>();

/** Describes anything in a page that HtmlService would corrupt. Google does so in silence; the stand-in throws. */
function findCorruption(html: string): string | undefined {
  if (/<\/?script/i.test(html.replace(SCRIPTS, ""))) return "a stray script tag";
  for (const [, script = ""] of html.matchAll(SCRIPTS)) {
    if (script.includes("<!--")) return "<!-- in a script";
    for (const [text, quote] of script.matchAll(COMMENTS_AND_STRINGS)) {
      if (quote && /\/[/*]/.test(text)) return `a comment mark in the string ${text.slice(0, 60)}`;
    }
  }
  return undefined;
}

function createHtmlOutput(execution: Execution, html: string): HtmlOutput {
  const fault = findCorruption(html);
  if (fault) throw new Error(`HtmlService would corrupt this page: it has ${fault}.`);
  const page = { title: "", html };
  const self: HtmlOutput = createService<HtmlOutput>(execution, "HtmlOutput", {
    getContent: () => html,
    setWidth: () => self,
    setHeight: () => self,
    setTitle(title) {
      page.title = title;
      return self;
    },
  });
  return outputLinks.link(self, page);
}

export const createHtmlService = (execution: Execution) =>
  createService<GoogleAppsScript.HTML.HtmlService>(execution, "HtmlService", {
    createHtmlOutput: (html: unknown = "") => createHtmlOutput(execution, String(html)),
  });
