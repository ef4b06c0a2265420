import { unlessRefused } from "../../src/rules/basics/refusal";
import { useController } from "../session/controller";

/** Stands for this visit to town, as the basis of its drafts. A visit is over once a day passes or dice are rolled. */
export function useVisit(): string {
  const { session } = useController();
  const { game, settings } = session.editor;
  const { dayCounter } = game;
  const day = dayCounter && unlessRefused(() => settings.get(dayCounter));
  const rolls = session.log().filter(({ dice }) => dice);
  return `${day} ${rolls.at(-1)?.id}`;
}
