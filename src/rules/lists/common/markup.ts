// Takes off what a forum, a wiki or an export has put around a list's words.

const EMPHASIS = /\*\*|__|`|'{3}|\[edit\]|\\+$|(?<![\w*])[*_](?=\S)|(?<=\S)[*_](?![\w*])/g;
/** A forum's tags, and the plainest of HTML's. */
const TAG =
  /\[(?:\*|\/?(?:[biu]|list|size|colou?r|code|spoiler)(?:=[^\]]*)?|\w+=[^\]]*|\/[a-z]+)\]|<\/?(?:[biu]|br|em|strong|li) ?\/?>/gi;
/** The groups are the words that a wiki's link or a Markdown link shows. */
const LINK = /\[\[(?:[^[\]|]*\|)?([^[\]]*)\]\]|\[([^[\]]*)\]\([^)\s]*[/.#][^)\s]*\)/g;
const BULLET = /^(?:[-–*+•▶◦·\p{Extended_Pictographic}]\ufe0f? |>+ |\d{1,2}[.)] |\[[ x]\] )+/u;

export const withoutMarkup = (text: string) =>
  /[*_`['\\<]/.test(text) ? text.replace(TAG, "").replace(EMPHASIS, "").replace(LINK, "$1$2").trim() : text;

export const withoutBullet = (text: string) => text.replace(BULLET, "");
