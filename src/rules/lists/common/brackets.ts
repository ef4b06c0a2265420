// What is in a bracket belongs to the words before it, so a line is searched and split only outside its brackets.

/** The text with a dot for each letter inside round or square brackets, so that a position holds in both. */
export function maskBrackets(text: string): string {
  if (!/[([]/.test(text)) return text;
  let depth = 0;
  return text.replace(/[^()[\]]+|./g, (piece) => {
    if (depth && (piece === ")" || piece === "]")) depth--;
    const masked = depth ? "·".repeat(piece.length) : piece;
    if (piece === "(" || piece === "[") depth++;
    return masked;
  });
}

/** Splits a text wherever a global pattern matches outside its brackets. Each piece keeps the separator before it. */
export function splitOutsideBrackets(text: string, separators: RegExp): { before: string; text: string }[] {
  const pieces = [];
  let [start, before] = [0, ""];
  for (const match of maskBrackets(text).matchAll(separators)) {
    pieces.push({ before, text: text.slice(start, match.index).trim() });
    [start, before] = [match.index + match[0].length, match[0]];
  }
  return [...pieces, { before, text: text.slice(start).trim() }].filter((piece) => piece.text);
}
