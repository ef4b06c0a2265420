import { groupBy } from "../../src/rules/basics/collections";
import type { Row } from "../../src/rules/campaign/campaign";
import { nameOf } from "../../src/rules/campaign/editor";
import { groupNameOf } from "../../src/rules/campaign/sides";

/** Characters who share a line, such as "orc 1" to "orc 8". One who stands alone is a group with no name. */
export interface Group<Member> {
  name?: string;
  members: Member[];
}

export function groupsAmong<Member>(members: Member[], characterOf: (member: Member) => Row): Group<Member>[] {
  const byName = groupBy(members, (member) => groupNameOf(nameOf(characterOf(member))) ?? member);
  return [...byName].map(([name, alike]) => ({ name: alike.length > 1 ? String(name) : undefined, members: alike }));
}
