import { type MaterialKind, materialKindOf } from "./english";
import { lexiconOf } from "./lexicon";
import type { Vocabulary } from "./vocabulary";

/** A material among the words that the tables' item is not made of: the "bone" of "bone shield". */
export function oddMaterial(words: string[], name: string, vocabulary: Vocabulary): string | undefined {
  const isPartOfName = lexiconOf(vocabulary).lookUp(words).name !== undefined;
  return isPartOfName ? undefined : words.find((word) => !isMadeLike(materialKindOf(word), name, vocabulary));
}

/** Whether a thing of this material may take the material of the tables' item. A bone shield may not take a shield's. */
export const isMadeLike = (materialKind: MaterialKind | undefined, name: string, vocabulary: Vocabulary) =>
  !materialKind || vocabulary.madeOf(name).includes(materialKind);
