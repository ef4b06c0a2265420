import { cached } from "../../src/rules/basics/collections";
import { undoneIds } from "../../src/rules/campaign/log";
import { END_FIGHT } from "../../src/rules/commands/end-fight";
import { useController } from "../session/controller";
import { useDraft } from "../session/drafts";
import type { Session } from "../session/session";

/** The title of the form that has taken the place of the Fight view, or "" if none has. */
export function useFightForm(): [title: string, open: (title: string) => void] {
  const controller = useController();
  const [title, setTitle] = useDraft("fight form", "");
  function open(next: string) {
    setTitle(next);
    // A form needs the room that the last result had. One that closes leaves its own result up.
    controller.set(next ? { card: undefined } : {});
  }
  return [title, open];
}

/** The oldest entry that came with each sidebar. Older ones may be read later, and must not seem to end a fight. */
const firstSeen = new WeakMap<Session, number>();

/** The basis of a draft that lasts for one fight. It changes whenever anybody ends one, and changes back if that is undone. */
export function useFightBasis(): string {
  const { session } = useController();
  const from = cached(firstSeen, session, () => session.firstRecent());
  const log = session.log();
  const undone = undoneIds(log);
  const endings = log.filter(({ id, what, number }) => what === END_FIGHT && number >= from && !undone.has(id));
  return endings.at(-1)?.id ?? "";
}
