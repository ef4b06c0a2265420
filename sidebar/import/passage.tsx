import { groupBy } from "../../src/rules/basics/collections";
import type { OwnerPreview } from "./preview";

/** A text in stretches, of which the odd ones are among `used`. Each of those is marked where it first stands unmarked. */
function stretchesOf(text: string, used: string[]): string[] {
  const stretches = [text];
  // The reader may have reworded a label or finished a name. Then each word that the text has is marked by itself.
  const present = used.flatMap((words) => (text.includes(words) ? words : words.split(" ")));
  for (const words of present.sort((a, b) => b.length - a.length)) {
    const index = stretches.findIndex((stretch, at) => at % 2 === 0 && stretch.includes(words));
    const stretch = stretches[index];
    if (stretch === undefined || !words) continue;
    const start = stretch.indexOf(words);
    stretches.splice(index, 1, stretch.slice(0, start), words, stretch.slice(start + words.length));
  }
  return stretches;
}

/** The text that a draft of one owner came from, with the words that will be used marked. */
export function Passage({ owner: { listed, items }, title }: { owner: OwnerPreview; title: string }) {
  const taken = items.flatMap(({ source, isTicked, status }) => (isTicked && status !== "question" ? source : []));
  const used = groupBy([...listed.figureWords, ...taken], ({ row }) => row);
  const namedOn = listed.passage.find(({ text }) => text.includes(listed.name));
  if (!listed.passage.length) return null;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so a keyboard must be able to reach it
    <blockquote class="passage" tabIndex={0} aria-label={`The text about ${title}`}>
      {listed.passage.map((line) => {
        const words = [
          ...(line === namedOn ? [listed.name] : []),
          ...(used.get(line.row) ?? []).map(({ text }) => text),
        ];
        return (
          <p key={line.row}>
            {stretchesOf(line.text, words).map((text, at) => (at % 2 ? <mark key={at}>{text}</mark> : text))}
          </p>
        );
      })}
    </blockquote>
  );
}
